"""An audit is a random sample of served rows, for someone to label. It is drawn at once, and is not a job."""

from typing import Self

from pydantic import Field, model_validator

from kanjo_contracts.feedback import JobId
from kanjo_contracts.jobs.base import Seed
from kanjo_contracts.periods import Period
from kanjo_contracts.results import Record, Result
from kanjo_contracts.validation import parse_storable

MOST_ROWS = 10_000


class DrawAudit(Period):
    """Which served rows to draw from, and how many."""

    n: int = Field(200, ge=1, le=MOST_ROWS)
    """How many rows to draw."""
    seed: Seed = Field(0, description="With the same seed, a later audit keeps the rows that it can.")
    job: JobId | None = None
    """Draw from this predict job's rows, in place of a period's."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.job and self.has_period:
            raise ValueError("give either a job or a period")
        return self


class AuditRow(Record):
    """A served row to label. It leaves out the model's answer, which a reviewer would tend to agree with."""

    id: str
    """The caller's id, or kanjo's own where there is none or it has come to mean another text."""
    text: str | None
    """None if it was served under KANJO_LIVE_STORE_TEXT=false."""
    label: str | list[str] | None
    """The answer that an earlier audit got for this row, if any."""
    served_row: str
    """kanjo's own id for the row."""


class DrawnAudit(Result):
    """The rows to label, in random order."""

    id: int
    name: str
    """The model's name."""
    row_count: int
    """The served rows that it was drawn from."""
    labels: list[str]
    """The model's."""
    multi_label: bool
    rows: list[AuditRow]


def parse_audit(data: object) -> DrawAudit:
    """Validate a request for an audit as it came from a user."""
    return parse_storable(DrawAudit, data, "audit")
