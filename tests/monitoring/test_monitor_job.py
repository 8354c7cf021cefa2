"""Audits and the monitor job, from served rows to figures that are checked against the truth."""

import random
from datetime import UTC, datetime, timedelta
from functools import partial

import openpyxl
import pytest
from sqlalchemy import delete, update

import kanjo
from kanjo_contracts.audits import parse_audit
from kanjo_contracts.jobs.monitor import Monitor
from kanjo_contracts.periods import Period
from kanjo_schema.tables.deletions import deletions
from kanjo_schema.tables.served import served
from tests.monitoring.samples import reviews, truth_of
from tests.multi_label.samples import tagged


@pytest.fixture
def trained(k, name):
    k.add_dataset(name, reviews(300, "train"))
    return k.train(name).result().name


def serve(k, model, rows):
    """Whether each answer was right."""
    return [each.label == row["label"] for each, row in zip(k.classify(model, rows), rows, strict=True)]


def answer(k, model, audit, rows):
    truth = truth_of(rows)
    k.feedback(model, {row.id: truth[row.id] for row in audit})


def holds(estimate, truth):
    """A draw depends on the rows that other tests have served, and one in twenty misses a 95% interval.

    So the interval is doubled here. test_estimates.py measures its coverage.
    """
    return 2 * estimate.low - estimate.estimate <= truth <= 2 * estimate.high - estimate.estimate


def backdate(k, model, days):
    with k.service.database.write() as connection:
        # Another test's delete of old rows may still be on record, and would cover these once they are old.
        connection.execute(delete(deletions).filter_by(kind="served"))
        its_rows = update(served).where(served.c.model_id == k.model(model).id)
        connection.execute(its_rows.values(created_at=datetime.now(UTC) - timedelta(days=days)))


def test_complaints_change_nothing_and_an_audit_counts_only_as_far_as_it_is_answered(k, trained):
    rows = reviews(600, "served", positive=0.8)
    right = serve(k, trained, rows)
    accuracy, expected = sum(right) / 600, k.monitor(trained).result()
    assert (expected.accuracy.basis, expected.accuracy.low, expected.drifted) == ("model", None, False)

    k.feedback(trained, truth_of(row for row, is_right in zip(rows, right, strict=True) if not is_right))
    audit = k.audit(trained, 200)
    assert (len(audit), {row.label for row in audit}) == (200, {None})
    complained = k.monitor(trained).result()
    assert (complained.accuracy, complained.volunteered) == (expected.accuracy, right.count(False))

    answer(k, trained, audit[:110], rows)
    half = k.monitor(trained).result()
    assert (half.accuracy.basis, half.unfinished_audits) == ("partial audit", [audit.id])
    assert half.accuracy.low <= accuracy
    assert half.accuracy.high - half.accuracy.low > 0.3

    answer(k, trained, audit, rows)
    whole = k.monitor(trained, min_accuracy=0.99).result()
    assert (whole.accuracy.basis, whole.audit_answers, whole.alarm, whole.drifted) == (
        "audit",
        200,
        True,
        False,
    )
    assert holds(whole.accuracy, accuracy)
    assert holds(whole.shares["positive"], [row["label"] for row in rows].count("positive") / 600)
    assert whole.accuracy.high - whole.accuracy.low < 0.11
    assert sum(share.estimate for share in whole.shares.values()) == pytest.approx(1, abs=1e-5)


def test_served_rows_that_were_trained_on_are_left_out_of_the_accuracy(k, trained):
    old, new = reviews(300, "train"), reviews(100, "new")
    serve(k, trained, old)
    found = k.monitor(trained).result()
    assert (found.seen_rows, found.accuracy.estimate) == (300, None)
    assert "which the accuracy leaves out: 300" in str(found.remarks)

    right = serve(k, trained, new)
    answer(k, trained, k.audit(trained, 400), old + new)
    found = k.monitor(trained).result()
    assert (found.row_count, found.seen_rows, found.audit_answers) == (400, 300, 100)
    assert found.accuracy.estimate == pytest.approx(sum(right) / 100, abs=1e-5)
    positive = [row["label"] for row in old + new].count("positive") / 400
    assert found.shares["positive"].estimate == pytest.approx(positive, abs=1e-5)

    k.add_dataset(f"{trained}-mixed", new + old)
    found = k.monitor(trained, dataset=f"{trained}-mixed").result()
    assert (found.seen_rows, found.accuracy.estimate) == (300, pytest.approx(sum(right) / 100))


@pytest.mark.parametrize("fingerprints", [True, False])
def test_an_imported_model_knows_its_training_rows_by_their_fingerprints_or_says_that_it_cannot(
    k, trained, tmp_path, fingerprints
):
    k.export_model(trained, tmp_path / "model", fingerprints=fingerprints)
    imported = k.import_model(tmp_path / "model", name=f"{trained}-moved")
    serve(k, imported.name, reviews(300, "train") + reviews(100, "new"))
    found = k.monitor(imported.name).result()
    expected = (300, []) if fingerprints else (0, [str(imported)])
    assert (found.seen_rows, found.without_fingerprints) == expected
    assert (f"training rows of {imported} is unknown" in str(found.remarks)) != fingerprints


