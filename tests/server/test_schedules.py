"""Schedules, retraining and verdicts over HTTP, in the dashboard and in the command."""

import json

import kanjo
from tests.processes import Command
from tests.retraining.loop import audited
from tests.servers import eventually


def test_a_schedule_is_added_paused_and_removed_through_every_door(deployed_site, tmp_path):
    site, spec = deployed_site, {"kind": "evaluate", "model": "sentiment", "dataset": "held-out"}
    new = {"name": "毎週", "spec": spec, "every": "1w", "starting": "2100-01-04"}
    assert site.http.post("/v1/schedules", json=new | {"every": "often"}).status_code == 422
    added = site.http.post("/v1/schedules", json=new)
    assert (added.status_code, added.json()["next_run_at"]) == (201, "2100-01-04T00:00:00+00:00")

    command = Command(tmp_path, database_url=site.settings["database_url"])
    again = command.json(
        "schedule", "add", "毎週", json.dumps(spec), "--every", "1w", "--starting", "2100-01-04"
    )
    assert again == added.json()
    assert site.http.post("/schedules/毎週/pause").status_code == 303
    assert site.page("/production").tables["schedules"][1][:4] == [
        "毎週",
        "evaluate sentiment held-out",
        "1w",
        "paused",
    ]
    assert "paused" in command("schedule", "list").stdout
    assert site.http.post("/v1/schedules/毎週/resume").json() == added.json()
    assert site.http.delete("/v1/schedules/毎週").status_code == 200
    assert site.get("/v1/schedules") == []


def test_a_promotions_verdict_is_served_and_shown(each_site):
    (verdict,) = each_site.get("/v1/models/sentiment/verdicts")
    assert (verdict["verdict"], verdict["job_id"]) == ("better", each_site.jobs["promotion"])
    shown = each_site.page("/models/sentiment").tables["verdicts"][1]
    assert shown[:3] == ["sentiment:2", "promoted to @live", verdict["reason"]]


def test_a_retraining_is_reached_through_http_the_command_and_a_schedule(deployed_site, name, tmp_path):
    site = deployed_site
    with kanjo.connect(site.settings["database_url"], site.settings["redis_url"]) as k:
        audited(k, name)
        job = site.run("retrain", model=name, promote=False)
        page = site.page(f"/jobs/{job['id']}")
        assert (job["result"]["reason"] in page.text, len(page.tables["changes"]) > 1) == (True, True)
        assert f"{job['result']['feedback']['added']} added." in site.page(f"/datasets/{name}").text

        k.schedule(name, {"kind": "retrain", "model": name}, every="1w")
        eventually(lambda: k.model(name).version == 3)
        k.remove_schedule(name)
        command = Command(tmp_path, **{url: site.settings[url] for url in ("database_url", "redis_url")})
        assert command("retrain", name).stdout.startswith("Nothing was trained. No feedback is new")
        assert [each["promoted"] for each in command.json("verdicts", name)] == [False, True]
