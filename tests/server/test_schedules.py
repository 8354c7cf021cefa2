"""Schedules and verdicts over HTTP, in the dashboard and in the command."""

import json

from tests.processes import Command


def test_a_schedule_is_added_paused_and_removed_through_every_door(deployed_site, tmp_path):
    site, spec = deployed_site, {"kind": "evaluate", "model": "sentiment", "dataset": "held-out"}
    new = {"name": "毎週", "spec": spec, "every": "1w", "starting": "2100-01-04"}
    assert site.http.post("/v1/schedules", json=new | {"every": "often"}).status_code == 422
    added = site.http.post("/v1/schedules", json=new)
    assert (added.status_code, added.json()["next_run_at"]) == (201, "2100-01-04T00:00:00+00:00")

    kanjo = Command(tmp_path, database_url=site.settings["database_url"])
    again = kanjo.json(
        "schedule", "add", "毎週", json.dumps(spec), "--every", "1w", "--starting", "2100-01-04"
    )
    assert again == added.json()
    assert site.http.post("/schedules/毎週/pause").status_code == 303
    assert site.page("/schedules").tables["schedules"][1][:4] == [
        "毎週",
        "evaluate sentiment held-out",
        "1w",
        "paused",
    ]
    assert "paused" in kanjo("schedule", "list").stdout
    assert site.http.post("/v1/schedules/毎週/resume").json() == added.json()
    assert site.http.delete("/v1/schedules/毎週").status_code == 200
    assert site.get("/v1/schedules") == []


def test_a_promotions_verdict_is_served_and_shown(each_site):
    (verdict,) = each_site.get("/v1/models/sentiment/verdicts")
    assert (verdict["verdict"], verdict["job_id"]) == ("better", each_site.jobs["promotion"])
    shown = each_site.page("/models/sentiment").tables["verdicts"][1]
    assert shown[:3] == ["sentiment:2", "promoted to @live", verdict["reason"]]
