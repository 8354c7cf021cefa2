"""Rounds of labelling and distillation as jobs, with no encoder."""

import pytest

import kanjo
from tests.labelling.samples import TOPICS, tickets

DESCRIBED = {label: " ".join(words[:3]) for label, words in TOPICS.items()}


def test_rounds_remember_their_labels_and_their_random_rows(k, name):
    texts, labels = tickets(400)
    k.add_dataset(name, [{"id": f"t{n}", "text": text} for n, text in enumerate(texts)])
    job = k.next_to_label(name, 50, DESCRIBED, recipe="default")
    first = job.result()
    assert (len(first), first.progress, first.labels) == (50, None, list(TOPICS))
    assert all((row.id, row["text"]) == (f"t{row.position}", texts[row.position]) for row in first)
    assert sum(row.suggested == labels[row.position] for row in first) > 25
    assert k.sql(
        "SELECT id, text, suggested, reason FROM rows_to_label WHERE job_id = ? ORDER BY rank", [job.id]
    ) == (first.to_pandas()[["id", "text", "suggested", "reason"]].to_dict("records"))

    with pytest.raises(kanjo.JobFailedError, match="choose from: billing, shipping, account"):
        k.correct(name, {first[0].id: "biling"}).result()
    k.correct(name, {row.id: labels[row.position].upper() for row in first}).result()
    second = k.next_to_label(name, 50).result()
    assert (second.recipe, second.labels, second.progress.row_count) == ("svm", list(TOPICS), 10)
    assert {row.reason for row in first} ^ {row.reason for row in second} == {"varied", "uncertain"}
    assert not {row.id for row in first} & {row.id for row in second}
    assert "Accuracy so far" in str(second)

    assert k.cross_validate(name, 2).result().picked_rows == 0
    k.correct(name, {row.id: labels[row.position] for row in second}).result()
    scores = k.cross_validate(name, 2).result()
    assert scores.picked_rows == sum(row.reason == "uncertain" for row in second)
    assert "picked for being hard" in scores.remarks[-1]


def test_a_dataset_with_nothing_left_gives_no_rows(embedded):
    picked = embedded.next_to_label("reviews").result()
    assert (list(picked), "No row is left" in str(picked)) == ([], True)


def test_named_labels_go_without_an_encoder_where_no_worker_has_one(database_url, redis_server):
    from kanjo_schema.store.queue import workers

    with kanjo.connect(database_url, redis_server.new_url()) as alone:
        alone.add_dataset("tickets", tickets(5)[0])
        for queues in (["bulk"], ["encoder"]):
            workers.announce(alone.service.database, queues[0], embedded=False, slots=1, queues=queues)
            assert alone.next_to_label("tickets", labels=list(TOPICS)).record.queue == queues[0]


def test_a_student_is_measured_on_the_rows_that_its_teacher_has_not_seen(k, name):
    texts, labels = tickets(700)
    rows = [{"text": text, "label": label} for text, label in zip(texts, labels, strict=True)]
    k.add_dataset(f"{name}-teacher", rows[:150])
    k.train(f"{name}-teacher").result()
    k.add_dataset(name, [*rows[140:200], *({"text": text, "label": None} for text in texts[200:])])
    student = k.train(name, teacher=f"{name}-teacher").result()
    found, answers = student.distillation, k.classify(f"{name}-teacher", texts[150:200])
    assert (student.row_count, found.taught_rows, found.measured_rows) == (60, 500, 50)
    assert (
        found.teacher_accuracy
        == sum(a.label == b for a, b in zip(answers, labels[150:200], strict=True)) / 50
    )
    assert found.kept == found.accuracy / found.teacher_accuracy > 0.9
    assert (found.agreement > 0.85, student.calibrated) == (True, False)
    k.add_dataset(f"{name}-taught", rows[600:])
    assert k.evaluate(name, f"{name}-taught").result().seen_rows == 100
    k.delete_model(f"{name}-teacher")
    assert k.job(k.model(name).job_id).result().distillation == found


def test_a_student_of_rows_that_its_teacher_knows_says_that_nothing_measures_it(embedded, name):
    texts, labels = tickets(200)
    embedded.add_dataset(
        name, [{"text": text, "label": labels[n] if n < 60 else None} for n, text in enumerate(texts)]
    )
    embedded.train(name).result()
    student = embedded.train(name, teacher=name).result()
    assert (student.distillation.measured_rows, student.distillation.kept) == (0, None)
    assert "keeps is unknown" in str(student)
    for fields, cause in [({"recipe": "bert"}, "sparse model"), ({"precision": 0.9}, "cannot show")]:
        with pytest.raises(kanjo.InputError, match=cause):
            embedded.train(name, teacher=name, **fields)
    with pytest.raises(kanjo.InputError, match="Every row of reviews:1 has a label"):
        embedded.train("reviews", name, teacher=name)


def test_a_teacher_of_sets_makes_a_student_of_sets(embedded, name):
    texts, _ = tickets(500)
    sets = [[label for label, words in TOPICS.items() if set(words) & set(text.split())] for text in texts]
    embedded.add_dataset(
        name, [{"text": text, "labels": own} for text, own in zip(texts[:250], sets, strict=False)]
    )
    embedded.train(name).result()
    embedded.add_dataset(
        name, [{"text": texts[n], "labels": sets[n] if n < 290 else None} for n in range(250, 500)]
    )
    assert embedded.train(name, teacher=name).result().distillation.accuracy > 0.8
    assert embedded.model(name).multi_label


def test_a_dataset_without_labels_offers_none_to_choose_from(embedded, name):
    embedded.add_dataset(name, ["my parcel is late"])
    with pytest.raises(kanjo.JobFailedError, match=r"since no row has a label yet\.$"):
        embedded.correct(name, {0: "shipping"}).result()
