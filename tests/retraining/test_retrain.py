"""Retraining learns from feedback, and promotes only on rows that are a fair sample."""

import pytest

import kanjo
from kanjo_server.report import contents
from tests.decisions.samples import held_back, reviews, train_on
from tests.decisions.test_history import links_of
from tests.retraining.loop import audited, moved_on, rows_of, serve, visible
from tests.servers import eventually


def test_an_audit_teaches_and_judges_and_a_second_run_does_nothing(k, name):
    truth = audited(k, name)
    job = k.retrain(name)
    result = job.result()
    assert (result.promoted, result.model.reference, k.model(name).version) == (True, f"{name}:2", 2)
    assert result.reason.startswith(f"{name}:2 is better than {name}:1 on {result.feedback.held_out} unseen")
    taught, judged = rows_of(k, name)[200:], rows_of(k, f"{name}-audited")
    assert sorted((id, label) for id, _, label in taught + judged) == sorted(truth.items())
    assert (len(taught), result.model.row_count) == (result.feedback.added, 200 + len(taught))
    assert 100 < len(judged) == result.comparison.unseen.row_count < 200
    assert [(move.action, move.reason) for move in k.alias_history(name)] == [
        ("pin", None),
        ("promote", result.reason),
    ]

    by_hand = k.compare(f"{name}:2", f"{name}:1", f"{name}-audited")
    assert (by_hand.result(), k.changes(by_hand.id)) == (result.comparison, k.changes(job.id))
    same = k.train(name, f"{name}-same", like=name).result()
    assert k.weights(same.reference, "good") == k.weights(name, "good")
    query = "SELECT model_id, rival_id, dataset_id, wins FROM comparisons WHERE job_id = ? ORDER BY scope"
    assert k.sql(query, [job.id]) == k.sql(query, [by_hand.id])
    assert k.model(name).dataset_id == k.dataset(name).id
    assert k.changes(job.id)[0].text in contents.of_job(k.service.database, job.id).html()

    before, again = visible(k, name), k.retrain(name).result()
    assert (again.model, again.promoted, visible(k, name)) == (None, False, before)
    assert again.reason.startswith("No feedback is new")
    k.rollback(name).result()
    assert k.retrain(name).result().model is None


def test_rows_that_have_judged_are_never_taught(embedded, name):
    k = embedded
    audited(k, name)
    k.retrain(name).result()
    judged = rows_of(k, f"{name}-audited")
    copies = [
        {"id": f"copy{id}", "text": f"{text.upper()}!", "label": label} for id, text, label in judged[:9]
    ]
    same_id = moved_on(1, seed=5)[0] | {"id": judged[-1][0]}
    k.feedback(name, serve(k, name, [*copies, same_id, *moved_on(20, seed=2)]))
    result = k.retrain(name).result()
    assert (result.feedback.added, result.feedback.held_out) == (20, len(judged) + 10)
    assert (rows_of(k, f"{name}-audited"), result.comparison.seen_rows) == (judged, 0)
    assert (result.promoted, k.model(name).version) == (False, 2)
    assert "That is too little evidence. Audit more rows." in result.reason


def test_volunteered_feedback_never_promotes_and_the_loser_does_not_serve(embedded, name):
    k = embedded
    train_on(k, name, reviews(200))
    assert "adds nothing" in k.retrain(name).result().reason
    k.feedback(name, serve(k, name, moved_on(300)))
    result = k.retrain(name).result()
    assert (result.model.version, result.comparison, k.model(name).version) == (2, None, 1)
    assert "too little evidence" in result.reason
    assert [(each.kind, each.promoted, each.verdict) for each in k.verdicts(name)] == [
        ("retrain", False, None)
    ]

    test = k.add_dataset(f"{name}-test", moved_on(100, seed=2))
    k.feedback(name, serve(k, name, moved_on(100, seed=2)))
    kept = k.retrain(name, if_better=test.name, promote=False).result()
    assert (kept.comparison.verdict, kept.feedback.held_out, kept.dataset) == ("better", 100, f"{name}:2")
    assert k.model(name).version == 1
    assert k.retrain(name, if_better=test.name).result().promoted


def test_a_half_answered_audit_judges_once_it_is_finished_whatever_its_ids(embedded, name):
    # The training rows have the ids of the served ones, by chance.
    rows = [row | {"id": f"r1-{n}"} for n, row in enumerate(reviews(300))]
    truth = audited(embedded, name, answered=0.5, rows=rows)
    early = embedded.retrain(name).result()
    assert (early.comparison, early.feedback.unfinished_audit_rows) == (None, early.feedback.held_out)
    embedded.feedback(name, truth)
    assert embedded.retrain(name).result().promoted


