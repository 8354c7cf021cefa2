"""Figures say what they mean, in Python, the command, the report, the list of jobs, HTTP and SQL."""

import re
from dataclasses import dataclass
from typing import Any

import pytest
from sklearn import metrics

import kanjo
from kanjo_contracts.jobs import KINDS
from tests.decisions.samples import reviews
from tests.processes import Command
from tests.server.sites import Page


@dataclass
class Shown:
    """One job, as each door shows it."""

    id: int
    json: dict
    result: Any
    report: Page
    headline: str

    @property
    def lines(self):
        return [line for line in self.result.describe() if isinstance(line, str)]

    def remarks_everywhere(self, sentence):
        return sentence in self.json["remarks"] and sentence in self.lines and sentence in self.report.text


def show(site, kind, **fields):
    job = site.run(kind, **fields)
    listed = site.page("/jobs", before=job["id"] + 1).tables["jobs"][1]
    result = KINDS[kind].result.model_validate(job["result"])
    return Shown(job["id"], job["result"], result, site.page(f"/jobs/{job['id']}"), listed[3])


def add(site, name, rows):
    site.http.post(f"/v1/datasets/{name}", json=rows).raise_for_status()
    return name


def train(site, name, rows, **options):
    return f"{name}:{site.run('train', dataset=add(site, name, rows), **options)['result']['version']}"


def test_macro_f1_and_the_weakest_labels_leave_out_labels_without_rows(each_site, sql, name):
    labels = [f"l{number:02}" for number in range(30)]
    model = train(each_site, name, reviews(3_000, labels=labels))
    mislabelled = [row | {"label": labels[0]} for row in reviews(30, seed=2, labels=labels)]
    test = add(each_site, f"{name}-test", reviews(270, seed=1, labels=labels[:4]) + mislabelled)
    shown = show(each_site, "evaluate", model=model, dataset=test)

    rows = sql(f"SELECT actual, coalesce(label, '') AS label FROM predictions WHERE job_id = {shown.id}")
    actual, given = ([row[key] for row in rows] for key in ("actual", "label"))
    assert len({*given}) > 10
    expected = metrics.f1_score(actual, given, labels=labels[:4], average="macro")
    (stored,) = sql(f"SELECT * FROM fold_metrics WHERE job_id = {shown.id}")
    for figures in (stored, shown.json, each_site.get(f"/v1/jobs/{shown.id}/metrics")):
        assert (figures["macro_f1"], figures["label_count"]) == (pytest.approx(expected), 4)
    assert f"Macro-F1 {expected:.4f} over 4 labels with rows" in "".join(shown.lines)
    assert f"{expected:.3f}over 4 labels with rows" in shown.report.text
    (table,) = (block for block in shown.result.describe() if not isinstance(block, str))
    for listed in (table.rows, shown.report.tables["classes"][1:], shown.report.tables["confusion"][1:]):
        assert sorted(row[0] for row in listed) == labels[:4]
    assert sum(int(cell or 0) for row in shown.report.tables["confusion"][1:] for cell in row[1:]) == 300
    assert shown.json["remarks"] == []


def test_a_model_that_abstains_leads_with_its_answers(each_site, sql, name):
    model = train(each_site, name, reviews(1_000, clarity=0.45), precision=0.97)
    test = add(each_site, f"{name}-test", reviews(1_000, seed=1, clarity=0.45))
    shown = show(each_site, "evaluate", model=model, dataset=test)

    rows = sql(f"SELECT actual, label FROM predictions WHERE job_id = {shown.id} AND label IS NOT NULL")
    right, answered = sum(row["label"] == row["actual"] for row in rows) / len(rows), len(rows) / 1_000
    assert shown.result.accuracy < shown.result.majority_baseline < right
    (stored,) = sql(f"SELECT answered_accuracy FROM fold_metrics WHERE job_id = {shown.id}")
    assert [stored["answered_accuracy"], shown.json["answered_accuracy"]] == pytest.approx([right] * 2)
    assert (shown.json["beats_baseline"], shown.json["remarks"]) == (True, [])
    sentence = f"{right:.1%} of the rows that it answers, and it answers {answered:.1%}"
    assert shown.lines[0].startswith(f"Right on {sentence}")
    assert f"Right when it answers{right:.1%} Answered{answered:.1%}" in shown.report.text
    assert "Accuracy" not in shown.report.text
    assert shown.headline == f"{right:.1%} right on the {answered:.1%} answered"
    assert each_site.page(f"/models/{model}").tables["scorings"][-1][3:5] == [
        f"{right:.1%}",
        f"{answered:.1%}",
    ]

    strict = show(each_site, "compare", model=model, against=model, dataset=test, thresholds=True)
    assert strict.json["coverage"] == answered
    assert f"{model} is right on {sentence}" in strict.report.text


