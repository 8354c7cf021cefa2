"""What the dashboard's pages say, and what its forms do."""

import os
import signal

import pytest

from kanjo_contracts.cures import by_fields
from kanjo_server.report.phrases import Phrases
from tests import warm
from tests.server.sites import Page, Site
from tests.servers import eventually

AS_A_BROWSER = {"Accept": "text/html"}


def listed(site, **search):
    ids = (attributes.get("id", "") for _, attributes in site.page("/jobs", **search).tags)
    return [int(id.removeprefix("job-")) for id in ids if id.startswith("job-")]


def test_jobs_are_found_by_kind_dataset_model_and_words(each_site):
    jobs = each_site.jobs
    assert listed(each_site, kind="cross_validate", dataset="商品") == [jobs["japanese folds"]]
    assert jobs["awkward model"] in listed(each_site, model="awkward")
    assert jobs["folds"] not in listed(each_site, model="awkward")
    assert jobs["search"] in listed(each_site, q="TUNED tune")
    assert listed(each_site, q="%\0") == []
    assert listed(each_site, after=2, before=5) == [4, 3]
    page = each_site.page("/jobs", before=1)
    assert "There are no older jobs" in page.text
    assert any(attributes.get("href") == "/jobs?after=0" for _, attributes in page.tags)


def test_a_chosen_label_shows_what_it_is_taken_for_and_only_its_own_mistakes(each_site, sql):
    job = each_site.jobs["many folds"]
    query = "SELECT actual FROM predictions WHERE job_id = ? AND label <> actual"
    label = sql(query, [job])[0]["actual"]
    page = each_site.page(f"/jobs/{job}", positive=label)
    assert all(label in row[:2] for row in page.tables["focus"][1:])
    assert len(page.tables["mistakes"]) > 1
    assert all(label in row[1:3] for row in page.tables["mistakes"][1:])
    assert "Back to all labels" in page.text


def test_a_corrected_dataset_keeps_its_other_suspects_under_their_whole_ids(each_site, name):
    rows = [{"id": f"{n:060}", "text": f"{'ab'[n % 2] * 6} {n}", "label": "ab"[n % 2]} for n in range(60)]
    rows[0]["label"] = rows[2]["label"] = "b"
    each_site.run("add_dataset", name=name, rows=rows)
    each_site.run("cross_validate", dataset=name)
    each_site.run("correct", dataset=name, labels={rows[0]["id"]: "a"})
    suspects = each_site.page(f"/datasets/{name}").tables["suspects"][1:]
    assert [row[0].split()[0] for row in suspects] == [rows[2]["id"]]
    found = each_site.page(f"/datasets/{name}/rows", q="AAA", label="b").tables["rows"][1:]
    assert [row[0].split()[0] for row in found] == [rows[2]["id"]]


def test_a_failed_job_names_a_cure_that_http_has(site):
    spec = {"kind": "correct", "dataset": "reviews", "labels": {"en-001": "--label"}}
    job = site.http.post("/v1/jobs?wait=60", json=spec).json()
    assert 'no label "--label". Allow it with `new_labels`' in job["error"]
    assert "Allow it with new_labels" in site.page(f"/jobs/{job['id']}").text
    assert (
        by_fields("Give --no-multi-label, or run `kanjo x --label`.")
        == "Give `multi_label=false`, or run `kanjo x --label`."
    )


def test_a_form_that_is_sent_twice_makes_one_job(site, name):
    form = {"dataset": "held-out:1", "name": name, "nonce": "a", "recipe": "default", "seed": ""}
    first, second, other = (
        site.http.post("/new/train", data=form | more) for more in ({}, {}, {"seed": "1"})
    )
    assert first.headers["location"] == second.headers["location"] != other.headers["location"]


def test_an_upload_that_reads_either_way_asks_in_the_forms_own_terms(site):
    sent = {"file": ("two.csv", b"text,a,b\n" + b"".join(b"row %d,x%d,y\n" % (n, n % 2) for n in range(9)))}
    asked = Page(site.http.post("/upload", files=sent, data={"label": "c"}).text)
    assert "--" not in asked.text
    boxes = [attributes["value"] for _, attributes in asked.tags if attributes.get("name") == "label"]
    assert boxes == ["text", "a", "b", "c"]