def test_feedback_updates_rows_once_and_later_corrections_stand(k, name):
    rows, new = reviews(40), moved_on(8)
    train_on(k, name, rows)
    k.add_dataset(name, reviews(5, seed=3), append=True)
    served = [rows[0] | {"id": "same text"}, new[0] | {"id": rows[1]["id"]}, rows[2], *new[1:]]
    other = {"good": "bad", "bad": "good"}[rows[0]["label"]]
    labels = [other, "GOOD", "none of these", "none of these", "godo", "spam", "spam", "spam", "good", "bad"]
    k.feedback(name, dict(zip(serve(k, name, served), labels, strict=True)))
    use = k.retrain(name).result().feedback
    assert (use.added, use.relabelled, use.without_label) == (6, 2, 2)
    assert (use.new_labels, use.waiting_labels) == (["spam"], ["godo"])
    stored = rows_of(k, name)
    assert stored[:3] == [
        ("r0-0", rows[0]["text"], other),
        ("r0-1", rows[1]["text"], rows[1]["label"]),
        ("r0-2", rows[2]["text"], None),
    ]
    assert (None, new[0]["text"], "good") in stored
    assert (len(stored), k.dataset(name).labelled_rows) == (51, 50)

    k.correct(name, {"r0-0": "spam", new[7]["id"]: "spam"}).result()
    corrected = rows_of(k, name)
    assert k.retrain(name).result().dataset == f"{name}:4"
    k.feedback(name, {new[6]["id"]: "bad"})
    assert k.retrain(name).result().feedback.relabelled == 1
    assert [row for row in rows_of(k, name) if row not in corrected] == [
        (new[6]["id"], new[6]["text"], "bad")
    ]


def test_an_update_from_a_source_that_knows_nothing_of_the_feedback_does_not_undo_it(k, name):
    rows, (new,) = reviews(20), moved_on(1)
    train_on(k, name, rows)
    other = {"good": "bad", "bad": "good"}[rows[0]["label"]]
    serve(k, name, [rows[0], new])
    k.feedback(name, {rows[0]["id"]: other, new["id"]: "good"})
    k.retrain(name).result()
    taught = rows_of(k, name)
    updated = k.add_dataset(name, [*rows, new | {"label": None}], update=True)
    assert (rows_of(k, name), updated.report["kept_labels"]) == (taught, 2)
    k.add_dataset(name, [new | {"label": "bad"}], update=True)
    assert rows_of(k, name)[-1] == (new["id"], new["text"], "bad")


@pytest.mark.parametrize("how", ["correction", "update"])
def test_the_later_of_feedback_and_a_users_own_change_stands(k, name, how):
    rows = reviews(20, labels="abc")
    train_on(k, name, rows)
    early, late = rows[:2]
    wrong = {row["id"]: sorted({*"abc"} - {row["label"]}) for row in (early, late)}
    serve(k, name, [early, late])
    k.feedback(name, {early["id"]: wrong[early["id"]][0]})
    if how == "correction":
        k.correct(name, {id: labels[1] for id, labels in wrong.items()}).result()
    else:
        k.add_dataset(name, [row | {"label": wrong[row["id"]][1]} for row in (early, late)], update=True)
    k.feedback(name, {late["id"]: wrong[late["id"]][0]})
    assert k.retrain(name).result().feedback.relabelled == 1
    assert [label for *_, label in rows_of(k, name)[:2]] == [wrong[early["id"]][1], wrong[late["id"]][0]]


def test_a_text_that_an_update_replaced_does_not_come_back(k, name):
    first, second = moved_on(2)
    train_on(k, name, reviews(20))
    k.feedback(name, serve(k, name, [first]))
    k.retrain(name).result()
    k.add_dataset(name, [first | {"text": "with its address taken out"}], update=True)
    k.feedback(name, serve(k, name, [second]))
    assert k.retrain(name).result().feedback.added == 1
    assert [text for _, text, _ in rows_of(k, name)[20:]] == ["with its address taken out", second["text"]]


def test_withdrawn_feedback_is_unlearnt_and_deleted_feedback_is_not(k, name):
    rows, new = reviews(20), moved_on(4)
    train_on(k, name, rows)
    own, other = rows[0]["label"], {"good": "bad", "bad": "good"}[rows[0]["label"]]
    serve(k, name, [rows[0], *new, new[3] | {"id": "twin"}])
    ids = [row["id"] for row in new]
    k.feedback(name, {"twin": "bad"})
    k.feedback(name, {"r0-0": other} | dict.fromkeys(ids, "good"))
    k.retrain(name).result()
    k.feedback(name, {"r0-0": "none of these"})
    k.retrain(name).result()
    k.correct(name, {ids[1]: "bad"}).result()

    k.feedback(name, dict.fromkeys(["r0-0", ids[0], ids[1], ids[3]]))
    result = k.retrain(name).result()
    labels = {text: label for _, text, label in rows_of(k, name)}
    assert [labels[row["text"]] for row in (rows[0], *new)] == [own, None, "bad", "good", "bad"]
    assert (result.feedback.withdrawn, result.model.row_count) == (2, 23)

    k.delete_feedback(name)
    assert k.retrain(name).result().model is None