def test_the_folds_of_a_recipe_that_abstains_lead_with_its_answers_too(site, name):
    unknown = [{"text": chr(0x4E00 + number), "label": "good"} for number in range(100)]
    shown = show(site, "cross_validate", dataset=add(site, name, reviews(300) + unknown))
    assert shown.result.coverage == pytest.approx(0.75, abs=0.02)
    printed, page = next(shown.result.describe()), shown.report.tables["folds"]
    assert printed.columns[2:4] == page[0][2:4] == ["right when it answers", "answered"]
    assert [row[2] for row in page[1:]] == [f"{f.accuracy / f.coverage:.3f}" for f in shown.result.folds]
    assert "right when it answers" in site.http.get(f"/v1/jobs/{shown.id}/plots/folds.svg").text


def test_a_model_that_learnt_nothing_says_so_and_speaks_of_the_rarer_label(site, name, tmp_path):
    rows = reviews(600, labels=("fraud", "ok"), weights=(3, 97))
    add(site, name, [row | {"text": f"payment number {row['id']}"} for row in rows])
    shown = show(site, "cross_validate", dataset=name, recipe="logistic")
    assert (shown.json["never_given"], shown.json["beats_baseline"]) == (["fraud"], False)
    sentences = (
        'In accuracy, the model does no better than the baseline of always answering "ok".',
        "The model never gives these labels, although rows have them: fraud.",
    )
    printed = Command(tmp_path, **site.settings)("cv", name, "--recipe", "logistic").stdout
    assert all(shown.remarks_everywhere(each) and each in printed for each in sentences)
    assert shown.headline.endswith("no better than the baseline, never gives fraud")
    assert re.search(r"average precision +ROC area +rows\n[- ]+\nfraud \(positive\)", printed)
    assert "Precision and recall by thresholdfraud" in shown.report.text


def test_a_lead_over_the_baseline_that_luck_explains_is_no_lead(site, name):
    rows = [{"text": "good" if n < 52 else "bad", "label": "a"} for n in range(100)]
    rows += [{"text": "bad" if n < 52 else "good", "label": "b"} for n in range(100)]
    site.run("from_weights", name=name, labels=["a", "b"], weights={"good": [-1], "bad": [1]})
    shown = show(site, "evaluate", model=name, dataset=add(site, name, rows))
    assert (shown.result.accuracy, shown.result.majority_baseline) == (0.52, 0.5)
    assert 'always answering "a", beyond what luck explains.' in shown.report.text


def test_a_cross_validation_names_no_model_as_its_own(site):
    text = site.page(f"/jobs/{site.jobs['folds']}").text
    header, _, rest = text.partition("Baseline")
    assert "dataset reviews:1" in header
    assert "· model" not in header
    assert "This job did not score" in rest


def test_the_p_value_is_that_of_whichever_model_leads(each_site, sql, name):
    weak, strong = (train(each_site, name, reviews(count, seed=count)) for count in (30, 600))
    test = add(each_site, f"{name}-test", reviews(400, seed=2))
    worse = show(each_site, "compare", model=weak, against=strong, dataset=test)
    better = show(each_site, "compare", model=strong, against=weak, dataset=test)
    assert (worse.result.verdict, better.result.verdict) == ("worse", "better")
    stored = [row["p_value"] for row in sql(f"SELECT p_value FROM comparisons WHERE job_id = {worse.id}")]
    assert stored == [worse.json["p_value"]] * 2 == [better.json["p_value"]] * 2
    assert 0 < stored[0] < 0.001
    assert "p-value< 0.001" in worse.report.text
    assert next(worse.result.describe()).rows[0][-1] == "< 0.001"


