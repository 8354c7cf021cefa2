"""What `Service` does on the database and Redis, done through the HTTP API. `Client` documents it."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import NoneType
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

from kanjo.remote.connection import Connection
from kanjo_contracts.audits import DrawAudit, DrawnAudit
from kanjo_contracts.errors import AccessError, ConflictError, InputError, NotFoundError, UnavailableError
from kanjo_contracts.feedback import Receipt
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.forgetting import Forget, Forgotten
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.jobs.compare import Change
from kanjo_contracts.jobs.predict import QUICK_TEXTS
from kanjo_contracts.live import Classify, LiveAnswer
from kanjo_contracts.monitoring import Finding
from kanjo_contracts.names import Reference, check_name
from kanjo_contracts.predictions import GroupShare, Prediction, PredictionPage
from kanjo_contracts.read_options import Remembered
from kanjo_contracts.records import (
    Dataset,
    Deleted,
    JobRecord,
    Model,
    Move,
    Obstacle,
    Status,
    Submitted,
    TextColumns,
    Verdict,
    Weight,
)
from kanjo_contracts.results import Suspect
from kanjo_contracts.rows import Rows
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.states import State
from kanjo_contracts.tokens import NewToken, Secret, Token
from kanjo_contracts.validation import MOST_ROWS, check_count

if TYPE_CHECKING:
    from kanjo_engine.predictor import Predictor
    from kanjo_files.writing.sheet import Sheet

T = TypeVar("T")

_JOBS_A_PAGE = 1_000
_PREDICTIONS_A_PAGE = 10_000
# A wait asks again if an answer is this late, so that a silent server cannot hold it past its time limit.
_LATE_SECONDS = 10.0


class Remote:
    embedded = False
    outage = UnavailableError

    def __init__(self, url: str, token: str | None) -> None:
        self._http = Connection(url, token)
        self._ask = self._http.ask

    def close(self) -> None:
        self._http.close()

    def start_worker(self) -> None:
        """Over HTTP there is none to start, since the server has its own."""

    def status(self) -> Status:
        return self._ask(Status, "GET /status")

    def sql(self, query: str, parameters: object) -> Rows[dict[str, Any]]:
        raise InputError(
            "No SQL runs over HTTP. Query kanjo's views in the database, or connect with its URL."
        )

    # Jobs

    def submit(self, spec: Spec) -> Submitted:
        fields = spec.model_dump(mode="json", exclude_unset=True) | {"kind": spec.kind}
        return Submitted(self._ask(JobRecord, "POST /jobs", fields, predictions=False).id)

    def job(self, job_id: int) -> JobRecord:
        return self._ask(JobRecord, f"GET {_job(job_id)}", predictions=False)

    def job_within(self, job_id: int, seconds: float, _may_have_ended: object = None) -> JobRecord:
        parameters = {"wait": seconds, "predictions": False}
        return self._http.send(JobRecord, f"GET {_job(job_id)}", parameters, timeout=seconds + _LATE_SECONDS)

    def obstacle(self, job: JobRecord) -> str | None:
        return self._ask(Obstacle, f"GET {_job(job.id)}/obstacle").obstacle

    def jobs(self, limit: int, state: State | None, before: int | None) -> list[JobRecord]:
        found: list[JobRecord] = []
        while wanted := min(limit - len(found), _JOBS_A_PAGE):
            page = self._ask(
                list[JobRecord], "GET /jobs", limit=wanted, state=state and state.value, before=before
            )
            found += page
            if len(page) < wanted:
                break
            before = page[-1].id
        return found

    def cancel(self, job_id: int) -> bool:
        if self.job(job_id).state.ended:
            return False
        with suppress(ConflictError):
            self._ask(JobRecord, f"POST {_job(job_id)}/cancel")
            return True
        return False

    def retry(self, job_id: int) -> int:
        return self._ask(JobRecord, f"POST {_job(job_id)}/retry").id

    def delete_job(self, job_id: int) -> None:
        self._ask(NoneType, f"DELETE {_job(job_id)}")

    def delete_jobs(self, older_than_days: float) -> int:
        return self._ask(Deleted, "DELETE /jobs", older_than_days=older_than_days).count

    # What jobs have stored

    def predictions(self, job_id: int, start: int, count: int, skip: int) -> list[Prediction]:
        request, limit = f"GET {_job(job_id)}/predictions", min(count, _PREDICTIONS_A_PAGE)
        found = self._ask(PredictionPage, request, start=start, limit=limit, skip=skip).predictions
        if len(found) == limit < count:
            found += self.predictions(job_id, found[-1].position + 1, count - limit, 0)
        return found

    def few_predictions(self, job_id: int) -> list[Prediction]:
        return self.predictions(job_id, 0, QUICK_TEXTS, 0)

    def texts(self, job: JobRecord) -> Iterator[str]:
        return (row["text"] for row in self.sheet(job, 0, ["text"], position=False).records())

    def sheet(self, job: JobRecord, count: int, columns: Sequence[str] | None, *, position: bool) -> "Sheet":
        from kanjo_files import transfer

        lines = self._http.lines(
            f"GET {_job(job.id)}/table", column=columns and list(columns), position=position
        )
        return transfer.sheet_from(lines)

    def shares(self, job: JobRecord, count: int, by: str) -> Rows[GroupShare]:
        return Rows(self._ask(list[GroupShare], f"GET {_job(job.id)}/shares", by=by), GroupShare.model_fields)

    def changes(self, job_id: int, top: int | None) -> Rows[Change]:
        found = self._ask(list[Change], f"GET {_job(job_id)}/changes", limit=_or_all(top))
        return Rows(found, Change.model_fields)

    def suspects(self, dataset: str, top: int | None) -> Rows[Suspect]:
        found = self._ask(list[Suspect], f"GET {_dataset(dataset)}/suspects", limit=_or_all(top))
        return Rows(found, Suspect.model_fields)

    # Live predictions, feedback and audits

    def classify(self, model: str, asked: Classify) -> LiveAnswer:
        return self._ask(LiveAnswer, f"POST {_model(model)}/predict", asked)

    def delete_served(self, older_than_days: float) -> int:
        return self._ask(Deleted, "DELETE /served", older_than_days=older_than_days).count

    def feedback(self, model: str, labels: Any, job_id: int | None) -> Receipt:
        from kanjo.remote import uploads
        from kanjo_files.reading import given_feedback

        request = f"POST {_model(model)}/feedback"
        if not given_feedback.is_mapping(labels):
            upload = uploads.of(labels, {})
            return self._http.send(Receipt, request, upload.parameters | {"job": job_id}, **upload.content)
        by_id: dict[str, Any] = {}
        for id, label, _ in given_feedback.read(labels):
            if label != given_feedback.BLANK or id not in by_id:
                by_id[id] = [each for each in label if each is not None] if isinstance(label, list) else label
        return self._ask(Receipt, request, {"labels": by_id, "job": job_id})

    def audit(self, model: str, asked: DrawAudit) -> DrawnAudit:
        fields = asked.model_dump(mode="json", exclude_unset=True)
        return self._ask(DrawnAudit, f"POST {_model(model)}/audit", **fields)

    def monitoring_history(self, name: str, count: int) -> Rows[Finding]:
        found: list[Finding] = []
        with suppress(NotFoundError):
            found = self._ask(list[Finding], f"GET {_model(name)}/monitoring", limit=count)
        return Rows(found, Finding.model_fields)

    def delete_feedback(self, name: str, older_than_days: float) -> int:
        return self._ask(Deleted, f"DELETE {_model(name)}/feedback", older_than_days=older_than_days).count

    def forget(self, asked: Forget) -> Forgotten:
        return self._ask(Forgotten, "POST /forget", asked)

    # Datasets

    def add_dataset(
        self, name: str, rows: Any, options: Mapping[str, Any], *, append: bool, update: bool
    ) -> Dataset:
        from kanjo.remote import uploads

        request, upload = f"POST {_dataset(check_name(name))}", uploads.of(rows, options)
        parameters = upload.parameters | {"append": append, "update": update}
        return self._http.send(Dataset, request, parameters, **upload.content)

    def add_rows_to_predict(self, source: str, rows: Any) -> Dataset:
        from kanjo.remote import uploads

        return self._http.send(Dataset, f"POST {_dataset(source)}/input", {}, **uploads.of(rows, {}).content)

    def dataset(self, name: str) -> Dataset:
        return self._ask(Dataset, f"GET {_dataset(name)}")

    def datasets(self) -> list[Dataset]:
        return self._ask(list[Dataset], "GET /datasets")

    def delete_dataset(self, name: str) -> list[str]:
        return self._ask(list[str], f"DELETE {_dataset(name)}")

    # Models

    def model(self, name: str) -> Model:
        return self._ask(Model, f"GET {_model(name)}")

    def models(self) -> list[Model]:
        return self._ask(list[Model], "GET /models")

    def remembered(self, model: str) -> Remembered:
        found = self._ask(TextColumns, f"GET {_model(model)}/columns")
        return Remembered(found.text_columns, f"the model {found.model}")

    def weights(self, model: Model, labels: Sequence[str], top: int | None) -> list[list[tuple[str, float]]]:
        request = f"GET {_model(str(model))}/weights"
        rankings = (self._ask(list[Weight], request, label=label, top=_or_all(top)) for label in labels)
        return [[(each.feature, each.weight) for each in ranking] for ranking in rankings]

    def load(self, model: str) -> "Predictor":
        from kanjo_engine import model_file, predictor

        with tempfile.TemporaryDirectory() as folder:
            self.export_model(model, path := Path(folder, "model.kanjo"), fingerprints=False)
            return predictor.Predictor.of_file(model_file.ModelFile.read(path))

    def export_model(self, model: str, path: str | os.PathLike[str], *, fingerprints: bool) -> None:
        from kanjo_files import writing

        with (
            self._http.stream(f"GET {_model(model)}/file", {"fingerprints": fingerprints}) as response,
            writing.replacing(path) as file,
        ):
            file.writelines(response.iter_bytes())

    def import_model(self, path: str | os.PathLike[str], name: str | None) -> Model:
        try:
            with Path(path).open("rb") as file:
                return self._http.send(Model, "POST /models", {"name": name}, content=file)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None

    def delete_model(self, name: str) -> list[str]:
        return self._ask(list[str], f"DELETE {_model(name)}")

    def alias_history(self, name: str | None) -> list[Move]:
        return self._history(list[Move], "aliases", name)

    def verdicts(self, name: str | None) -> list[Verdict]:
        return self._history(list[Verdict], "verdicts", name)

    def _history(self, kind: type[T], path: str, name: str | None) -> T:
        """The first route also knows deleted models, and the second admits a token for one model."""
        try:
            return self._ask(kind, f"GET /{path}", name=name)
        except AccessError:
            if not name:
                raise
            return self._ask(kind, f"GET {_model(name)}/{path}")

    def delete_alias(self, alias: str) -> None:
        self._ask(NoneType, f"DELETE {_model(alias)}/alias")

    # Schedules, follows and tokens

    def add_schedule(self, new: NewSchedule) -> Schedule:
        return self._ask(Schedule, "POST /schedules", new)

    def schedules(self) -> list[Schedule]:
        return self._ask(list[Schedule], "GET /schedules")

    def set_paused(self, name: str, *, paused: bool) -> Schedule:
        return self._ask(Schedule, f"POST /schedules/{_name(name)}/{'pause' if paused else 'resume'}")

    def remove_schedule(self, name: str) -> Schedule:
        return self._ask(Schedule, f"DELETE /schedules/{_name(name)}")

    def follow(self, spec: FollowSpec) -> Follow:
        return self._ask(Follow, "POST /follows", spec)

    @property
    def follows(self) -> "Follows":
        return Follows(self._http)

    def create_token(self, new: NewToken) -> str:
        return self._ask(Secret, "POST /tokens", new).token

    def tokens(self) -> list[Token]:
        return self._ask(list[Token], "GET /tokens")

    def revoke_token(self, name: str) -> Token:
        return self._ask(Token, f"DELETE /tokens/{_name(name)}")


class Follows:
    def __init__(self, http: Connection) -> None:
        self._ask = http.ask

    def every(self) -> list[Follow]:
        return self._ask(list[Follow], "GET /follows")

    def pause(self, name: str) -> Follow:
        return self._ask(Follow, f"POST /follows/{_name(name)}/pause")

    def resume(self, name: str) -> Follow:
        return self._ask(Follow, f"POST /follows/{_name(name)}/resume")

    def relabel(self, name: str) -> Follow:
        return self._ask(Follow, f"POST /follows/{_name(name)}/relabel")

    def remove(self, name: str) -> None:
        self._ask(NoneType, f"DELETE /follows/{_name(name)}")


def _job(job_id: int) -> str:
    if not 0 < job_id < 2**63:
        raise NotFoundError(f"There is no job {job_id}.")
    return f"/jobs/{int(job_id)}"


def _name(name: str) -> str:
    """A name is checked here, so that none can lead a request to another address."""
    return quote(check_name(name))


def _dataset(reference: str) -> str:
    Reference.parse(reference)
    return f"/datasets/{quote(reference)}"


def _model(reference: str) -> str:
    Reference.parse(reference)
    return f"/models/{quote(reference)}"


def _or_all(count: int | None) -> int:
    check_count(count)
    return MOST_ROWS if count is None else count