def test_a_promotion_and_an_append_meanwhile_are_both_kept(k, name):
    audited(k, name)
    release = held_back(k, kind="retrain", model=name)
    k.add_dataset(name, reviews(5, seed=3), append=True)
    k.promote(k.train(name).result().reference).result()
    result = release().result()
    assert (result.comparison.verdict, result.promoted, k.model(name).version) == ("better", False, 2)
    assert result.reason.endswith(
        f"But {name}@live moved to version 2 meanwhile, so this job did not move it."
    )
    assert (result.unlearnt_version, result.dataset) == (f"{name}:2", f"{name}:3")
    assert len(rows_of(k, name)) == 205 + result.feedback.added
    assert k.retrain(name).result().promoted


def test_a_target_is_kept_and_the_job_outlasts_the_old_model_and_the_holdout(k, name):
    rows = [row | {"day": f"2020-01-{1 + n % 28:02}"} for n, row in enumerate(reviews(300, clarity=0.95))]
    audited(k, name, rows=rows, precision=0.8, folds=2, time_by="day")
    job = k.retrain(name)
    assert job.result().promoted
    assert k.model(name).target == k.model(f"{name}:1").target
    assert {(p.id, p.actual) for p in job.predictions()} <= {(id, label) for id, _, label in rows_of(k, name)}

    k.delete_model(f"{name}:1")
    k.delete_dataset(f"{name}-audited")
    k.delete_dataset(f"{name}:1")
    alive = {("models", f"{name}:2"), ("datasets", f"{name}:2"), ("jobs", str(job.id))}
    database = k.service.database
    assert links_of(contents.of_job(database, job.id)) == alive
    assert links_of(contents.of_model(database, k.model(name))) == alive
    assert k.sql("SELECT DISTINCT target FROM thresholds WHERE job_id = ?", [job.id]) == [{"target": 0.8}]


def test_a_failure_leaves_nothing_behind(k, name):
    train_on(k, name, reviews(200, clarity=1), precision=0.97)
    truth = serve(k, name, reviews(900, seed=1, clarity=1))
    k.feedback(name, {row["id"]: ("bad", "good")[n % 2] for n, row in enumerate(k.audit(name, len(truth)))})
    before, job = visible(k, name), k.retrain(name)
    with pytest.raises(kanjo.JobFailedError, match=f"out of reach on {name}:1 with the feedback"):
        job.result()
    assert visible(k, name) == before
    eventually(lambda: not k.sql("SELECT 1 FROM dataset_records WHERE job_id = ?", [job.id]))


def test_default_fits_itself_again_and_another_recipe_stays(embedded, name):
    k, chosen = embedded, {"model": {"c": 0.3}}
    for model, recipe in ((name, "default"), (f"{name}-own", chosen)):
        train_on(k, model, reviews(40), recipe=recipe)
        k.feedback(model, serve(k, model, moved_on(30, labels=("spam", "ham"))))
        k.retrain(model).result()
    afresh = k.train(name, f"{name}-afresh").result().reference
    assert k.model(f"{name}:2").recipe == k.model(afresh).recipe != k.model(f"{name}:1").recipe
    assert k.model(f"{name}-own:2").recipe == k.model(f"{name}-own:1").recipe


def test_several_labels_a_text(k, name):
    def tagged(first, second):
        return [
            {
                "id": a["id"],
                "text": f"{a['text']} {b['text']}",
                "labels": sorted({a["label"], b["label"]} - {"none"}),
            }
            for a, b in zip(first, second, strict=True)
        ]

    kinds = {"labels": ("late", "broken", "none"), "clarity": 1}
    train_on(k, name, tagged(reviews(200, **kinds), reviews(200, seed=7, **kinds)))
    rows = tagged(moved_on(300, **kinds), moved_on(300, seed=8, **kinds))
    truth = serve(k, name, [row | {"label": row["labels"]} for row in rows])
    k.feedback(name, {row["id"]: truth[row["id"]] for row in k.audit(name, 300)})
    result = k.retrain(name).result()
    assert (result.promoted, result.comparison.multi_label, result.feedback.without_label) == (True, True, 0)
    assert "[]" in {label for *_, label in rows_of(k, name)[200:]}


def test_what_cannot_be_retrained_is_refused_at_once(embedded, name, tmp_path):
    k = embedded
    train_on(k, name, reviews(20))
    k.train(name).result()
    k.export_model(name, tmp_path / "model")
    k.import_model(tmp_path / "model", f"{name}-imported")
    for fields, message in [
        ({"model": f"{name}:1"}, "not the version that serves"),
        ({"model": name, "if_better": name}, "Name another dataset"),
        ({"model": f"{name}-imported"}, "Name a dataset"),
    ]:
        with pytest.raises(kanjo.InputError, match=message):
            k.retrain(**fields)
    result = k.retrain(f"{name}-imported", dataset=name, if_better="reviews").result()
    assert (result.model.version, result.promoted, k.model(f"{name}-imported").version) == (2, False, 1)