def test_the_try_page_takes_a_bare_name_as_a_job_does(site):
    options = site.page("/try", model="sentiment").tags
    assert [attributes["value"] for _, attributes in options if "selected" in attributes] == ["sentiment:2"]


def test_an_error_page_has_the_navigation_and_no_backticks(site):
    page = Page(site.http.get("/new/nothing", headers=AS_A_BROWSER).text)
    assert "There is no such form" in page.text
    assert "nav" in dict(page.tags)


def test_a_signed_out_cookie_is_refused_by_every_server(each_site):
    with each_site.visitor() as browser, Site(**each_site.settings | {"api_token": each_site.token}) as other:
        browser.get("/sign-in", params={"token": each_site.token})
        (cookie,) = browser.cookies.values()

        def statuses():
            sites = ((site, site.url.rpartition(":")[2]) for site in (each_site, other))
            return {
                site.visitor(cookies={f"kanjo-{port}": cookie}).get("/jobs").status_code
                for site, port in sites
            }

        assert statuses() == {200}
        browser.post("/sign-out", headers={"Origin": each_site.url})
        assert statuses() == {401}


@pytest.mark.parametrize(
    "then", ["//example.org", "/\\example.org", "https://example.org", "/\t/example.org"]
)
def test_signing_in_leads_to_no_other_site(site, then):
    with site.visitor() as browser:
        assert browser.post("/sign-in", data={"token": site.token, "then": then}).headers["location"] == "/"


def test_behind_a_tls_proxy_the_cookie_is_secure_and_forms_work(site):
    proxied = {"Host": "kanjo.example", "X-Forwarded-Proto": "https"}
    with site.visitor(headers=proxied) as browser:
        cookie = browser.post("/sign-in", data={"token": site.token}).headers["set-cookie"]
        assert "secure" in cookie.lower().split("; ")
        headers = {"Cookie": cookie.partition(";")[0], "Origin": "https://kanjo.example"}
        assert browser.post("/try", data={"model": "sentiment", "text": "great"}, headers=headers).is_success


def test_a_server_restarts_its_killed_worker_unasked(tmp_path):
    with Site(database_url=f"sqlite:///{tmp_path}/kanjo.db") as site:
        (worker,) = eventually(lambda: warm.children(site.process.pid))
        os.killpg(worker.pid, signal.SIGKILL)
        eventually(lambda: {child.pid for child in warm.children(site.process.pid)} - {worker.pid})
        site.run("add_dataset", name="rows", rows=["a text"])


def test_a_japanese_feature_is_shown_in_its_usual_phrase():
    phrases = Phrases(
        ["全く使えません。", "もう使えません", "これは使えません!", "言えませんね", "Refreshing"]
    )
    assert phrases.around("えませ").parts == ("使", "えませ", "ん")
    assert [phrases.around(feature) for feature in ("refr*", "無い", "これ")] == ["refr*", "無い", "これ"]


def test_the_reference_describes_every_parameter_and_gives_each_route_an_example(site):
    document, page = site.get("/openapi.json"), site.page("/docs")
    operations = [operation for each in document["paths"].values() for operation in each.values()]
    parameters = [parameter for operation in operations for parameter in operation.get("parameters", ())]
    assert [each["name"] for each in parameters if not each["schema"].get("description")] == []
    assert page.text.count('"$KANJO_URL/') == len(operations)
    assert '"probabilities": { "positive": 0.9 }' in page.text


def test_a_model_that_nothing_has_scored_is_cross_validated_by_its_own_recipe(site, name):
    site.run("train", dataset="held-out", name=name, recipe={"preset": "nbsvm", "features": {"prefix": 3}})
    assert "Cross-validate its recipe" in site.page(f"/models/{name}").text
    site.get("/v1" + site.http.post(f"/models/{name}/cross-validate").headers["location"], wait=60)
    assert site.page(f"/models/{name}").tables["scorings"][1][0].startswith("Cross-validation")