def test_a_fresh_change_raises_the_alarm_and_an_old_audit_does_not_vouch_for_it(k, trained):
    old, new = reviews(1_500, "old"), reviews(500, "new", domain="gadgets")
    old_right = serve(k, trained, old)
    backdate(k, trained, 3)
    answer(k, trained, k.audit(trained, 150), old)
    new_right = serve(k, trained, new)

    job = k.monitor(trained)
    found = job.result()
    assert (found.drift.drifted, found.recent_drift.drifted, found.alarm) == (False, True, True)
    assert all(word.startswith("gadgets") for word in found.recent_drift.new_words)
    assert found.recent_drift.old_words[0].startswith("books")
    assert (found.covered_rows, found.accuracy.basis) == (1_500, "partial audit")
    assert holds(found.accuracy, sum(old_right + new_right) / 2_000)
    assert holds(found.covered_accuracy, sum(old_right) / 1_500)
    assert [(day.row_count, day.drifted, day.accuracy.basis) for day in found.periods] == [
        (1_500, False, "audit"),
        (500, True, None),
    ]
    assert k.monitor(trained, days=1).result().shares["positive"].estimate is None

    def stored():
        query = "SELECT * FROM {} WHERE job_id = ? AND version IS NULL AND scope = 'all'"
        return [k.sql(query.format(view), [job.id]) for view in ("monitoring", "monitoring_shares")]

    (row,), shares = before = stored()
    assert (row["alarm"], row["low"], row["drift"]) == (True, found.accuracy.low, found.recent_drift.size)
    assert {each["label"]: each["high"] for each in shares} == {k: v.high for k, v in found.shares.items()}
    k.delete_model(trained)
    assert stored() == before
    assert k.sql("SELECT audited_rows, audit_answers FROM audits WHERE name = ?", [trained]) == [
        {"audited_rows": 150, "audit_answers": 150}
    ]
    assert [each.alarm for each in k.monitoring_history(trained)] == [True, True]
    assert (k.delete_feedback(trained), stored()) == (150, [[], []])


def test_each_version_is_compared_with_its_own_training_rows(k, trained):
    rows = reviews(200, "served", domain="gadgets")
    serve(k, trained, rows)
    k.add_dataset(trained, reviews(300, "more", domain="gadgets"))
    k.train(trained).result()
    assert k.monitor(trained).result().drifted

    k.predict(trained, rows).result()
    found = k.monitor(trained).result()
    assert [(each.version, each.row_count, each.drifted) for each in found.versions] == [
        (1, 200, True),
        (2, 200, False),
    ]
    assert (found.drifted, found.accuracy.estimate) == (False, None)
    assert len({row.id for row in k.audit(trained, 50)}) == 50
    k.feedback(trained, truth_of(rows))
    first = k.monitor(f"{trained}:1").result()
    query = "SELECT count(*) AS n FROM served WHERE model_id = ? AND label = actual"
    right = k.sql(query, [k.model(f"{trained}:1").id])[0]["n"]
    assert dict(first.accuracy) == dict.fromkeys(("estimate", "low", "high"), right / 200) | {
        "basis": "labels"
    }


def test_a_dataset_is_monitored_by_a_column_and_uses_the_audits_of_its_prediction(k, trained):
    rows = [row | {"Shop": shop} for shop in ("books", "gadgets") for row in reviews(150, shop, domain=shop)]
    k.add_dataset(f"{trained}-in", [{key: row[key] for key in ("text", "Shop")} for row in rows])
    found = k.monitor(trained, dataset=f"{trained}-in", by="shop").result()
    assert [(each.group, each.drifted) for each in found.groups] == [("books", False), ("gadgets", True)]
    assert (found.predict_job, k.monitor(trained).result().headline) == (None, "no rows")

    job = k.predict(trained, dataset=f"{trained}-in").wait()
    audit = k.audit(trained, 100, job=job.id)
    k.feedback(trained, {row.id: rows[int(row.id.rpartition(":")[2])]["label"] for row in audit})
    right = [each.label == row["label"] for each, row in zip(job.result(), rows, strict=True)]
    for source in ({"dataset": f"{trained}-in"}, {}):
        books, gadgets = k.monitor(trained, by="shop", **source).result().groups
        assert holds(books.accuracy, sum(right[:150]) / 150)
        assert holds(gadgets.accuracy, sum(right[150:]) / 150)
    assert k.monitor(trained, dataset=f"{trained}-in").result().source.endswith(f"job {job.id} predicted it")
    with pytest.raises(kanjo.JobFailedError, match=r'no column "colour".*Shop'):
        k.monitor(trained, by="colour").result()


def test_familiarity_stands_in_for_missing_texts_and_a_few_rows_get_a_plain_answer(k, model, without_texts):
    with pytest.raises(kanjo.ConflictError, match="nothing to audit"):
        k.audit(model)
    without_texts.classify(model, ["great"] * 3)
    few = k.monitor(model).result()
    assert (few.drift, few.shares["negative"].given) == (None, 0)
    assert any("not tested" in remark for remark in few.remarks)

    without_texts.classify(model, [f"これは{n}番目の文章です。" for n in range(97)])
    k.feedback(model, {row.id: "none of these" for row in k.audit(model, 500) if row.text is None})
    found = k.monitor(model).result()
    assert (found.drift.method, found.drifted, found.unfamiliar) == ("familiarity", True, 0.97)
    assert (found.accuracy.estimate, found.accuracy.low, found.accuracy.basis) == (0.97, 0.97, "audit")


