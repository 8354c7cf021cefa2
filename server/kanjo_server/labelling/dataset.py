"""A dataset's suspect labels, and its next rows to label. Their answers become a correction."""

from collections.abc import Collection, Sequence
from functools import cached_property

from kanjo import Client
from kanjo.labelling import Answer, save
from kanjo_contracts.errors import KanjoError
from kanjo_contracts.jobs.next_to_label import RowsToLabel
from kanjo_contracts.label_sets import with_sets
from kanjo_contracts.language import _, marked
from kanjo_contracts.records import JobRecord
from kanjo_contracts.results import Suspect
from kanjo_schema.store.data import answers, datasets
from kanjo_schema.store.data.answers import Turn
from kanjo_schema.store.output import lineage, reviews
from kanjo_server.labelling.worklist import Question, Worklist

_SUSPECTS_AT_ONCE = 20
_STORING_SECONDS = 20


class _OfDataset(Worklist):
    def __init__(self, client: Client, name: str) -> None:
        super().__init__(client, name)
        self.dataset = client.dataset(name)
        self.place = answers.place_of(self.database, self.kind, self.dataset)
        self.multi_label = self.dataset.multi_label

    def own_labels(self) -> Sequence[str]:
        return self.client.service.known_labels(self.dataset)

    def _store(self, turns: Sequence[Turn]) -> None:
        given = {int(turn.row): Answer(turn.question["text"], turn.label) for turn in turns}
        try:
            save(self.client, self.dataset.name, given, new_labels=True, timeout=_STORING_SECONDS)
        except TimeoutError:
            raise KanjoError(
                _("No worker has stored the answers yet. They are kept, so try again later.")
            ) from None


class Suspects(_OfDataset):
    kind, title = "suspects", marked("Suspect labels")

    def questions(self, done: Collection[str]) -> dict[str, Question]:
        found = reviews.remaining_suspects(self.database, self.dataset, _SUSPECTS_AT_ONCE, map(int, done))
        return {
            str(row["position"]): Question(row["id"], row["text"], row["label"], row["suggested"])
            for row in with_sets(found, Suspect.cells, self.multi_label)
        }


class NextRows(_OfDataset):
    kind, title = "rows", marked("Rows to label")

    @cached_property
    def job(self) -> JobRecord | None:
        """The one that picks, or has picked, the present round."""
        job_id = lineage.last_round(self.database, self.place.series_id)
        return None if job_id is None else self.client.service.job(job_id)

    @cached_property
    def picked(self) -> RowsToLabel | None:
        return outcome if self.job and isinstance(outcome := self.job.outcome, RowsToLabel) else None

    def questions(self, done: Collection[str]) -> dict[str, Question]:
        rows = [row for row in self.picked or () if row.position < self.dataset.row_count]
        positions = sorted(row.position for row in rows)
        (cells,) = datasets.read_columns(self.database, self.dataset, positions, "label")
        unlabelled = {position for position, cell in zip(positions, cells, strict=True) if cell is None}
        return {
            str(row.position): Question(row.id, row.text, None, row.suggested, row.likeliest)
            for row in rows
            if row.position in unlabelled
        }

    def pick(self, skipped: Collection[str], labels: Sequence[str]) -> None:
        """Whoever asks while a round is being picked shares that one."""
        if self.job is None or self.job.state.ended:
            self.client.next_to_label(
                self.dataset.name, labels=labels or None, skip=sorted(map(int, skipped))
            )
