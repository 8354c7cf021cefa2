"""What a named token may do. A route that is not in the table is for the server's own token alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from starlette.routing import compile_path

from kanjo_contracts.errors import AccessError
from kanjo_contracts.jobs.add_dataset import AddDataset
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.jobs.monitor import Monitor
from kanjo_contracts.jobs.next_to_label import NextToLabel
from kanjo_contracts.jobs.predict import Predict
from kanjo_contracts.names import Reference
from kanjo_contracts.records import JobRecord
from kanjo_contracts.tokens import SCOPES, Token

Own = Literal["job", "predictions"]


class MustOwn(NamedTuple):
    """A request is allowed only if the token submitted this job."""

    job_id: int
    asks_for: Own


@dataclass(frozen=True)
class Rule:
    scopes: str
    """Alternatives with `|` between them, each of one scope or of several joined by `+`."""
    subject: Literal["service", "model", "caller"] = "service"
    """A token that is limited to a model may ask only about that model, or about its own things."""
    own: Own | None = None
    """What the route shows of a job. A token may see that of its own jobs without the scopes."""


_ANY = "|".join(SCOPES)
_JOB, _MODEL = "/v1/jobs/{job_id}", "/v1/models/{model}"
_OWN_RESULTS = "predictions", "predictions.{format}", "table", "shares"
_RESULTS = "metrics", "trials", "changes", "report", "plots/{name}.{format}"

_ROUTES: dict[Rule, Iterable[str]] = {
    Rule(_ANY, "caller"): ["GET /openapi.json", "GET /docs", "POST /sign-out"],
    # Predicting, and other jobs. `check_spec` has the rest of the rule for submitting.
    Rule("predict", "model"): [f"POST {_MODEL}/predict"],
    Rule("predict|read|write", "model"): [f"GET {_MODEL}/columns"],
    Rule("predict|write", "caller"): ["POST /v1/jobs"],
    Rule("predict|read|write", "caller"): ["GET /v1/jobs"],
    Rule("read", own="job"): [f"GET {_JOB}", f"GET {_JOB}/obstacle"],
    Rule("write", own="job"): [f"DELETE {_JOB}"],
    # These answer with the job, so another's must be one that the token may see.
    Rule("read+write", own="job"): [f"POST {_JOB}/cancel", f"POST {_JOB}/retry"],
    Rule("read", own="predictions"): [f"GET {_JOB}/{name}" for name in _OWN_RESULTS],
    # Feedback. An audit shows texts that others sent.
    Rule("feedback", "model"): [f"POST {_MODEL}/feedback"],
    Rule("feedback+read", "model"): [f"POST {_MODEL}/audit", f"POST {_MODEL}/audit.{{format}}"],
    Rule("feedback+read"): [
        "POST /models/{name}/feedback",
        "GET /label/audit/{name}",
        "POST /label/audit/{name}",
    ],
    # Reading
    Rule("read", "model"): [
        f"GET {_MODEL}",
        *(f"GET {_MODEL}/{name}" for name in ("weights", "aliases", "verdicts", "monitoring", "file")),
    ],
    Rule("read"): [
        *(f"GET {_JOB}/{name}" for name in _RESULTS),
        *(
            f"GET /v1/{name}"
            for name in ("datasets", "models", "aliases", "verdicts", "schedules", "follows")
        ),
        *("GET /v1/datasets/{name}", "GET /v1/datasets/{name}/suspects", "GET /v1/follows/{name}"),
        *("GET /v1/status", "GET /metrics"),
        # The dashboard
        *("GET /", "GET /live.js", "GET /jobs", "GET /jobs/{job_id}", "GET /new/{kind}", "GET /upload"),
        *("GET /datasets", "GET /datasets/{name}", "GET /datasets/{name}/rows", "GET /try"),
        *("GET /models", "GET /models/{name}", "GET /production", "GET /production/{name}"),
        *("GET /label", "GET /label/{kind}/{name}/answers.xlsx"),
    ],
    # Writing
    Rule("write", "model"): [f"DELETE {_MODEL}", f"DELETE {_MODEL}/feedback", f"DELETE {_MODEL}/alias"],
    Rule("write"): [
        *("POST /v1/datasets/{name}", "DELETE /v1/datasets/{name}", "POST /v1/models"),
        *("DELETE /v1/jobs", "DELETE /v1/served", "POST /v1/forget", "POST /v1/datasets/{name}/input"),
        *("POST /v1/schedules", "POST /v1/follows", "DELETE /v1/follows/{name}"),
        *(f"POST /v1/follows/{{name}}/{action}" for action in ("pause", "resume", "relabel")),
    ],
    # A schedule's spec may hold texts, and the dashboard shows what it has changed.
    Rule("read+write"): [
        *(
            "POST /v1/schedules/{name}/pause",
            "POST /v1/schedules/{name}/resume",
            "DELETE /v1/schedules/{name}",
        ),
        *("POST /jobs/{job_id}/cancel", "POST /jobs/{job_id}/retry", "POST /new/{kind}", "POST /upload"),
        *("POST /models/{name}/cross-validate", "GET /forget", "POST /forget"),
        *(f"{method} /label/{kind}/{{name}}" for method in ("GET", "POST") for kind in ("rows", "suspects")),
        *("POST /follows/{name}/{action}", "POST /schedules/{name}/{action}"),
    ],
    Rule("predict+read"): ["POST /try"],
}
_RULES = [
    (method, compile_path(path)[0], rule)
    for rule, routes in _ROUTES.items()
    for method, path in map(str.split, routes)
]

_ON_ONE_MODEL = ("predict", "monitor", "promote", "rollback", "retrain")


def find_rule(method: str, path: str) -> tuple[Rule, Mapping[str, str]] | None:
    """The rule for a request, and the parameters in its path."""
    for its_method, pattern, rule in _RULES:
        if its_method == method and (match := pattern.fullmatch(path)):
            return rule, match.groupdict()
    return None


def check_request(token: Token, method: str, path: str) -> MustOwn | None:
    """Refuse, allow, or return the job that must be the token's own for the request to be allowed."""
    if found := find_rule(method, path):
        return _check_rule(token, *found)
    raise AccessError(f'The token "{token.name}" cannot use this address, whatever its scopes. See /docs.')


