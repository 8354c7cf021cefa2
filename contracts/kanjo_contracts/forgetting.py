"""To forget a row is to remove its text, by the caller's id, wherever kanjo keeps it. It is not a job."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from kanjo_contracts.descriptions import Description, Remark, Table, listed
from kanjo_contracts.jobs.base import Id, Name
from kanjo_contracts.language import _, marked
from kanjo_contracts.results import Record, Result
from kanjo_contracts.validation import Strict, parse_storable

MOST_IDS = 1_000


class Kind(StrEnum):
    """What a copy of a row is kept as."""

    DATASET_ROWS = marked("dataset rows")
    JOB_SPECS = marked("job specs")
    PREDICTIONS = marked("predictions")
    LIVE_PREDICTIONS = marked("live predictions")
    FOLLOWED_ROWS = marked("followed rows")
    FEEDBACK = marked("feedback")
    AUDIT_ROWS = marked("audit rows")
    LABELLING_ANSWERS = marked("labelling answers")
    SCHEDULES = marked("schedules")
    DEAD_LETTERS = marked("dead letters")
    INBOX_REPLIES = marked("inbox replies")


class Forget(Strict):
    """Remove the texts that were given under some ids."""

    ids: list[Annotated[Id, Field(min_length=1)]] = Field(min_length=1, max_length=MOST_IDS)
    """The caller's own ids for the rows."""
    dataset: Name | None = None
    """Only in this dataset, in all of its versions, and in the jobs that read it."""
    model: Name | None = None
    """Only in what this model has served, and in its feedback and audits."""
    force: bool = False
    """Go ahead even if an id seems to stand for several people's rows."""
    preview: bool = False
    """Say what would be removed, and remove nothing."""


class Found(Record):
    """The copies of one kind that one dataset or model has of one id's row."""

    id: str
    dataset: str | None
    model: str | None
    kind: Kind
    copies: int
    chosen: bool
    """False if they lie outside the dataset or the model that was named, and so stay."""


class Forgotten(Result):
    """What was found under the ids, and what remains. It quotes no text."""

    preview: bool
    """Whether nothing was removed."""
    found: list[Found]
    not_found: list[str]
    """The ids under which nothing was chosen."""
    ambiguous: list[str]
    """The ids that seem to stand for several people's rows."""
    trained_models: list[str]
    """The versions that were trained on a dataset with one of the rows. They keep its words as features."""
    still_in_file: bool = False
    """Whether SQLite's files may keep traces, because they are too large to rewrite unasked, or in use."""

    def describe(self, positive: str | None = None) -> Description:
        if self.found:
            outcomes = {True: _("would be removed") if self.preview else _("removed"), False: _("left")}
            yield Table(
                (_("id"), _("dataset"), _("model"), _("kept as"), _("copies"), _("outcome")),
                [(f.id, f.dataset, f.model, _(f.kind), f.copies, outcomes[f.chosen]) for f in self.found],
            )
        if self.not_found:
            yield Remark("There is nothing to remove under these ids: {}.", listed(self.not_found))
        if self.ambiguous and self.preview:
            yield Remark("These ids seem to stand for several people's rows: {}.", listed(self.ambiguous))
        if self.trained_models:
            yield Remark(
                "These models were trained on the rows, and may keep their words until you delete them: {}.",
                listed(self.trained_models),
            )
        if any(each.chosen and each.kind == Kind.FOLLOWED_ROWS for each in self.found):
            yield Remark("Delete the rows from the followed table too, or a change to one brings it back.")
        if self.still_in_file:
            yield Remark("SQLite's files may still hold traces. Remove them with `kanjo db compact`.")


def parse_forget(data: object) -> Forget:
    """Validate a request to forget as it came from a user."""
    return parse_storable(Forget, data, "request to forget")
