"""Named tokens: every route against every scope, and what a token sees of other tokens' things."""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import httpx
import pytest

import kanjo
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.tokens import SCOPES
from kanjo_server import dashboard
from tests.processes import EXAMPLES, Command

# Each route, after the scopes that open it: p(redict), f(eedback), r(ead) and w(rite). `pr` is both together,
# `p,r` is either, and `-` is none. A token that is limited to a model may use the routes with a `*`.
TABLE = """
p,f,r,w* GET /openapi.json | GET /docs | POST /sign-out
p*       POST /v1/models/{name}/predict
p,r,w*   GET /v1/models/{name}/columns | GET /v1/jobs
p,w*     POST /v1/jobs
f*       POST /v1/models/{name}/feedback
fr*      POST /v1/models/{name}/audit | POST /v1/models/{name}/audit.{format}
fr       POST /models/{name}/feedback | GET /label/audit/{name} | POST /label/audit/{name}
r*       GET /v1/models/{name} | GET /v1/models/{name}/weights | GET /v1/models/{name}/aliases
r*       GET /v1/models/{name}/verdicts | GET /v1/models/{name}/monitoring | GET /v1/models/{name}/file
r        GET /v1/jobs/{job_id} | GET /v1/jobs/{job_id}/predictions
r        GET /v1/jobs/{job_id}/predictions.{format} | GET /v1/jobs/{job_id}/obstacle | GET /metrics
r        GET /v1/jobs/{job_id}/table | GET /v1/jobs/{job_id}/shares | GET /v1/jobs/{job_id}/metrics
r        GET /v1/jobs/{job_id}/trials | GET /v1/jobs/{job_id}/changes | GET /v1/jobs/{job_id}/report
r        GET /v1/jobs/{job_id}/plots/{name}.{format} | GET /v1/status
r        GET /v1/datasets | GET /v1/datasets/{name} | GET /v1/datasets/{name}/suspects | GET /v1/models
r        GET /v1/aliases | GET /v1/verdicts | GET /v1/schedules | GET /v1/follows | GET /v1/follows/{name}
r        GET / | GET /live.js | GET /jobs | GET /jobs/{job_id} | GET /new/{kind} | GET /upload | GET /try
r        GET /datasets | GET /datasets/{name} | GET /datasets/{name}/rows | GET /models | GET /models/{name}
r        GET /production | GET /production/{name} | GET /label | GET /label/{kind}/{name}/answers.xlsx
pr       POST /try
w*       DELETE /v1/models/{name} | DELETE /v1/models/{name}/alias | DELETE /v1/models/{name}/feedback
w        DELETE /v1/jobs/{job_id} | DELETE /v1/jobs | DELETE /v1/served | POST /v1/forget
w        POST /v1/datasets/{name}/input
rw       GET /forget | POST /forget
w        POST /v1/datasets/{name} | DELETE /v1/datasets/{name} | POST /v1/models | POST /v1/schedules
w        POST /v1/follows | DELETE /v1/follows/{name} | POST /v1/follows/{name}/pause
w        POST /v1/follows/{name}/resume | POST /v1/follows/{name}/relabel
rw       POST /v1/jobs/{job_id}/cancel | POST /v1/jobs/{job_id}/retry | DELETE /v1/schedules/{name}
rw       POST /v1/schedules/{name}/pause | POST /v1/schedules/{name}/resume
rw       POST /jobs/{job_id}/cancel | POST /jobs/{job_id}/retry | POST /new/{kind} | POST /upload
rw       POST /models/{name}/cross-validate | POST /follows/{name}/{action} | POST /schedules/{name}/{action}
rw       GET /label/{kind}/{name} | POST /label/{kind}/{name}
-        GET /v1/tokens | POST /v1/tokens | DELETE /v1/tokens/{name} | GET /v1/a-route-that-comes-later
"""
OPENED_BY = {
    route: line.split()[0]
    for line in TABLE.strip().splitlines()
    for route in line.split(None, 1)[1].split(" | ")
}
OPEN = {"GET /healthz", "GET /sign-in", "POST /sign-in"}


@pytest.fixture
def holder(over_http, name):
    """Makes a token, and gives a client that holds it."""
    clients = []

    def make(*scopes, model=None):
        secret = over_http.create_token(f"{name}-{len(clients)}", scopes, model=model)
        clients.append(kanjo.connect(over_http.url, token=secret))
        clients[-1].secret = secret
        return clients[-1]

    yield make
    for client in clients:
        client.close()


def visitor(url, secret=None):
    return httpx.Client(base_url=url, headers={"Authorization": f"Bearer {secret}"} if secret else {})


