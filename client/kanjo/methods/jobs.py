"""Submit and schedule jobs, and read their results."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from kanjo.job import Job
from kanjo.job_methods import as_spec_fields, submits, taking_frames
from kanjo.prediction_list import PredictionList
from kanjo.predictions import Predictions
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import JobOptions, Spec
from kanjo_contracts.jobs.compare import Change, Compare, Comparison
from kanjo_contracts.jobs.correct import Correct, Correction
from kanjo_contracts.jobs.cross_validate import CrossValidate, CrossValidation
from kanjo_contracts.jobs.evaluate import Evaluate, Evaluation
from kanjo_contracts.jobs.monitor import Monitor, Monitoring
from kanjo_contracts.jobs.next_to_label import NextToLabel, RowsToLabel
from kanjo_contracts.jobs.predict import Predict
from kanjo_contracts.jobs.promote import Promote, Promotion
from kanjo_contracts.jobs.retrain import Retrain, Retraining
from kanjo_contracts.jobs.rollback import AliasMove
from kanjo_contracts.jobs.train import Train, TrainedModel
from kanjo_contracts.jobs.tune import Tune, Tuning
from kanjo_contracts.records import JobRecord, Status
from kanjo_contracts.results import Suspect
from kanjo_contracts.rows import Rows
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.states import State
from kanjo_contracts.validation import check_count, parse

if TYPE_CHECKING:
    from kanjo.transports import Transport
    from kanjo_files.recipe_files import RecipeLike


class JobMethods:
    transport: "Transport"

    # Submitting jobs

    train: Callable[..., Job[TrainedModel]] = submits(Train)
    cross_validate: Callable[..., Job[CrossValidation]] = submits(CrossValidate)
    evaluate: Callable[..., Job[Evaluation]] = submits(Evaluate)
    predict: Callable[..., Job[PredictionList | Predictions]] = taking_frames(submits(Predict))
    tune: Callable[..., Job[Tuning]] = submits(Tune)
    compare: Callable[..., Job[Comparison]] = submits(Compare)
    promote: Callable[..., Job[Promotion]] = submits(Promote)
    retrain: Callable[..., Job[Retraining]] = submits(Retrain)
    correct: Callable[..., Job[Correction]] = submits(Correct)
    monitor: Callable[..., Job[Monitoring]] = submits(Monitor)
    next_to_label: Callable[..., Job[RowsToLabel]] = submits(NextToLabel)

    def rollback(self, name: str, alias: str | None = None, **options: Unpack[JobOptions]) -> Job[AliasMove]:
        """Undo the last promotion of an alias, by default `live`."""
        return self.submit({"kind": "rollback", "model": f"{name}@{alias}" if alias else name, **options})

    def model_from_weights(
        self,
        path: str | os.PathLike[str],
        name: str,
        recipe: "RecipeLike" = "stemmed-sgd",
        labels: Sequence[str] = ("-1", "+1"),
    ) -> Job[TrainedModel]:
        """Make a model from lines of `feature TAB weight`, whose weights are for the second of `labels`."""
        from kanjo_files import weight_files

        header, rows = weight_files.read(path)
        fields = {"name": name, "recipe": recipe, "labels": header or labels, "weights": rows}
        return self.submit({"kind": "from_weights", **as_spec_fields(fields)})

    def submit(self, spec: Mapping[str, Any] | Spec) -> Job[Any]:
        """Submit a job spec, the same that HTTP and the inbox take."""
        submitted = self.transport.submit(spec if isinstance(spec, Spec) else parse_spec(spec))
        return Job(self.transport, submitted.job_id, may_have_ended=submitted.may_have_ended)

    # Jobs and their results

    def job(self, job_id: int) -> Job[Any]:
        """Get a job by its id."""
        return Job(self.transport, int(job_id), self.transport.job(int(job_id)))

    def jobs(self, limit: int = 20, state: str | None = None, before: int | None = None) -> list[JobRecord]:
        """List the newest jobs. `before` keeps those with a lower id."""
        check_count(limit)
        if state is not None and state not in tuple(State):
            raise InputError(f"A job's state is one of: {', '.join(State)}.")
        before = None if before is None else max(1, min(before, 2**63 - 1))
        return self.transport.jobs(limit, State(state) if state else None, before)

    def changes(self, job_id: int, top: int | None = None) -> Rows[Change]:
        """The rows on which the two models of a finished comparison or promotion differ."""
        return self.transport.changes(job_id, top)

    def suspects(self, dataset: str, top: int | None = 50) -> Rows[Suspect]:
        """The rows likeliest to be mislabelled, by the newest cross-validation of this dataset version."""
        return self.transport.suspects(dataset, top)

    def sql(
        self, query: str, params: Sequence[Any] | Mapping[str, Any] | None = None, **named: Any
    ) -> Rows[dict[str, Any]]:
        """Run one read-only statement. On either database, `?` takes a list's values and `:name` a dict's."""
        if named and params is not None:
            raise InputError(
                "Give a query's parameters as one list, one dict or keywords, and not two of these."
            )
        return self.transport.sql(query, named if params is None else params)

    def delete_job(self, job_id: int) -> None:
        """Delete a job that has ended, with its results."""
        self.transport.delete_job(job_id)

    def delete_jobs(self, *, older_than_days: float) -> int:
        """Delete finished jobs and their results, except those that made a model. Returns how many."""
        return self.transport.delete_jobs(older_than_days)

    def status(self) -> Status:
        """Describe the workers, the work that waits in each queue, and any problems."""
        return self.transport.status()

    # Schedules

    def schedule(
        self, name: str, spec: Mapping[str, Any], *, every: str, starting: str | None = None
    ) -> Schedule:
        """Submit a job spec once in each period, such as "1d". The first begins now, or at `starting`.

        Workers run schedules. In embedded mode this starts the client's own, which lasts until `close`.
        """
        fields = {"name": name, "spec": as_spec_fields(spec), "every": every, "starting": starting}
        added = self.transport.add_schedule(parse(NewSchedule, fields, "schedule"))
        self.transport.start_worker()
        return added

    def schedules(self) -> list[Schedule]:
        """List the schedules, each with its next run and the outcome of its last."""
        return self.transport.schedules()

    def pause_schedule(self, name: str) -> Schedule:
        """Submit no more of a schedule's jobs until it is resumed."""
        return self.transport.set_paused(name, paused=True)

    def resume_schedule(self, name: str) -> Schedule:
        """Resume a paused schedule. Its next run is at the start of the next period."""
        return self.transport.set_paused(name, paused=False)

    def remove_schedule(self, name: str) -> Schedule:
        """Remove a schedule. Its jobs stay, and one that is running goes on."""
        return self.transport.remove_schedule(name)
