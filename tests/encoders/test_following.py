"""A follow sends an encoder's texts to the workers that can load it, and a monitor job assesses them."""

from contextlib import closing

import kanjo
from tests.following.apps import App
from tests.waiting import eventually


def test_an_encoder_labels_a_followed_table_leaves_no_job_and_is_monitored(
    tiny, reviews, tmp_path, monkeypatch
):
    texts, labels = reviews(40)
    monkeypatch.setenv("KANJO_SOURCE_APP", f"sqlite:///{tmp_path}/app.db")
    with closing(App(f"sqlite:///{tmp_path}/app.db")) as app:
        app("CREATE TABLE tickets (id integer PRIMARY KEY, body text)")
        app(
            "INSERT INTO tickets VALUES (:id, :body)",
            *({"id": n, "body": text} for n, text in enumerate(texts)),
        )
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db", workers=1) as k:
        k.add_dataset(
            "train", [{"text": text, "label": label} for text, label in zip(texts, labels, strict=True)]
        )
        k.train("train", recipe=tiny("bert").model_dump(mode="json")).result(240)
        k.follow("train", source="app", table="tickets")
        eventually(lambda: k.follows()[0].passed_at, 240)
        followed = k.sql("SELECT label FROM followed ORDER BY CAST(external_id AS integer)")
        assert ([job.kind for job in k.jobs()], len(k.sql("SELECT * FROM served"))) == (["train"], 40)

        k.feedback("train", {row.id: labels[int(row.id)] for row in k.audit("train", 40)})
        right = sum(row["label"] == label for row, label in zip(followed, labels, strict=True)) / 40
        for source in ({}, {"dataset": "train"}):
            found = k.monitor("train", **source).result(240)
            assert (found.accuracy.estimate, found.drift.drifted) == (right, False)
        assert [row["label"] for row in followed] == [p.label for p in k.classify("train", texts)]