def test_the_table_has_every_route(over_http, holder):
    with visitor(over_http.url, holder("read").secret) as http:
        paths = http.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    for module in iter_modules(dashboard.__path__):
        router = getattr(import_module(f"{dashboard.__name__}.{module.name}"), "router", None)
        routes |= {
            f"{method} {route.path}"
            for route in (router.routes if router else ())
            for method in route.methods
        }
    assert routes - OPEN <= OPENED_BY.keys()
    assert len(routes) > 80


@pytest.mark.parametrize(
    ("held", "model"),
    [
        *((each, None) for each in ["p", "f", "r", "w", "pr", "fr", "rw", "pfw"]),
        ("pfrw", "absent"),
        ("pfrw", "other"),
    ],
)
def test_every_route_against_every_scope(over_http, holder, held, model):
    token = holder(*(scope for scope in SCOPES if scope[0] in held), model=model)
    # No request changes anything: the names are of nothing, and the job that made a model cannot be deleted.
    job_id = over_http.model("sentiment").job_id
    values = {"name": "absent", "job_id": job_id, "format": "csv", "kind": "rows", "action": "pause"}
    allowed, expected = set(), set()
    with visitor(over_http.url, token.secret) as http:
        for route, opened_by in OPENED_BY.items():
            method, path = route.format(**values).split()
            answer = http.request(method, path, params={"positive": "no such label"})
            assert answer.status_code not in (401, 500), route
            if answer.status_code != 403 and f"There is no job {job_id}" not in answer.text:
                allowed.add(route)
            has_scopes = any(set(needed) <= set(held) for needed in opened_by.rstrip("*").split(","))
            suits_its_model = opened_by.endswith("*") and (model == "absent" or "{name}" not in route)
            if has_scopes and (model is None or suits_its_model):
                expected.add(route)
    assert allowed == expected


SPECS = {
    "add_dataset": {"name": "absent", "source": "absent", "table": "absent", "time_limit": 1e-6},
    "compare": {"model": "absent", "against": "absent", "dataset": "absent"},
    "correct": {"dataset": "absent", "labels": {"1": "a"}},
    "evaluate": {"model": "absent", "dataset": "absent"},
    "from_weights": {"name": "absent", "labels": ["a", "b"], "weights": {"x": [1]}, "recipe": "absent"},
    "predict": {"model": "absent", "texts": ["great"]},
    **{kind: {"dataset": "absent"} for kind in ("cross_validate", "next_to_label", "train", "tune")},
    **{kind: {"model": "absent"} for kind in ("monitor", "promote", "retrain", "rollback")},
}


def submittable(client):
    kinds = set(KINDS)
    for kind in KINDS:
        try:
            client.submit({"kind": kind, **SPECS[kind]})
        except kanjo.AccessError:
            kinds.remove(kind)
        except (kanjo.NotFoundError, kanjo.InputError):
            pass
    return kinds


def test_every_kind_of_job_against_the_scopes(holder):
    assert submittable(holder("predict")) == {"predict"}
    assert submittable(holder("write")) == set(KINDS) - {"predict", "add_dataset", "next_to_label", "monitor"}
    assert submittable(holder("read", "write")) == set(KINDS) - {"predict"}
    assert submittable(holder(*SCOPES, model="absent")) == {
        "predict",
        "monitor",
        "promote",
        "retrain",
        "rollback",
    }
    assert submittable(holder(*SCOPES, model="other")) == set()


def test_no_token_reaches_stored_texts_without_read(holder):
    with pytest.raises(kanjo.AccessError, match="needs a token with predict and read"):
        holder("predict").predict("sentiment", dataset="reviews")
    with pytest.raises(kanjo.AccessError, match="only for the model sentiment"):
        holder(*SCOPES, model="sentiment").predict("sentiment", dataset="reviews")
    scored = holder("write").evaluate("sentiment", "reviews")
    assert scored.result().row_count == 300
    with pytest.raises(kanjo.AccessError, match="needs a token with read"):
        next(scored.predictions().with_texts())


def test_no_jobs_error_shows_a_stored_cell_to_a_token_without_read(holder):
    with pytest.raises(kanjo.AccessError, match="read and write"):
        holder("write").cross_validate("reviews", time_by="product")


def test_a_token_for_one_model_reads_no_dataset_through_its_own_retraining(over_http, holder, name):
    over_http.add_dataset(name, kanjo.read(EXAMPLES / "reviews_en.csv"))
    over_http.train(name, recipe="multinomial-nb").result()
    limited = holder(*SCOPES, model=name)
    job = limited.retrain(name).wait()
    with visitor(over_http.url, limited.secret) as http:
        assert http.get(f"/v1/jobs/{job.id}/table").status_code == 403


