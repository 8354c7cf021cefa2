"""Everything that a client can ask for, done directly on the database and on Redis."""

import logging
import os
import shlex
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, Self

import kanjo_migrations
from kanjo_contracts.audits import DrawAudit, DrawnAudit
from kanjo_contracts.errors import ConflictError, DatabaseError, InputError, NotFoundError
from kanjo_contracts.feedback import Receipt
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.forgetting import Forget, Forgotten
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.jobs.compare import Change, Comparison
from kanjo_contracts.jobs.promote import Promotion
from kanjo_contracts.label_sets import with_sets
from kanjo_contracts.live import Classify, LiveAnswer
from kanjo_contracts.monitoring import Finding
from kanjo_contracts.names import Reference, check_name
from kanjo_contracts.predictions import GroupShare, Prediction
from kanjo_contracts.read_options import Remembered
from kanjo_contracts.records import Dataset, JobRecord, Model, Move, Status, Submitted, Verdict
from kanjo_contracts.results import Suspect
from kanjo_contracts.rows import Rows
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.states import State
from kanjo_contracts.tokens import CACHE_SECONDS, NewToken, Token
from kanjo_files.originals.layout import Layout
from kanjo_files.reading import Intake
from kanjo_files.writing.sheet import Sheet
from kanjo_schema.settings import Settings
from kanjo_schema.store.admin import deletion, queries, tokens
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import expiring, figures
from kanjo_schema.store.output import offers, reports, reviews
from kanjo_schema.store.queue import jobs, schedules
from kanjo_schema.store.registry import aliases, models, verdicts
from kanjo_service import predictions, scheduling, shares, status, submitting, waiting
from kanjo_service.batching import Batcher, unless_error
from kanjo_service.following.follows import Follows
from kanjo_service.live.classifier import Classifier
from kanjo_service.messaging.dispatcher import Dispatcher
from kanjo_service.monitoring import audits, feedback
from kanjo_service.prediction_tables import PredictionTable, layout_of
from kanjo_service.submitting import Submission

if TYPE_CHECKING:
    from kanjo_engine.predictor import Predictor