def _check_rule(token: Token, rule: Rule, parameters: Mapping[str, str]) -> MustOwn | None:
    may_see_any_job = _has(token, rule.scopes) and not token.model
    if rule.own and _has(token, "predict|write") and not may_see_any_job:
        number = parameters["job_id"]
        is_id = number.isascii() and number.isdigit() and len(number) < 19
        return MustOwn(int(number) if is_id else 0, rule.own)
    require(token, rule.scopes)
    if rule.subject != "caller":
        _check_model(token, parameters["model"] if rule.subject == "model" else None)
    return None


def check_results(token: Token, own_job: JobRecord) -> None:
    """The predictions for a stored dataset come with its texts, even in a job of the token's own."""
    if own_job.dataset_id is not None:
        require(token, "read")
        _check_model(token, None)


def check_spec(token: Token, spec: Spec) -> None:
    """Refuse a job that the token may not submit."""
    require(token, _scopes_to_submit(spec))
    names_a_dataset = spec.dataset_name or getattr(spec, "if_better", None)
    _check_model(token, dict(spec)["model"] if spec.kind in _ON_ONE_MODEL and not names_a_dataset else None)


def _scopes_to_submit(spec: Spec) -> str:
    match spec:
        case Predict():
            return "predict+read" if spec.texts is None else "predict"
        case AddDataset(rows=None) | Monitor() | NextToLabel():
            # Their results show stored texts, or words of them.
            return "read+write"
    # If a cell of that column is not a time, the job's error quotes it.
    return "read+write" if getattr(spec, "time_by", None) else "write"


def _has(token: Token, scopes: str) -> bool:
    return any(set(needed.split("+")) <= set(token.scopes) for needed in scopes.split("|"))


def require(token: Token, scopes: str) -> None:
    if not _has(token, scopes):
        needed = scopes.replace("+", " and ").replace("|", " or ")
        raise AccessError(
            f'This needs a token with {needed}, and "{token.name}" has {", ".join(token.scopes)}.'
        )


def _check_model(token: Token, model: str | None) -> None:
    """None stands for anything that is not one model's, such as a dataset."""
    if token.model and (model is None or Reference.parse(model).name != token.model):
        raise AccessError(f'The token "{token.name}" is only for the model {token.model}. Use another token.')