def test_a_token_for_one_model_lists_its_history_and_no_others(over_http, holder, name):
    over_http.train("reviews", name).result()
    over_http.promote(name).result()
    limited = holder("read", model=name)
    assert (limited.alias_history(name), limited.verdicts(name)) == (over_http.alias_history(name), [])
    for other in ("sentiment", None):
        with pytest.raises(kanjo.AccessError):
            limited.alias_history(other)


def test_a_missing_name_suggests_others_only_to_a_token_that_can_list_them(holder):
    for ask in (
        lambda: holder("predict").classify("absent", ["great"]),
        lambda: holder(*SCOPES, model="absent").predict("absent", ["great"]),
        lambda: holder("write").train("absent"),
    ):
        with pytest.raises(kanjo.NotFoundError, match=r'^There is no \w+ "absent". Check the name.$'):
            ask()
    with pytest.raises(kanjo.NotFoundError, match="Choose one of"):
        holder("read").model("absent")


def test_a_schedule_or_an_upload_submits_no_job_that_the_token_could_not(over_http, holder, name):
    for spec in (SPECS["predict"] | {"kind": "predict"}, SPECS["add_dataset"] | {"kind": "add_dataset"}):
        with pytest.raises(kanjo.AccessError):
            holder("write").schedule(name, spec, every="1d", starting="2099-01-01")
    with visitor(over_http.url, holder("read", "write").secret) as http:
        form = {"data": {"model": "absent", "store": ""}, "files": {"file": ("a.csv", b"text\ngreat\n")}}
        assert http.post("/upload", **form).status_code == 403


def test_a_predict_token_sees_its_own_jobs_alone_and_has_its_own_keys(over_http, holder, name):
    shop, blog = holder("predict", model="sentiment"), holder("predict")
    ours, theirs, admins = (
        client.predict("sentiment:1", [text], idempotency_key=name)
        for client, text in [(shop, "love it"), (blog, "it broke"), (over_http, "fine")]
    )
    assert shop.predict("sentiment:1", ["love it"], idempotency_key=name).id == ours.id
    assert over_http.direct.predict("sentiment:1", ["fine"], idempotency_key=name).id == admins.id
    assert [job.id for job in shop.jobs()] == [ours.id]
    assert [row["text"] for row in shop.job(ours.id).wait().predictions().with_texts()] == ["love it"]
    assert shop.classify("sentiment:1", ["love it"])[0].label == ours.result()[0].label == "positive"
    with pytest.raises(kanjo.NotFoundError, match=f"There is no job {theirs.id}"):
        shop.job(theirs.id)
    rows = over_http.sql("SELECT submitted_by FROM jobs WHERE idempotency_key = ? ORDER BY id", [name])
    assert [row["submitted_by"] for row in rows] == [f"{name}-0", f"{name}-1", "KANJO_API_TOKEN"]


def test_a_revoked_token_and_its_sessions_stop_at_once_and_its_name_starts_afresh(each_site, name):
    with kanjo.connect(each_site.url, token=each_site.token) as admin:
        secret = admin.create_token(name, ["predict", "read"])
        with kanjo.connect(each_site.url, token=secret) as app, each_site.visitor() as browser:
            first = app.predict("sentiment", ["great"], idempotency_key="1").wait()
            browser.get("/sign-in", params={"token": secret})
            assert name in browser.get("/jobs").text
            assert browser.post("/upload", headers={"Origin": each_site.url}).status_code == 403
            with pytest.raises(kanjo.ConflictError, match="Revoke it"):
                admin.create_token(name, "read")
            assert admin.revoke_token(name).revoked_at
            with pytest.raises(kanjo.AccessError, match="revoked"):
                app.models()
            assert browser.get("/jobs").status_code == 401
        with kanjo.connect(each_site.url, token=admin.create_token(name, "predict")) as successor:
            assert successor.jobs() == []
            assert successor.predict("sentiment", ["other"], idempotency_key="1").wait().id != first.id


def test_the_command_prints_a_token_that_is_stored_only_as_a_hash(tmp_path):
    kanjo_ = Command(tmp_path)
    secret = kanjo_("token", "create", "shop", "--scope", "predict", "--model", "sentiment").stdout.strip()
    assert re.fullmatch(r"kanjo_[\w-]{43}", secret)
    assert re.search(r"shop +predict +sentiment", listed := kanjo_("token", "list").stdout)
    assert secret not in listed
    assert not any(secret.encode() in file.read_bytes() for file in Path(tmp_path).glob("kanjo.db*"))
    assert '"predict", "feedback", "read" or "write"' in kanjo_.refusal(
        "token", "create", "x", "--scope", "all"
    )
    assert "no token" in kanjo_.refusal("token", "revoke", "blog")
