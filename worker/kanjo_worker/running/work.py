"""What a step of a job sees: its inputs, and a place for its outputs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from sqlalchemy import Connection, Table

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Dataset
from kanjo_engine.execution import StoppedError
from kanjo_schema.store import bulk
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import parts
from kanjo_schema.store.queue.parts import Claim, Output
from kanjo_worker.running.cache import Cache
from kanjo_worker.running.steps import name_of

SpecKind = TypeVar("SpecKind", bound=Spec, covariant=True)
Answer = TypeVar("Answer")
Write = Callable[[Connection], object]

# A commit locks its job, so other parts wait for whatever is written with it. The first part runs alone.
_ROWS_WITH_THE_COMMIT = 500
_ROWS_WITH_THE_FIRST_COMMIT = 5_000


class Work(Generic[SpecKind]):
    """One attempt at one part. Nothing that it writes shows until the whole job has succeeded."""

    def __init__(self, database: Database, cache: Cache, claim: Claim) -> None:
        self.database = database
        self.cache = cache
        self.claim = claim
        self.drafted_model_id: int | None = None
        """The model that this attempt has written, and that appears when the job succeeds."""
        self._batch: Sequence[Work[Any]] = ()
        self._answers: dict[Hashable, Any] = {}
        self._pending: list[tuple[Table, tuple[str, ...], list[tuple[Any, ...]]]] = []
        self._pending_rows = 0
        self._added_once: set[Table] = set()
        self._at_commit: list[Write] = []

    @classmethod
    @contextmanager
    def batch_of(
        cls, database: Database, cache: Cache, claims: Sequence[Claim]
    ) -> Iterator[list["Work[Any]"]]:
        works: list[Work[Any]] = [cls(database, cache, claim) for claim in claims]
        for work in works:
            work._batch = works
        try:
            yield works
        finally:
            # They refer to each other, and would keep their memory until the next garbage collection.
            for work in works:
                work._batch = ()

    @cached_property
    def spec(self) -> SpecKind:
        return cast(SpecKind, KINDS[self.claim.spec["kind"]].model_validate(self.claim.spec))

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe.model_validate(self.claim.recipe)

    @cached_property
    def dataset(self) -> Dataset:
        assert self.claim.dataset_id is not None
        return datasets.get(self.database, self.claim.dataset_id)

    def outputs(self, function: Callable[..., object]) -> list[Output]:
        """What the steps of an earlier stage returned."""
        return parts.outputs(self.database, self.claim.job_id, name_of(function))

    def together(
        self,
        alike: Callable[["Work[Any]"], Hashable],
        answer_all: Callable[[Sequence["Work[Any]"]], Sequence[Answer]],
    ) -> Answer:
        """This job's answer, worked out in one call with those of its batch for which `alike` is the same."""
        if answer_all not in self._answers and len(self._batch) > 1:
            key = alike(self)
            group = [work for work in self._batch if alike(work) == key]
            try:
                answers: Sequence[Answer | None] = answer_all(group)
            except StoppedError:
                raise
            except Exception:
                # Each now works out its own, so the error comes back only for the job that caused it.
                answers = [None] * len(group)
            for work, answer in zip(group, answers, strict=True):
                work._answers[answer_all] = answer
        shared: Answer | None = self._answers.pop(answer_all, None)
        return answer_all([self])[0] if shared is None else shared

    def add(self, table: Table, names: Sequence[str], rows: Iterable[tuple[Any, ...]]) -> None:
        """Write result rows: in short transactions if they are many, and with the commit if few."""
        few = _ROWS_WITH_THE_COMMIT if self.claim.number else _ROWS_WITH_THE_FIRST_COMMIT
        for batch in bulk.chunks(rows, table.info["batch"]):
            self._pending.append((table, tuple(names), batch))
            self._pending_rows += len(batch)
            if self._pending_rows > few:
                self.write_now(lambda connection: self._flush(connection, [self]))

    def add_records(self, table: Table, records: Sequence[Mapping[str, Any]], **shared: Any) -> None:
        if records:
            self.add(table, (*shared, *records[0]), ((*shared.values(), *row.values()) for row in records))

    def add_once(self, table: Table, names: Sequence[str], rows: Iterable[tuple[Any, ...]]) -> None:
        """Unless this part has already done so for that table."""
        if table not in self._added_once:
            self._added_once.add(table)
            self.add(table, names, rows)

    def write_now(self, write: Write) -> None:
        """Write in a transaction of its own, provided that this attempt still holds the part."""
        with self.database.write(hidden=True) as connection:
            parts.renew(self.database, connection, self.claim)
            write(connection)

    def at_commit(self, write: Write) -> None:
        """Write together with the part's final state."""
        self._at_commit.append(write)

    @classmethod
    def conclude(cls, connection: Connection, works: Sequence["Work[Any]"]) -> None:
        """Make the writes that were left for the last transaction of these parts."""
        cls._flush(connection, works)
        for work in works:
            for write in work._at_commit:
                write(connection)

    @staticmethod
    def _flush(connection: Connection, works: Sequence["Work[Any]"]) -> None:
        """Rows of one shape are written at once, whichever job they belong to."""
        alike = defaultdict(list)
        for work in works:
            for table, names, rows in work._pending:
                alike[table, names].append((work.claim, rows))
            work._pending, work._pending_rows = [], 0
        for (table, names), owned in alike.items():
            results.add(connection, table, names, owned)
