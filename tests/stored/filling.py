"""Put something in every table and every public view."""

import sqlite3
from contextlib import closing

import kanjo
from kanjo_schema.store.admin import sessions
from kanjo_schema.store.data import answers
from tests.processes import EXAMPLES
from tests.waiting import eventually

TEXTS = ["Great, I love it", "It broke and I returned it", "とても使いやすくて満足です", "すぐ壊れて残念", ""]
RECIPES = {
    "default": "default",
    "stems": "stemmed-sgd",
    "words": {"preset": "bernoulli-nb", "tokenizer": {"user_dictionary": ["使いやすい"]}},
    "letters": {"preset": "logistic", "features": {"character_ngrams": [3, 3], "counts": True, "limit": 300}},
}
SMALL = {"features": {"limit": 40}}


def examples(name):
    return list(kanjo.read(EXAMPLES / f"{name}.csv"))


def fill(k, app_file):
    """`app_file` is the SQLite file that the workers know as the source `app`."""
    train_and_score(k)
    label(k)
    serve_and_retrain(k)
    follow(k, app_file)
    administer(k)


def train_and_score(k):
    rows = [*examples("reviews_en")[:15], *examples("reviews_ja")[:15]]
    k.add_dataset("reviews", rows)
    k.correct("reviews", {rows[0]["id"]: "mixed"}, new_labels=True).result()
    for name, recipe in RECIPES.items():
        k.train("reviews:2" if name == "letters" else "reviews:1", name=name, recipe=recipe).result()
    k.promote("default").result()
    k.train("reviews:1", name="default", precision=0.3, folds=2).result()
    k.tune("reviews:1", name="tuned", trials=2).result()
    k.cross_validate("reviews:1", folds=2).result()
    k.compare("stems", "letters", "reviews:1").result()
    k.cross_validate("reviews", folds=100).wait()
    k.predict("default", TEXTS, explain=True).result()
    # A long list is stored packed, with its texts apart.
    k.predict("stems", ["good", "bad"] * 129, explain=True).result()
    k.add_dataset("tickets", examples("tickets_en")[:20])
    k.train("tickets", recipe=SMALL).result()
    k.predict("tickets", dataset="tickets").result()
    k.classify("tickets", ["I was charged twice"])


def label(k):
    rows = examples("reviews_en")[20:40]
    k.add_dataset("pool", [*rows[:10], *({"id": row["id"], "text": row["text"]} for row in rows[10:])])
    dataset = k.add_dataset("pool", [rows[0] | {"text": "Replaced, and still fine"}], update=True)
    first, *_ = k.next_to_label("pool", 3, recipe="default").result()
    database = k.service.database
    place = answers.place_of(database, "rows", dataset)
    turn = answers.show(
        database, place, "someone", str(first.position), {"id": first.id, "text": first.text}, None
    )
    answers.answer(database, place, "someone", turn.id, "positive")


def serve_and_retrain(k):
    rows = examples("reviews_en")
    k.add_dataset("shop", rows[40:60])
    k.train("shop", recipe=SMALL).result()
    served = rows[60:90]
    k.classify("shop", served)
    right = {row["id"]: row["label"] for row in served}
    k.feedback("shop", {row.id: right[row.id] for row in k.audit("shop", 20)})
    k.monitor("shop").result()
    k.retrain("shop").result()
    k.forget(served[-1]["id"], model="shop")


def follow(k, app_file):
    with closing(sqlite3.connect(app_file)) as app, app:
        app.execute("CREATE TABLE notes (id integer PRIMARY KEY, text text, tone text)")
        app.executemany("INSERT INTO notes (text) VALUES (?)", [[text] for text in TEXTS[:3]])
    k.follow("default", source="app", table="notes", write_to="tone")
    eventually(lambda: k.follows()[0].passed_at)
    # This changes the follow, which so leaves the column that it wrote to.
    k.follow("default", source="app", table="notes")
    eventually(lambda: k.follows()[0].passed_at)
    k.pause_follow("notes")


def administer(k):
    k.schedule("weekly", {"kind": "retrain", "model": "shop"}, every="1w", starting="2199-01-01")
    k.create_token("app", "predict", model="shop")
    k.create_token("former", ["read", "write"])
    k.revoke_token("former")
    sessions.end(k.service.database, "signed-out", 3600)
    eventually(lambda: not k.sql("SELECT 1 FROM webhook_deliveries WHERE state = 'pending'"))