def test_a_multi_label_model_is_judged_by_exact_matches(k, name):
    k.add_dataset(name, tagged(400))
    k.train(name).result()
    rows = tagged(600, seed=1, noise=0.3)
    given = [*k.classify(name, rows[:300]), *k.predict(name, rows[300:]).result()]
    unchecked = k.monitor(name).result()
    assert unchecked.accuracy.estimate is None
    assert unchecked.shares["bug"].estimate == pytest.approx(
        sum("bug" in p.labels for p in given) / 600, abs=1e-6
    )

    truth = {row["id"]: row["labels"] for row in rows}
    typed = {
        id: "; ".join(labels).upper() if labels and "a;b" not in labels else labels
        for id, labels in truth.items()
    }
    assert k.feedback(name, {row.id: typed[row.id] for row in k.audit(name, 300)}).new_labels == []
    found = k.monitor(name).result()
    assert holds(found.accuracy, sum(sorted(p.labels) == truth[p.id] for p in given) / 600)
    assert holds(found.shares["billing"], sum("billing" in labels for labels in truth.values()) / 600)
    assert all(row.label == truth[row.id] for row in k.audit(name, 300))

    k.feedback(name, {row.id: truth[row.id] for row in k.audit(name, 600)})
    exact = sum(sorted(p.labels) == truth[p.id] for p in given) / 600
    assert k.monitor(name).result().accuracy.estimate == pytest.approx(exact, abs=1e-6)


def test_a_spreadsheet_comes_back_sorted_and_half_filled_with_its_ids_turned_into_numbers(k, model, tmp_path):
    k.classify(model, [{"id": f"{n:04}", "text": f"=cmd|{n}"} for n in range(40)])
    audit = k.audit(model, 10)
    audit.save(tmp_path / "audit.xlsx")
    book = openpyxl.load_workbook(tmp_path / "audit.xlsx")
    cells = list(book.active.iter_rows(min_row=4))
    assert [(row[1].value, row[1].data_type, row[2].value) for row in cells] == [
        (r.text, "s", None) for r in audit
    ]
    for row in cells:
        row[0].value = int(row[0].value)
    for row in cells[:6]:
        row[2].value = "Negative "
    book.save(tmp_path / "audit.xlsx")

    receipt = k.feedback(model, kanjo.read(tmp_path / "audit.xlsx"))
    assert (receipt.recorded, receipt.blank) == (6, 4)
    again = k.audit(model, 10)
    assert (again.id, [row.label for row in again]) == (audit.id, ["negative"] * 6 + [None] * 4)
    assert [row.id for row in k.audit(model, 20)][:10] == [row.id for row in audit]
    assert {row["audited"] for row in k.sql("SELECT audited FROM feedback WHERE name = ?", [model])} == {True}


def test_an_audits_answer_goes_to_the_text_that_was_drawn(k, model):
    k.classify(
        model, [{"id": id, "text": text} for id, text in (("a", "first"), ("a", "second"), ("b", "third"))]
    )
    k.feedback(model, {"a": "complaint"})
    assert not k.sql("SELECT audited FROM feedback WHERE name = ?", [model])[0]["audited"]
    audit = k.audit(model, 3)
    k.classify(model, [{"id": "b", "text": "edited meanwhile"}])
    k.feedback(model, {row.id: f"about {row.text}" for row in random.Random(0).sample(audit, 3)})
    kept = k.sql("SELECT text, label FROM feedback WHERE name = ?", [model])
    assert {row["text"]: row["label"] for row in kept} == {
        t: f"about {t}" for t in ("first", "second", "third")
    }


def test_only_a_dataset_needs_a_worker_with_the_encoder():
    assert not Monitor(model="m").queue(encoder=True).encoder
    assert Monitor(model="m", dataset="d").queue(encoder=True).encoder


def test_a_period_is_any_two_of_its_start_its_end_and_its_length():
    present, march = datetime(2026, 4, 1, tzinfo=UTC), partial(datetime, 2026, 3, tzinfo=UTC)
    assert Period().bounds(present) == (march(2), present)
    assert Period(since="2026/3/5", days=2).bounds(present) == (march(5), march(7))
    assert Period(until="2026-03-09T09:00+09:00", days=1).bounds(present) == (march(8), march(9))
    assert Period(since=march(5).date(), until="2030-01-01").bounds(present) == (march(5), present)
    for wrong, cure in (
        ({"since": "5 March"}, "Give a time with the year first"),
        ({"since": "2026-03-02", "until": "2026-03-01"}, "give a since that comes before until"),
        ({"days": 1, "job": 1}, "give "),
    ):
        with pytest.raises(kanjo.InputError, match=cure):
            parse_audit(wrong)