@pytest.mark.parametrize("fault", ["trained on", "other labels", "both"])
def test_a_comparison_without_evidence_says_why_and_shows_no_test(each_site, sql, name, fault):
    rows, others = reviews(200), reviews(50, seed=1, labels=("cat", "dog"))
    old, new = (train(each_site, name, each) for each in (rows[:10], rows))
    test, reason = {
        "trained on": (rows, f"{new} or {old} was trained on every labelled row of {name}-test:1."),
        "other labels": (others, f"Neither model can give any label of {name}-test:1: cat, dog."),
        "both": (rows + others, "Neither model can give the label of any row that neither was trained on."),
    }[fault]
    shown = show(each_site, "compare", model=new, against=old, dataset=add(each_site, f"{name}-test", test))
    assert (shown.json["no_evidence"], shown.headline) == (reason, f"no evidence against {old}")
    assert list(shown.result.describe()) == [f"No evidence. {reason}"]
    assert f"No evidence. {reason}" in shown.report.text
    assert not re.search("Unclear|p-value|Difference", shown.report.text)
    for figures in (shown.json, *sql(f"SELECT * FROM comparisons WHERE job_id = {shown.id}")):
        assert [figures[key] for key in ("p_value", "low", "high")] == [None] * 3


def test_a_comparison_names_the_labels_that_count_against_both_models(site, name):
    model = train(site, name, reviews(200))
    test = add(site, f"{name}-test", reviews(80, seed=1) + reviews(20, seed=2, labels=["cat"]))
    shown = show(site, "compare", model=model, against=model, dataset=test)
    assert shown.remarks_everywhere(
        "Neither model can give these labels, so 20 rows count as wrong for both: cat."
    )
    assert (shown.json["no_evidence"], shown.headline) == (None, f"unclear against {model}")


def test_without_fingerprints_the_overlap_is_unknown(each_site, sql, name, tmp_path):
    rows = reviews(400)
    old, new = (train(each_site, name, each) for each in (rows[:20], rows[20:200]))
    with kanjo.connect(each_site.settings["database_url"]) as k:
        k.export_model(new, tmp_path / "model")
        imported = str(k.import_model(tmp_path / "model"))
    test = add(each_site, f"{name}-test", rows)
    unknown = "The overlap with the training rows of {} is unknown"

    evaluation = show(each_site, "evaluate", model=imported, dataset=test)
    assert evaluation.json["seen_rows"] is None
    assert unknown.format("the model") in evaluation.report.text
    assert "overlap unknown" in each_site.page(f"/models/{imported}").tables["scorings"][1][1]

    each_site.run("promote", model=old)
    promotion = show(each_site, "promote", model=imported, if_better=test)
    comparison = promotion.json["comparison"]
    assert (comparison["seen_rows"], comparison["without_fingerprints"]) == (None, [imported])
    assert (comparison["unseen"]["row_count"], promotion.json["promoted"]) == (380, True)
    for words in ("".join(promotion.lines), promotion.report.text, "".join(comparison["remarks"])):
        assert unknown.format(imported) in words
    assert all(each.headline.endswith("overlap unknown") for each in (evaluation, promotion))
    where = f"WHERE job_id = {promotion.id}"
    (verdict,) = sql(f"SELECT reason FROM verdicts {where}")
    assert unknown.format(imported) in verdict["reason"]
    assert "unseen" not in verdict["reason"]
    assert sql(f"SELECT DISTINCT overlap_known FROM comparisons {where}") == [{"overlap_known": 0}]
    changes = sql(f"SELECT position, seen FROM changed_predictions {where}")
    assert {(row["position"] < 20, row["seen"]) for row in changes} - {(True, 1)} == {(False, None)}


def test_the_training_rows_of_a_model_made_from_weights_are_unknown(site):
    comparison = site.get(f"/v1/jobs/{site.jobs['comparison']}")["result"]
    assert (comparison["seen_rows"], comparison["without_fingerprints"]) == (None, ["sentiment:1"])
