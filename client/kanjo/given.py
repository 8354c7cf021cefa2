"""The texts that a caller gives: a list, a frame, a series or what `kanjo.read` returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from kanjo_contracts import frames, limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.prediction_columns import roles_of
from kanjo_contracts.read_options import ReadOptions, Remembered
from kanjo_contracts.texts import listed


@dataclass(frozen=True)
class Given:
    rows: Sequence[Any]
    """The texts as a job spec holds them: strings, or dicts with `id` and `text`."""
    frame: Any = None
    """A copy of the caller's frame, if there was one."""
    roles: set[str] = field(default_factory=set)
    """Which of `text` and `id` the frame has as columns that mean just that."""
    index: Any = None
    """The index of a pandas frame or series."""
    numbers: Sequence[int] = ()
    """The index's values, if they are integers and serve as the ids."""

    @classmethod
    def of(cls, texts: Any, remembered: Callable[[], Remembered], **columns: Any) -> Self:
        """`columns` are the reader's `text` and `id`. `remembered` is called only if there are columns."""
        is_named = any(name is not None for name in columns.values())
        if frames.is_series(texts) or frames.is_frame(texts):
            options = ReadOptions().overridden(columns)
            return cls._of_frame(texts, options.remembering(remembered()))
        if hasattr(type(texts), "tables"):
            options = texts.options.overridden(columns).remembering(remembered())
            return cls(listed(replace(texts, options=options)))
        rows = listed(texts, whole=True)
        if not is_named and set(map(type, rows)) <= {str}:
            return cls(rows)
        first = rows[0] if rows and isinstance(rows[0], Mapping) else {}
        if first.keys() - {"id", "text"} or (first and is_named):
            wanted = remembered()
            may_join_columns = "text" not in first or first.keys() >= set(wanted.columns)
            if is_named or (may_join_columns and wanted.columns not in ([], ["text"])):
                return cls._of_dicts(rows, ReadOptions().overridden(columns).remembering(wanted))
        elif is_named:
            raise InputError("Only a frame or dicts have columns to choose from. Drop text and id.")
        return cls(listed(rows))

    @classmethod
    def _of_dicts(cls, rows: list[Any], options: ReadOptions) -> Self:
        from kanjo_files.reading.texts import of_table

        texts, ids, _ = of_table(rows, options)
        return cls(_documents(texts, ids))

    @classmethod
    def _of_frame(cls, given: Any, options: ReadOptions) -> Self:
        from kanjo_files.reading.texts import of_table

        texts, ids, roles = of_table(given, options)
        index = given.index if frames.from_pandas(given) else None
        numbers: list[int] = []
        if roles.id is None and index is not None and (keys := index.tolist()) != list(range(len(texts))):
            ids = [str(key)[: limits.ID_CHARACTERS] for key in keys]
            numbers = keys if set(map(type, keys)) == {int} else []
        if frames.is_series(given):
            return cls(_documents(texts, ids), index=index, numbers=numbers)
        # The caller may change the frame while the job runs.
        frame = given.clone() if index is None else given.copy()
        return cls(_documents(texts, ids), frame, roles_of(roles.text, roles.id), index, numbers)

    @property
    def texts(self) -> list[str]:
        return [row if isinstance(row, str) else dict(row)["text"] for row in self.rows]


def _documents(texts: list[str], ids: Sequence[str | None]) -> list[Any]:
    return [text if id is None else {"id": id, "text": text} for text, id in zip(texts, ids, strict=True)]
