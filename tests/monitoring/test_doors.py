"""Feedback, audits and monitoring through the command and the inbox."""

import csv
import json

import redis

from tests.monitoring.samples import reviews
from tests.processes import Command
from tests.waiting import eventually


def test_the_commands_draw_an_audit_take_it_back_and_monitor(deployed, name, exported, tmp_path):
    deployed.import_model(exported, name)
    given = deployed.classify(name, ["great, I love it", "terrible waste"] * 10)
    settings = deployed.service.settings
    command = Command(tmp_path, database_url=settings.database_url, redis_url=settings.redis_url)
    assert "drew 20 of 20" in command("audit", name, 50, "-o", "audit.csv").stderr

    with (tmp_path / "audit.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [[row["id"], "Positive"] for row in csv.DictReader(file)]
    with (tmp_path / "back.csv").open("w", encoding="cp932", newline="") as file:
        csv.writer(file).writerows([["番号", "正解"], *rows])
    assert command.json("feedback", name, "--file", "back.csv", "--encoding", "cp932")["recorded"] == 20
    assert '"nobody"' in command.refusal("feedback", name, f"{rows[0][0]}=", "nobody=positive")
    share = [each.label for each in given].count("positive") / 20
    assert f"Accuracy: {share:.1%}." in command("monitor", name, "--days", 1).stdout


def test_the_inbox_answers_feedback_and_audits_without_a_job_and_retrains_on_them(deployed, name, exported):
    deployed.import_model(exported, name)
    deployed.classify(name, reviews(5, "inbox"))

    def ask(**message):
        with redis.Redis.from_url(deployed.service.settings.redis_url) as queue:
            queue.lpush(
                "kanjo:inbox", json.dumps({"model": name, "reply_to": f"kanjo:reply:{name}", **message})
            )
            return json.loads(eventually(lambda: queue.blpop(f"kanjo:reply:{name}", 1))[1])

    (row,) = ask(kind="audit", n=1)["result"]["rows"]
    reply = ask(kind="feedback", labels={row["id"]: "negative"})
    assert (reply["id"], reply["state"], reply["result"]["recorded"]) == (None, "succeeded", 1)
    refused = ask(kind="feedback", labels={row["id"]: "positive", "nobody": "positive"})
    assert (refused["state"], '"nobody"' in refused["error"]) == ("failed", True)
    assert "labels" in ask(kind="feedback", label={})["error"]
    assert deployed.sql("SELECT text, label FROM feedback WHERE name = ?", [name]) == [
        {"text": row["text"], "label": "negative"}
    ]
    deployed.add_dataset(name, reviews(10, "train"))
    reply = ask(kind="retrain", dataset=name)
    used = reply["result"]["feedback"]
    assert (used["added"] + used["held_out"], reply["result"]["model"]["version"]) == (1, 2)
