"""A week of tuning, correcting, promoting and rolling back, on real Redis and PostgreSQL."""

import csv

from tests.decisions.samples import reviews, train_on
from tests.processes import Command


def test_a_week_from_import_to_rollback(deployed, name):
    k, labels = deployed, ("bad", "good", "mixed")
    rows = reviews(600, labels=labels, clarity=0.7)
    truth = {row["id"]: row["label"] for row in rows}
    # A careless week of labelling has called many mixed reviews good.
    for row in [row for row in rows if row["label"] == "mixed"][::3]:
        row["label"] = "good"
    k.add_dataset(name, rows)
    holdout = str(k.add_dataset(f"{name}-holdout", reviews(1_000, seed=1, labels=labels, clarity=0.7)))

    tuned = k.tune(name, trials=6).result()
    assert k.promote(tuned.reference).result().version == 1
    texts = ["1good 2good 3good", "4bad 5bad 6bad"]
    monday = k.predict(name, texts, explain=True).result()
    assert [(each.label, each.explanation.label) for each in monday] == [("good", "good"), ("bad", "bad")]

    k.cross_validate(name, recipe=tuned.recipe).result()
    corrections = {each.id: truth[each.id] for each in k.suspects(name, top=150)}
    assert k.correct(name, corrections).result().corrected > 30

    retrained = k.train(name, recipe=tuned.recipe, precision=0.95).result()
    assert k.model(name).version == 1
    assert k.compare(retrained.reference, f"{name}@live", holdout).result().verdict == "better"
    assert k.promote(retrained.reference, if_better=holdout).result().promoted
    live = k.evaluate(name, holdout).result()
    assert live.accuracy / live.coverage > 0.935

    assert k.rollback(name).result().version == 1
    assert k.predict(name, texts, explain=True).result() == monday
    moves = [(move.action, move.version) for move in k.alias_history(name)]
    assert moves == [("promote", 1), ("promote", 2), ("rollback", 1)]


def test_the_same_decisions_from_the_command_line(deployed, name, tmp_path):
    settings = deployed.service.settings
    kanjo = Command(tmp_path, database_url=settings.database_url, redis_url=settings.redis_url)
    rows = reviews(400)
    rows[7] |= {"id": "-x7", "label": {"good": "bad", "bad": "good"}[rows[7]["label"]]}
    deployed.add_dataset(name, rows)
    deployed.add_dataset(f"{name}-holdout", reviews(300, seed=1))

    assert "rows that the search never saw" in kanjo("tune", name, "--trials", 2).stdout
    kanjo("suspects", name, "--top", 1, "-o", "suspects.csv")
    with (tmp_path / "suspects.csv").open(encoding="utf-8-sig") as file:
        (suspect,) = csv.DictReader(file)
    assert suspect["id"] == "'-x7"
    (tmp_path / "fixed.csv").write_text(f"id,label\n{suspect['id']},{suspect['suggested']}\n")
    assert kanjo.json("correct", name, "r0-8=", "--file", "fixed.csv")["corrected"] == 2

    assert "For a precision of 90%" in kanjo("train", name, "--like", name, "--precision", 0.9).stdout
    train_on(deployed, name, reviews(10))
    assert "would drop the target" in kanjo("promote", name, check=False).stderr
    refused = kanjo("promote", name, "--if-better", f"{name}-holdout", "--drop-target").stdout
    assert f"Not promoted: {name}@live points at version 2." in refused
    deployed.promote(name, drop_target=True).result()
    assert kanjo("rollback", name).stdout == f"{name}@live points at version 2, and was at 3.\n"