class Service:
    """The client's direct transport. `Client` documents the methods that it passes on."""

    outage = DatabaseError
    """The error that a wait for a job outlasts."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.token: Token | None = None
        self.database = Database(settings)
        self.dispatcher = Dispatcher(settings, self.database)
        self.live = Classifier(settings, self.database, self.dispatcher)
        self.follows = Follows(self.database)
        self._submit_small = Batcher(self.submit_each)
        self._read_job = Batcher(partial(jobs.get_all, self.database))
        self._read_predictions = Batcher(self._predictions_of)
        kanjo_migrations.ensure(self.database, may_upgrade=self.dispatcher.embedded and self.database.sqlite)

    def close(self) -> None:
        self.live.close()
        self.dispatcher.close()
        self.database.close()

    def acting_for(self, token: Token) -> Self:
        """The same service, which records this token on the jobs that it submits."""
        service = copy(self)
        service.token = token
        return service

    @property
    def embedded(self) -> bool:
        """Whether jobs run in a worker of this client's own, because there is no Redis."""
        return self.dispatcher.embedded

    def start_worker(self) -> None:
        """In embedded mode, start the worker without waiting for it, and have it run schedules too."""
        self.dispatcher.make_lasting()
        self.dispatcher.start()

    # Jobs

    def submit(self, spec: Spec) -> Submitted:
        # A large spec would hold up the others of its batch.
        own = Submission(spec, self.token)
        return self._submit_small(own) if spec.quick else unless_error(self.submit_each([own])[0])

    def submit_each(self, submissions: Sequence[Submission]) -> list[Submitted | Exception]:
        """In one transaction, whichever tokens they came with."""
        specs, senders = [each.spec for each in submissions], [each.token for each in submissions]
        may_have_ended = self.dispatcher.listener.from_now()

        def submitted(spec: Spec, job_id: int) -> Submitted:
            # A key may name a job that ended long ago, for which no message will come.
            return Submitted(job_id) if spec.idempotency_key else Submitted(job_id, may_have_ended)

        answers = submitting.submit_all(self.database, specs, self.dispatcher.broker.publish, tokens=senders)
        return [
            answer if isinstance(answer, Exception) else submitted(spec, answer)
            for spec, answer in zip(specs, answers, strict=True)
        ]

    def job(self, job_id: int) -> JobRecord:
        return jobs.get(self.database, job_id)

    def job_within(self, job_id: int, seconds: float, may_have_ended: Callable[[], bool]) -> JobRecord:
        return waiting.job_within(self.dispatcher, self._read_job, job_id, seconds, may_have_ended)

    def obstacle(self, job: JobRecord) -> str | None:
        return waiting.obstacle(self.database, self.dispatcher, job)

    def jobs(self, limit: int, state: State | None, before: int | None) -> list[JobRecord]:
        own = jobs.submitted_with(self.token) if self.token and not self.token.sees_every_job else None
        return jobs.recent(self.database, limit, state, before, among=own)

    def cancel(self, job_id: int) -> bool:
        events = jobs.cancel(self.database, job_id)
        self.dispatcher.publish(events)
        return bool(events.ended)

    def retry(self, job_id: int, *, once: bool = False) -> int:
        broker = self.dispatcher.broker
        new_id, events = jobs.retry(self.database, job_id, self.token, once=once)
        broker.publish(events)
        return new_id

    def delete_job(self, job_id: int) -> None:
        deletion.delete_job(self.database, job_id)

    def delete_jobs(self, older_than_days: float) -> int:
        return deletion.delete_old_jobs(self.database, older_than_days)

    # Tokens

    def create_token(self, new: NewToken) -> str:
        return tokens.add(self.database, new)

    def tokens(self) -> list[Token]:
        return tokens.every(self.database)

    def revoke_token(self, name: str) -> Token:
        revoked = tokens.revoke(self.database, check_name(name))
        # By then no server has it in its cache.
        time.sleep(CACHE_SECONDS)
        return revoked

    # Schedules

    def add_schedule(self, new: NewSchedule) -> Schedule:
        return scheduling.add(self.database, new)

    def schedules(self) -> list[Schedule]:
        return schedules.every(self.database)

    def set_paused(self, name: str, *, paused: bool) -> Schedule:
        return schedules.set_paused(self.database, check_name(name), paused=paused)

    def remove_schedule(self, name: str) -> Schedule:
        return schedules.remove(self.database, check_name(name))

    # Live predictions

    def classify(self, model: str, asked: Classify) -> LiveAnswer:
        answer = self.live.classify(model, asked)
        with uncollected():
            return LiveAnswer(**answer.about, predictions=list(map(Prediction.model_validate, answer.rows)))

    def delete_served(self, older_than_days: float) -> int:
        return deletion.delete_old_served(self.database, older_than_days)

    # Feedback and audits

    def feedback(self, model: str, labels: Any, job_id: int | None) -> Receipt:
        return feedback.give(self.database, model, labels, job_id)

    def audit(self, model: str, asked: DrawAudit) -> DrawnAudit:
        return audits.draw(self.database, model, asked)

    def monitoring_history(self, name: str, count: int) -> Rows[Finding]:
        return Rows(figures.history(self.database, Reference.parse(name).name, count), Finding.model_fields)

    def delete_feedback(self, name: str, older_than_days: float) -> int:
        return expiring.delete_old(self.database, name, older_than_days)

    def forget(self, asked: Forget) -> Forgotten:
        from kanjo_service.erasing.forgetting import forget

        return forget(self.database, self.dispatcher, asked)

    # Follows

    def follow(self, spec: FollowSpec) -> Follow:
        follow = self.follows.put(spec)
        self.dispatcher.make_lasting()
        if self.embedded and not self.status(follows=False).workers:
            self.start_worker()
        return follow

    # What jobs have stored

    def predictions(self, job_id: int, start: int, count: int, skip: int) -> list[Prediction]:
        return predictions.page(self.database, job_id, start, count, skip)

    def few_predictions(self, job_id: int) -> list[Prediction]:
        """All those of a small job, read together with what other threads ask for just now."""
        return self._read_predictions(job_id)

    def _predictions_of(self, job_ids: Sequence[int]) -> list[list[Prediction]]:
        found = predictions.of_jobs(self.database, job_ids)
        return [list(found[job_id]) for job_id in job_ids]

    def texts(self, job: JobRecord) -> Iterable[str]:
        return predictions.texts(self.database, job)

    def prediction_table(self, job: JobRecord, count: int) -> PredictionTable:
        return PredictionTable(self.database, job, count)

    def sheet(self, job: JobRecord, count: int, columns: Sequence[str] | None, *, position: bool) -> Sheet:
        return self.prediction_table(job, count).sheet(columns, position=position)

    def shares(self, job: JobRecord, count: int, by: str) -> Rows[GroupShare]:
        return shares.by_group(self.prediction_table(job, count), by)

    def changes(self, job_id: int, top: int | None) -> Rows[Change]:
        job = self.job(job_id)
        if not isinstance(job.outcome, Comparison | Promotion):
            raise InputError(f"Job {job_id} is a {job.kind} job, {job.state}. Name a finished comparison.")
        rows = reviews.first(
            self.database, "changed_predictions", Change.model_fields, job_id, "position", top
        )
        comparison = job.outcome.comparison if isinstance(job.outcome, Promotion) else job.outcome
        rows = with_sets(rows, Change.cells, bool(comparison and comparison.multi_label))
        return Rows((Change(**row) for row in rows), Change.model_fields)

    def suspects(self, dataset: str, top: int | None) -> Rows[Suspect]:
        found = self.dataset(dataset)
        job_id = reviews.newest_with_folds(self.database, found.id)
        if job_id is None:
            raise NotFoundError(
                f"The dataset {found} has no out-of-fold predictions. Cross-validate it first."
            )
        rows = reviews.first(self.database, "suspect_labels", Suspect.model_fields, job_id, "rank", top)
        return Rows(
            (Suspect(**row) for row in with_sets(rows, Suspect.cells, found.multi_label)),
            Suspect.model_fields,
        )

    def trials(self, job_id: int) -> list[dict[str, Any]]:
        job = self.job(job_id)
        if not (trials := reports.trials(self.database, job.id)):
            raise ConflictError(f"Job {job.id} has no trials: it is a {job.kind} job, {job.state}.")
        return trials

    def sql(self, query: str, parameters: queries.Parameters) -> Rows[dict[str, Any]]:
        return queries.run(self.database, query, parameters)

    # Datasets. What needs NumPy is imported late, so that commands which only list things start quickly.

    def add_dataset(
        self, name: str, rows: Any, options: Mapping[str, Any], *, append: bool, update: bool
    ) -> Dataset:
        from kanjo_service import importing

        return importing.add(self.database, name, Intake(rows, **options), append=append, update=update)

    def add_datasets(self, intakes: Mapping[str, Intake], check: Callable[[], None]) -> list[Dataset]:
        """Store a dataset under each name: all of them, or none if `check` raises once the rows are read."""
        from kanjo_service import importing

        return importing.add_together(self.database, intakes, check)

    def add_input(self, source: str, intake: Intake, check: Callable[[], None] = lambda: None) -> Dataset:
        """Store rows to predict as the temporary dataset `SOURCE-input`, which goes with its last job."""
        from kanjo_service import importing

        return importing.add_input(self.database, source, intake, check)

    def add_rows_to_predict(self, source: str, rows: Any) -> Dataset:
        return self.add_input(source, Intake(rows, labelled=False))

    def dataset(self, name: str) -> Dataset:
        return datasets.named(self.database, name)

    def known_labels(self, dataset: Dataset) -> list[str]:
        with self.database.read() as connection:
            return offers.known_labels(connection, dataset)

    def texts_at(self, dataset: Dataset, positions: Iterable[int]) -> dict[int, str]:
        return datasets.texts_at(self.database, dataset, positions)

    def layout(self, dataset: str) -> Layout:
        return layout_of(self.database, self.dataset(dataset))

    def datasets(self) -> list[Dataset]:
        return datasets.every(self.database)

    def delete_dataset(self, name: str) -> list[str]:
        return deletion.delete_dataset(self.database, name)

    # Models

    def model(self, name: str) -> Model:
        with self.database.read() as connection:
            return models.named(connection, name)

    def remembered(self, model: str) -> Remembered:
        found = self.model(model)
        return Remembered(found.text_columns, f"the model {found}")

    def models(self) -> list[Model]:
        return models.every(self.database)

    def weights(self, model: Model, labels: Sequence[str], top: int | None) -> list[list[tuple[str, float]]]:
        from kanjo_service import weights

        return weights.ranked(self.database, model, labels, top)

    def load(self, model: str) -> "Predictor":
        from kanjo_service import model_files

        return model_files.load(self.database, self.model(model))

    def export_model(self, model: str, path: str | os.PathLike[str], *, fingerprints: bool) -> None:
        from kanjo_service import model_files

        model_files.export(self.database, self.model(model), path, fingerprints=fingerprints)

    def import_model(self, path: str | os.PathLike[str], name: str | None) -> Model:
        from kanjo_service import model_files

        return models.get(self.database, model_files.restore(self.database, path, name))

    def delete_model(self, name: str) -> list[str]:
        deleted, bare = deletion.delete_model(self.database, name), Reference.parse(name).name
        if expiring.has_outlived_its_model(self.database, bare):
            logging.getLogger("kanjo").warning(
                "The feedback and audits of %s stay, with their texts, and a new model of that name would "
                "learn from them. Delete them with `kanjo delete feedback %s`.",
                bare,
                shlex.quote(bare),
            )
        return deleted

    def alias_history(self, name: str | None) -> list[Move]:
        return aliases.history(self.database, name)

    def verdicts(self, name: str | None) -> list[Verdict]:
        return verdicts.history(self.database, name)

    def delete_alias(self, alias: str) -> None:
        aliases.remove(self.database, alias)

    def status(self, *, here: bool = False, follows: bool = True) -> Status:
        """Counting the follows' backlogs reads their tables, which a frequent check does without."""
        return status.status(
            self.database, self.dispatcher, self.follows.every() if follows else [], here=here
        )

    def problem(self) -> str | None:
        """Why this process cannot take jobs, in words that anyone may read."""
        return status.outage(self.database, self.dispatcher)
