"""The Python client."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

from kanjo import transports
from kanjo.audit import Audit
from kanjo.given import Given
from kanjo.job import Job
from kanjo.job_methods import as_spec_fields, submits, taking_frames
from kanjo.prediction_list import Classified, PredictionList
from kanjo.predictions import Predictions
from kanjo_contracts import extras
from kanjo_contracts.audits import parse_audit
from kanjo_contracts.errors import InputError
from kanjo_contracts.feedback import Receipt, parse_feedback
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.forgetting import Forgotten, parse_forget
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
from kanjo_contracts.live import parse_request
from kanjo_contracts.monitoring import Finding
from kanjo_contracts.records import Dataset, JobRecord, Model, Move, Status, Verdict
from kanjo_contracts.results import Suspect
from kanjo_contracts.rows import Rows
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.states import State
from kanjo_contracts.tokens import NewToken, Token
from kanjo_contracts.validation import check_count, parse

if TYPE_CHECKING:
    from kanjo.predictor import Predictor
    from kanjo.transports import Transport
    from kanjo_files.recipe_files import RecipeLike
    from kanjo_service.service import Service


def connect(
    database_url: str | None = None,
    redis_url: str | None = None,
    workers: int | None = None,
    *,
    database_schema: str | None = None,
    token: str | None = None,
) -> "Client":
    """Open a client, on a database or on the `http://` or `https://` address of `kanjo serve`.

    The address is by default KANJO_DATABASE_URL, or else KANJO_URL, or else the file kanjo.db. The other
    defaults are KANJO_REDIS_URL, KANJO_DATABASE_SCHEMA and KANJO_API_TOKEN. On a database without a Redis,
    the first job starts an embedded worker with `workers` processes.
    """
    settings = {"database_schema": database_schema, "redis_url": redis_url, "concurrency": workers}
    return Client(transports.choose(database_url, token, settings))


def load(path: str | os.PathLike[str]) -> "Predictor":
    """An exported model, to predict with in this process, with no database and no worker."""
    with extras.needed("engine"):
        from kanjo.predictor import Predictor
        from kanjo_engine import model_file, predictor

    file = model_file.ModelFile.read(path)
    return Predictor(predictor.Predictor.of_file(file), file.name, file.text_columns)


class Client:
    """Threads may share one. Every method that submits a job returns its `Job` at once."""

    def __init__(self, transport: "Transport") -> None:
        self.transport = transport

    @property
    def service(self) -> "Service":
        """For kanjo's own command and server, whose clients are always on a database."""
        return cast("Service", self.transport)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections, and stop an embedded worker.

        Its unfinished jobs stay queued, and the next worker on this database resumes them.
        """
        self.transport.close()

    # Live predictions

    def classify(
        self,
        model: str,
        texts: Any,
        *,
        text: str | Sequence[str] | None = None,
        id: str | None = None,
        **options: Any,
    ) -> Classified:
        """Label strings, dicts, a frame or a series at once, with no job. Each answer is stored in `served`.

        `text` and `id` choose a frame's columns.
        The options are `min_probability`, `all_probabilities` and `explain`.
        """
        given = Given.of(texts, lambda: self.transport.remembered(model), text=text, id=id)
        return Classified(
            self.transport.classify(model, parse_request({"texts": given.rows, **options})), given
        )

    def delete_served(self, *, older_than_days: float) -> int:
        """Delete old live predictions, and return how many. A job's rows in `served` go with the job."""
        return self.transport.delete_served(older_than_days)

    # Feedback and audits

    def feedback(self, model: str, labels: Any, *, job: int | None = None) -> Receipt:
        """Record the right labels of served rows: all of them, or none.

        A later label replaces an earlier one. `labels` maps ids to labels, or is a table with an id and a
        label: what `kanjo.read` returns, a frame or dicts. `"none of these"` says that no label fits, None
        withdraws the feedback, and a blank changes nothing. With `job`, the ids are those of that predict
        job, and its rows without an id go by their positions.
        """
        return self.transport.feedback(model, labels, parse_feedback({"labels": {}, "job": job}).job)

    def audit(self, model: str, n: int = 200, seed: int = 0, **source: Any) -> Audit:
        """Draw `n` served rows at random for someone to label, and remember the draw for `monitor`.

        They are of the last 30 days, of the period that `days`, `since` and `until` give, or of one predict
        `job`. A bare name draws from all of the model's versions.
        """
        return Audit(self.transport.audit(model, parse_audit({"n": n, "seed": seed, **source})))

    def monitoring_history(self, name: str, limit: int = 20) -> Rows[Finding]:
        """What the newest monitor jobs of a model found, the newest first, even if they have been deleted."""
        check_count(limit)
        return self.transport.monitoring_history(name, limit)

    def delete_feedback(self, name: str, *, older_than_days: float = 0) -> int:
        """Delete a model's feedback, audits and monitoring figures. Returns how many labels went."""
        return self.transport.delete_feedback(name, older_than_days)

    def forget(
        self,
        *ids: str | int,
        dataset: str | None = None,
        model: str | None = None,
        force: bool = False,
        preview: bool = False,
    ) -> Forgotten:
        """Remove the texts that were given under these ids, wherever they are kept, and say where they were.

        `dataset` and `model` narrow it to one name. It refuses an id that seems to stand for several people's
        rows, unless it is forced. A `preview` removes nothing. Trained models keep their vocabularies.
        """
        asked = {"ids": ids, "dataset": dataset, "model": model, "force": force, "preview": preview}
        return self.transport.forget(parse_forget(asked))

    # Following an app's tables

    def follow(self, model: str, *, source: str, table: str, **columns: Any) -> Follow:
        """Keep every row of a table labelled from now on, in the view `followed`. It returns at once.

        The further fields are `id`, `text`, `label`, `changed`, `write_to`, `overwrite` and `name`. To change
        a follow, give it again, whole. Without a Redis, it is followed only while this client is open.
        """
        spec = parse(FollowSpec, {"model": model, "source": source, "table": table, **columns}, "follow")
        made = self.transport.follow(spec)
        if self.transport.embedded:
            logging.getLogger("kanjo").warning(
                "With no Redis, %s is followed only while this client or `kanjo serve` is running.", table
            )
        return made

    def follows(self) -> list[Follow]:
        """List the follows, each with its state, its last error, and how many rows wait for a label."""
        return self.transport.follows.every()

    def pause_follow(self, name: str) -> Follow:
        """Stop reading a follow's table. Its rows in `followed` stay as they are."""
        return self.transport.follows.pause(name)

    def resume_follow(self, name: str) -> Follow:
        """Go on following a table, and catch up with what has changed in it."""
        return self.transport.follows.resume(name)

    def relabel_follow(self, name: str) -> Follow:
        """Label again the rows that other versions of the model labelled. It returns at once."""
        return self.transport.follows.relabel(name)

    def delete_follow(self, name: str) -> None:
        """Stop following a table, and take its rows out of `followed`.

        Its rows in `served`, and what it wrote to the table, stay.
        """
        self.transport.follows.remove(name)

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

    # Tokens

    def create_token(self, name: str, scopes: str | Sequence[str], *, model: str | None = None) -> str:
        """Make a token for the HTTP server, and return it. It cannot be shown again.

        The scopes are `predict`, `feedback`, `read` and `write`. With `model`, it can use only that one.
        """
        fields = {"name": name, "scopes": scopes, "model": model}
        return self.transport.create_token(parse(NewToken, fields, "token"))

    def tokens(self) -> list[Token]:
        """List every token that was made, revoked ones too."""
        return self.transport.tokens()

    def revoke_token(self, name: str) -> Token:
        """Revoke a token. Once this returns, no server accepts it or its browser sessions. Its jobs go on."""
        return self.transport.revoke_token(name)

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

    # Datasets

    def add_dataset(
        self, name: str, rows: Any, *, append: bool = False, update: bool = False, **options: Any
    ) -> Dataset:
        """Store the next version of a dataset: all of the rows, or nothing.

        `rows` is what `kanjo.read` returns, a pandas or Polars frame, or an iterable of dicts or strings.
        `options` are those of `kanjo.read`, such as `text` and `label`. With `append`, the rows follow
        those of the newest version. `update` does the same, except that a row replaces the one with its id.
        """
        return self.transport.add_dataset(name, rows, options, append=append, update=update)

    def dataset(self, name: str) -> Dataset:
        """Get a dataset: `name` for its newest version, or `name:2`."""
        return self.transport.dataset(name)

    def datasets(self) -> list[Dataset]:
        """List every version of every dataset."""
        return self.transport.datasets()

    def delete_dataset(self, name: str) -> list[str]:
        """Delete `name:2`, or every version of `name`, with the jobs that read it."""
        return self.transport.delete_dataset(name)

    # Models

    def model(self, name: str) -> Model:
        """Get a model: `name`, `name:3` or `name@alias`."""
        return self.transport.model(name)

    def models(self) -> list[Model]:
        """List every version of every model."""
        return self.transport.models()

    def weights(self, model: str, label: str, top: int | None = None) -> list[tuple[str, float]]:
        """A label's features and weights, highest first. `top` keeps the highest and the lowest so many."""
        return self.transport.weights(self.model(model), [str(label)], top)[0]

    def load(self, model: str) -> "Predictor":
        """Load a stored model, to predict with in this process. It then needs no database."""
        with extras.needed("engine"):
            from kanjo.predictor import Predictor

        found = self.model(model)
        return Predictor(self.transport.load(str(found)), str(found), found.text_columns)

    def export_model(self, model: str, path: str | os.PathLike[str], *, fingerprints: bool = False) -> None:
        """Write a model to one file, which predicts the same in any other database.

        With `fingerprints`, evaluations there recognise its training rows, and so can whoever has the file.
        """
        self.transport.export_model(model, path, fingerprints=fingerprints)

    def import_model(self, path: str | os.PathLike[str], name: str | None = None) -> Model:
        """Store an exported model as the next version of `name`, or of the name in the file."""
        return self.transport.import_model(path, name)

    def delete_model(self, name: str) -> list[str]:
        """Delete `name:3`, or every version of `name`, with its live predictions and its jobs.

        The name's feedback and audits stay, with their texts, until `delete_feedback`.
        """
        return self.transport.delete_model(name)

    def alias_history(self, name: str | None = None) -> list[Move]:
        """List every move of the aliases of one model's name, or of all, the oldest first."""
        return self.transport.alias_history(name)

    def verdicts(self, name: str | None = None) -> list[Verdict]:
        """Why versions were promoted or refused, oldest first. No delete removes these."""
        return self.transport.verdicts(name)

    def delete_alias(self, alias: str) -> None:
        """Delete `name@alias`. The model and the history stay."""
        self.transport.delete_alias(alias)
