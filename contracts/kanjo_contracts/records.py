"""The records in which kanjo returns the things that it stores."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from kanjo_contracts.follows import Follow
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.predict import PredictionCounts
from kanjo_contracts.results import Result
from kanjo_contracts.states import State


@dataclass(frozen=True, slots=True)
class Dataset:
    """One version of a dataset."""

    id: int
    """The version's id, which the SQL views call `dataset_id`."""
    uid: str
    """A random id. Unlike `id`, it never recurs in another database or after a restore."""
    name: str
    version: int
    row_count: int
    """The number of rows, with and without a label."""
    character_count: int
    """The length of all its texts together."""
    label_counts: dict[str, int]
    """The number of rows with each label."""
    labelled_rows: int
    """The number of rows that are labelled."""
    multi_label: bool
    """Whether a row has any number of labels, and not just one."""
    report: dict[str, Any]
    """What the import read, skipped and found repeated."""
    text_columns: list[str]
    """The columns that made its text."""
    created_at: datetime

    def __str__(self) -> str:
        return f"{self.name}:{self.version}"


@dataclass(frozen=True, slots=True)
class Model:
    """One version of a model. An imported model has no job, dataset or seed."""

    id: int
    """The version's id, which the SQL views call `model_id`."""
    uid: str
    """A random id. Unlike `id`, it never recurs in another database or after a restore."""
    name: str
    version: int
    job_id: int | None
    """The job that trained it."""
    dataset_id: int | None
    """The dataset version that it was trained on."""
    seed: int | None
    feature_count: int
    """The number of features that it has weights for."""
    text_columns: list[str]
    """The columns that made the text of its dataset."""
    recipe: dict[str, Any]
    """Its recipe, in full."""
    created_at: datetime
    labels: list[str]
    """The labels that it can give."""
    multi_label: bool
    """Whether it gives a text any number of labels, and not just one."""
    thresholds: dict[str, float]
    """By label, the lowest probability at which the model gives that label."""
    target: dict[str, Any] | None
    """The fields of the training job that the thresholds were chosen for, such as `precision`."""
    aliases: list[str]
    """The aliases that point at this version."""

    def __str__(self) -> str:
        return f"{self.name}:{self.version}"


@dataclass(frozen=True, slots=True)
class Move:
    """One change of the version that an alias points at."""

    name: str
    """The model's name."""
    alias: str
    version: int | None
    """Where the alias pointed after the change."""
    previous_version: int | None
    """Where it pointed before."""
    action: str
    """It is `promote`, `rollback`, `delete`, or `pin`, which sets `live` to the version already in use."""
    job_id: int | None
    """The job that moved it. None once that has been deleted."""
    moved_at: datetime
    verdict_id: int | None
    """The id of the verdict that a promotion rested on, if any."""
    verdict: str | None
    reason: str | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """Why a version was promoted or not. It stays when its job, models and dataset are deleted."""

    id: int
    name: str
    """The model's name."""
    alias: str
    kind: str
    """The kind of job that decided: `promote` or `retrain`."""
    version: int
    """The version that was proposed."""
    against_version: int
    """The version that it was compared with."""
    promoted: bool
    """Whether the alias moved."""
    verdict: str | None
    """It is `better`, `worse` or `unclear`. None where a retraining had no rows to compare on."""
    reason: str
    """The decision, in a sentence."""
    dataset: str | None
    """What the two were compared on. The figures are from its rows that neither was trained on."""
    row_count: int | None
    """The number of those rows."""
    difference: float | None
    """The proposed version's score minus the other's."""
    low: float | None
    """The lower end of a 90% interval for the difference."""
    high: float | None
    """The upper end of that interval."""
    p_value: float | None
    """The chance of so large a lead, if the two were equally good."""
    result: dict[str, Any]
    """The job's whole result."""
    job_id: int | None
    """The job that decided. None once that has been deleted."""
    decided_at: datetime


@dataclass(frozen=True, slots=True)
class JobRecord:
    """A job at one moment."""

    id: int
    kind: str
    state: State
    progress: float
    """How much of the job is done, from 0 to 1."""
    attempts: int
    """The most tries that any part of the job has needed. It is 1 if nothing went wrong."""
    queue: str
    """The queue that it waits in."""
    dataset_id: int | None
    """The dataset version that it reads."""
    model_id: int | None
    """The model version that it uses."""
    error: str | None
    """Why it failed."""
    result: dict[str, Any] | None
    """The result of its kind of job, once it has succeeded."""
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
    """A worker that is running."""

    name: str
    embedded: bool
    """Whether it belongs to a command or a client that has no Redis."""
    slots: int
    """How many pieces of work it can run at once."""
    queues: list[str]
    """The queues that it takes work from."""
    started_at: datetime


@dataclass(frozen=True, slots=True)
class Backlog:
    """The work in one queue, counted in parts. A small job is one part, and a large one is several."""

    queue: str
    queued: int
    """The parts that wait."""
    running: int
    """The parts that workers are running."""
    oldest_wait_seconds: float | None
    """How long the oldest waiting part has waited."""


@dataclass(frozen=True, slots=True)
class Status:
    """The state of the whole service."""

    database: str
    """The database's address, without its password."""
    embedded: bool
    """Whether this client has no Redis, and so runs its own worker."""
    workers: list[Worker]
    queues: list[Backlog]
    problems: list[str]
    """A sentence for each problem. It is empty when all is well. A failing follow is not listed here."""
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


@dataclass(frozen=True, slots=True)
class Obstacle:
    obstacle: str | None
    """Why the job may not start, such as that no worker takes its queue. None if nothing is known to."""


class Submitted(NamedTuple):
    job_id: int
    may_have_ended: Callable[[], bool] = lambda: True
    """False until some job has ended. While it is, a wait need not query the database."""
