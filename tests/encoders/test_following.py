"""A follow sends an encoder's texts to the workers that can load it, and a monitor job assesses them."""

from contextlib import closing

from tests.following.apps import App
from tests.waiting import eventually


def test_an_encoder_labels_a_followed_table_leaves_no_job_and_is_monitored(
    with_encoders, tiny, reviews, name, monkeypatch
):
    k, rows = (
        with_encoders,
        [{"text": text, "label": label} for text, label in zip(*reviews(80), strict=True)],
    )
    training_rows, new_rows = rows[:40], rows[40:]
    texts, labels = ([row[field] for row in new_rows] for field in ("text", "label"))
    monkeypatch.setenv("KANJO_SOURCE_APP", k.app_url)
    with closing(App(k.app_url)) as app:
        app("CREATE TABLE tickets (id integer PRIMARY KEY, body text)")
        app(
            "INSERT INTO tickets VALUES (:id, :body)",
            *({"id": n, "body": text} for n, text in enumerate(texts)),
        )
    k.add_dataset(name, training_rows)
    k.add_dataset(f"{name}-new", new_rows)
    training = k.train(name, recipe=tiny("bert").model_dump(mode="json"))
    model_id = training.result(240).model_id
    k.follow(name, source="app", table="tickets")
    eventually(lambda: k.follows()[0].passed_at, 240)
    followed = k.sql("SELECT label FROM followed ORDER BY CAST(external_id AS integer)")
    assert k.jobs()[0].id == training.id
    assert len(k.sql("SELECT * FROM served WHERE model_id = ?", [model_id])) == 40

    k.feedback(name, {row.id: labels[int(row.id)] for row in k.audit(name, 40)})
    right = sum(row["label"] == label for row, label in zip(followed, labels, strict=True)) / 40
    for source in ({}, {"dataset": f"{name}-new"}):
        found = k.monitor(name, **source).result(240)
        assert (found.accuracy.estimate, found.drift.drifted) == (right, False)
    assert [row["label"] for row in followed] == [p.label for p in k.classify(name, texts)]
    k.delete_follow("tickets")
