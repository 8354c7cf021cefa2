"""What kanjo tells of the things that it stores."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from kanjo_contracts.follows import Follow
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.predict import PredictionCounts
from kanjo_contracts.results import Result
from kanjo_contracts.states import State


@dataclass(frozen=True, slots=True)
class Dataset:
    """One immutable version of a dataset."""

    id: int
    uid: str
    """Random. Unlike the id, it never recurs in another database or after a restore."""
    name: str
    version: int
    row_count: int
    character_count: int
    label_counts: dict[str, int]
    labelled_rows: int
    multi_label: bool
    """Whether a row has any number of labels, and not just one."""
    report: dict[str, Any]
    text_columns: list[str]
    """The columns that made its text."""
    created_at: datetime

    def __str__(self) -> str:
        return f"{self.name}:{self.version}"


@dataclass(frozen=True, slots=True)
class Model:
    """One immutable version of a model. An imported model has no job, dataset or seed."""

    id: int
    uid: str
    """Random. Unlike the id, it never recurs in another database or after a restore."""
    name: str
    version: int
    job_id: int | None
    dataset_id: int | None
    seed: int | None
    feature_count: int
    text_columns: list[str]
    """The columns that made the text of its dataset."""
    recipe: dict[str, Any]
    created_at: datetime
    labels: list[str]
    multi_label: bool
    """Whether it gives a text any number of labels, and not just one."""
    thresholds: dict[str, float]
    """The probability below which it withholds each label or, for recall, from which it gives one."""
    target: dict[str, Any] | None
    """The fields of the training job that the thresholds were chosen for, such as `precision`."""
    aliases: list[str]

    def __str__(self) -> str:
        return f"{self.name}:{self.version}"


@dataclass(frozen=True, slots=True)
class Move:
    """One line of an alias's history."""

    name: str
    alias: str
    version: int | None
    previous_version: int | None
    action: str
    """promote, pin, rollback or delete."""
    job_id: int | None
    """None once the job has been deleted."""
    moved_at: datetime
    verdict_id: int | None
    """The comparison that a promotion rested on, if any, among the name's verdicts."""
    verdict: str | None
    reason: str | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """Why a version took an alias from another, or did not. It outlasts its job, models and dataset."""

    id: int
    name: str
    alias: str
    kind: str
    """promote or retrain."""
    version: int
    against_version: int
    promoted: bool
    verdict: str | None
    """better, worse or unclear. None where a retraining had no rows to compare on."""
    reason: str
    dataset: str | None
    """What the two were compared on. The figures are from its rows that neither was trained on."""
    row_count: int | None
    difference: float | None
    low: float | None
    high: float | None
    p_value: float | None
    result: dict[str, Any]
    """The job's whole result."""
    job_id: int | None
    """None once the job has been deleted."""
    decided_at: datetime


@dataclass(frozen=True, slots=True)
class JobRecord:
    """A job at one moment."""

    id: int
    kind: str
    state: State
    progress: float
    attempts: int
    queue: str
    dataset_id: int | None
    model_id: int | None
    error: str | None
    result: dict[str, Any] | None
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    schedule: str | None
    """The schedule that submitted it."""
    submitted_by: str | None
    """The name of the token that submitted it."""

    @property
    def title(self) -> str:
        """What people call a job of this kind."""
        return KINDS[self.kind].title

    @property
    def outcome(self) -> Result | None:
        """The result as an instance of its kind's class, once the job has succeeded."""
        return None if self.result is None else KINDS[self.kind].result.model_validate(self.result)

    @property
    def gave_sets(self) -> bool:
        """Whether the job's predictions may have several labels each."""
        if isinstance(outcome := self.outcome, PredictionCounts):
            return outcome.multi_label
        return bool(outcome and outcome.summary and outcome.summary.multi_label)


@dataclass(frozen=True, slots=True)
class Worker:
    name: str
    embedded: bool
    slots: int
    queues: list[str]
    started_at: datetime


@dataclass(frozen=True, slots=True)
class Backlog:
    """One queue's parts."""

    queue: str
    queued: int
    running: int
    oldest_wait_seconds: float | None


@dataclass(frozen=True, slots=True)
class Status:
    database: str
    embedded: bool
    workers: list[Worker]
    queues: list[Backlog]
    problems: list[str]
    """Empty when all is well. A follow that fails is no problem of the service's."""
    follows: list[Follow]


@dataclass(frozen=True, slots=True)
class TextColumns:
    """What a caller needs to know of a model to make its texts from a table."""

    model: str
    text_columns: list[str]


@dataclass(frozen=True, slots=True)
class Weight:
    label: str
    feature: str
    weight: float


@dataclass(frozen=True, slots=True)
class Deleted:
    count: int
