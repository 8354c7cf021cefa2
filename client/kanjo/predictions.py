"""A job's predictions, read a page at a time."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, overload

from kanjo.given import Given
from kanjo.prediction_list import ROWS_SHOWN, SHOWN, PredictionList, described
from kanjo_contracts import drawing
from kanjo_contracts.descriptions import Description
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.jobs.predict import QUICK_TEXTS
from kanjo_contracts.predictions import GroupShare, Prediction
from kanjo_contracts.records import JobRecord
from kanjo_contracts.rows import Rows, data_frame

if TYPE_CHECKING:
    from kanjo.transports import Transport
    from kanjo_files.writing.sheet import Sheet

_PAGE = 5_000


class Predictions(Sequence[Prediction]):
    """A job's predictions, as a sequence with one for each row, in order.

    They are read a page at a time, so iterating takes little memory however many there are.
    """

    def __init__(
        self, transport: "Transport", job: JobRecord, count: int, given: Given | None = None
    ) -> None:
        self._transport = transport
        self._job = job
        self._count = count
        self._given = given
        self._page: tuple[int, list[Prediction]] = (0, [])

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Prediction]:
        start = 0
        for done in range(0, self._count, _PAGE):
            is_small = self._count <= QUICK_TEXTS
            page = self._transport.few_predictions(self._job.id) if is_small else self.page(start, _PAGE)
            if len(page) < min(_PAGE, self._count - done):
                raise NotFoundError(f"Job {self._job.id} has been deleted.")
            start = page[-1].position + 1
            yield from page

    @overload
    def __getitem__(self, index: int) -> Prediction: ...
    @overload
    def __getitem__(self, index: slice) -> list[Prediction]: ...
    def __getitem__(self, index: int | slice) -> Prediction | list[Prediction]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._count)[index]]
        number, offset = divmod(range(self._count)[index], _PAGE)
        if self._page[0] != number or not self._page[1]:
            self._page = number, self.page(0, _PAGE, skip=number * _PAGE)
        return self._page[1][offset]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{self._count} predictions of job {self._job.id}>"

    def __str__(self) -> str:
        return drawing.summary(self.describe())

    def _repr_html_(self) -> str:
        return drawing.html(self.describe())

    @property
    def multi_label(self) -> bool:
        """Whether a text may have been given several labels."""
        return self._job.gave_sets

    def describe(self) -> Description:
        return described(islice(self.with_texts(SHOWN), ROWS_SHOWN), self._count)

    def sheet(self, columns: Sequence[str] | None = None, *, position: bool = False) -> "Sheet":
        """The user's own columns, the label, its probability and the rest; or only `columns`."""
        return self._transport.sheet(self._job, self._count, columns or None, position=position)

    def with_texts(self, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
        """A dict for each prediction, with the columns of a saved file and `position`, or only `columns`."""
        return self.sheet(columns, position=True).records()

    def save(self, path: str | os.PathLike[str], columns: Sequence[str] | None = None) -> None:
        """Write a .csv, .tsv, .jsonl or .xlsx file."""
        from kanjo_files import writing

        format, sheet = writing.format_of(path), self.sheet(columns)
        with writing.replacing(path) as stream:
            writing.write(sheet, stream, format)

    def to_pandas(self) -> Any:
        """A data frame with the columns of a saved file, and the index of a frame that was predicted."""
        if self._given:
            return PredictionList(self, self._given, self.multi_label).to_pandas()
        sheet = self.sheet()
        columns: dict[str, list[Any]] = {name: [] for name in sheet.names}
        for block in sheet.parsed():
            for column, values in zip(columns.values(), block, strict=True):
                column += values
        return data_frame(columns)

    def shares(self, by: str) -> Rows[GroupShare]:
        """Each label's share of each group of rows.

        `by` is a column, or a date column with a period, as in `ordered:month`.
        """
        return self._transport.shares(self._job, self._count, by)

    def page(self, start: int, count: int, skip: int = 0) -> list[Prediction]:
        """Up to `count` predictions, from the position `start` on."""
        return self._transport.predictions(self._job.id, start, count, skip)
