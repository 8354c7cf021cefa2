import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from kanjo_contracts.jobs import KINDS
from tests.decisions.samples import reviews
from tests.server.sites import Site
from tests.servers import eventually

PREDICT = {"kind": "predict", "model": "sentiment", "texts": ["great", {"id": 7, "text": "terrible"}, ""]}


def test_a_submission_is_accepted_at_once_and_can_be_waited_for(each_site):
    accepted = each_site.http.post("/v1/jobs", json=PREDICT)
    assert accepted.status_code == 202
    job = each_site.get(accepted.headers["location"], wait=60)
    assert (job["id"], job["state"]) == (accepted.json()["id"], "succeeded")
    answers = [(each["id"], each["label"]) for each in job["result"]["predictions"]]
    assert answers == [(0, "positive"), ("7", "negative"), (2, None)]


def test_a_job_that_fails_within_the_wait_is_a_200_with_its_error(site):
    spec = {"kind": "cross_validate", "dataset": "reviews", "group_by": "colour"}
    answer = site.http.post("/v1/jobs?wait=60", json=spec)
    assert (answer.status_code, answer.json()["state"]) == (200, "failed")
    assert "colour" in answer.json()["error"]
    assert answer.json()["error"] in site.page(f"/jobs/{answer.json()['id']}").text


def test_a_queued_job_outlasts_the_wait_and_can_be_cancelled_and_retried(deployed_site):
    http = deployed_site.http
    with deployed_site.paused():
        answer = http.post("/v1/jobs?wait=0.05", json=PREDICT)
        assert (answer.status_code, answer.json()["state"]) == (202, "queued")
        path = answer.headers["location"]
        assert http.get(f"{path}/predictions").status_code == 409
        assert http.post(f"{path}/cancel").json()["state"] == "cancelled"
    again = http.post(f"{path}/retry?wait=60")
    assert (again.status_code, again.json()["state"]) == (200, "succeeded")
    assert http.post(f"{again.headers['location']}/cancel").status_code == 409


def test_more_waiting_requests_than_threads_leave_the_server_free(deployed_site):
    async def crowd(path):
        options = {"headers": deployed_site.http.headers, "timeout": 30, "trust_env": False}
        async with httpx.AsyncClient(base_url=deployed_site.url, **options) as http:
            waiting = [asyncio.create_task(http.get(f"{path}?wait=120")) for _ in range(60)]
            await asyncio.sleep(0.4)
            assert (await http.get(path)).json()["state"] == "queued"
            await http.post(f"{path}/cancel")
            return {answer.json()["state"] for answer in await asyncio.gather(*waiting)}

    with deployed_site.paused():
        path = deployed_site.http.post("/v1/jobs", json=PREDICT).headers["location"]
        assert asyncio.run(crowd(path)) == {"cancelled"}


def test_a_server_that_is_stopped_tells_those_who_wait_their_jobs_id(deployed_site):
    newest = deployed_site.get("/v1/jobs", limit=1)[0]["id"]
    with Site(**deployed_site.settings) as second, deployed_site.paused(), ThreadPoolExecutor() as threads:
        waiting = threads.submit(second.http.post, "/v1/jobs?wait=120", json=PREDICT)
        eventually(lambda: deployed_site.get("/v1/jobs", limit=1)[0]["id"] > newest)
        second.process.terminate()
        assert (waiting.result().status_code, waiting.result().json()["state"]) == (202, "queued")
        assert second.process.wait(30) == 0


def test_an_idempotency_key_gives_the_first_job_and_refuses_another_spec(site, name):
    first, second = (site.http.post("/v1/jobs", json=PREDICT | {"idempotency_key": name}) for _ in range(2))
    assert first.json()["id"] == second.json()["id"]
    other = site.http.post("/v1/jobs", json=PREDICT | {"idempotency_key": name, "texts": ["other"]})
    assert other.status_code == 409


@pytest.mark.parametrize(
    ("query", "body", "status", "cause"),
    [
        ("", b"{", 422, "JSON"),
        ("", b'{"kind": "sql"}', 422, "cross_validate"),
        ("", b'{"kind": "train", "datset": "reviews"}', 422, "datset"),
        ("", b'{"kind": "train", "dataset": "missing"}', 404, "missing"),
        ("?wait=nan", b"{}", 422, "wait"),
        ("?wait=601", b"{}", 422, 'bad "wait": it is "601". Give a number of at most 600.'),
        ("", b'{"kind": "predict", "model": "m", "texts": ["a", null]}', 422, 'bad "texts[1]": it is null'),
    ],
)
def test_a_bad_submission_gets_one_line_and_makes_no_job(site, query, body, status, cause):
    before = site.get("/v1/jobs", limit=1)[0]["id"]
    answer = site.http.post(f"/v1/jobs{query}", content=body)
    (line,) = answer.json()["error"].splitlines()
    assert (answer.status_code, cause in line) == (status, True)
    assert site.get("/v1/jobs", limit=1)[0]["id"] == before


def test_a_spec_cannot_name_a_file_on_the_server(site, tmp_path):
    recipe = tmp_path / "recipe.toml"
    recipe.write_text("[features]\n")
    spec = {"kind": "train", "dataset": "reviews", "recipe": str(recipe)}
    assert site.http.post("/v1/jobs", json=spec).status_code == 422


def test_jobs_are_listed_newest_first_in_pages(each_site):
    found = each_site.get("/v1/jobs", before=6, limit=3, state="succeeded")
    assert [job["id"] for job in found] == [5, 4, 3]


def test_the_api_documents_every_kind_of_job(site):
    schemas = site.get("/openapi.json")["components"]["schemas"]
    reference = site.page("/docs").text
    for kind, spec in KINDS.items():
        described = schemas[schemas["JobSpec"]["discriminator"]["mapping"][kind].rpartition("/")[2]]
        assert described["properties"].keys() == spec.model_fields.keys()
        assert f'"kind": "{kind}"' in reference


def test_like_inherits_a_target_and_a_promotion_cannot_drop_it_unasked(site, name):
    site.run("add_dataset", name=name, rows=reviews(300))
    site.run("train", dataset=name, precision=0.8)
    site.run("promote", model=name)
    assert site.run("train", dataset=name, like=name)["result"]["target"]["target"] == 0.8
    site.run("train", dataset=name)
    refused = site.http.post("/v1/jobs?wait=240", json={"kind": "promote", "model": name}).json()
    assert "would drop the target" in refused["error"]
    assert site.run("promote", model=name, drop_target=True)["result"]["version"] == 3


def test_requests_that_arrive_together_each_get_their_own_job_or_error(each_site):
    def ask(number):
        spec = PREDICT | {"texts": [{"id": number, "text": "great"}]}
        if number % 5 == 0:
            spec["model"] = "missing"
        answer = each_site.http.post("/v1/jobs?wait=60", json=spec)
        return answer.json()["result"]["predictions"][0]["id"] if answer.is_success else answer.status_code

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, range(80))) == [str(n) if n % 5 else 404 for n in range(80)]


def test_rows_to_label_come_as_json_and_in_the_report(each_site):
    job = each_site.jobs["rows to label"]
    rows = each_site.get(f"/v1/jobs/{job}")["result"]["rows"]
    assert sorted(row["id"] for row in rows) == ["0", "1", "2"]
    shown = each_site.page(f"/jobs/{job}").tables["description"][1:]
    assert [line[:2] for line in shown] == [[row["id"], row["suggested"]] for row in rows]
