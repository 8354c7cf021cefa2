"""The time of a round of labelling on 10,000 rows whose vectors are stored."""

from statistics import median

from benchmarks import corpora, service, vectors
from benchmarks.service import job_seconds
from benchmarks.tables import seconds, table
from kanjo_engine import models
from kanjo_schema.store.data import prepared

ROWS, ROUNDS, PICKED = 10_000, 10, 60


def store_vectors(k, name, recipe, texts):
    """Stored as a first job would store them, which takes minutes."""
    rows = list(
        zip(range(ROWS), map(prepared.digest, texts), vectors.encoded(recipe, texts).prepared, strict=False)
    )
    for write in prepared.adding(k.dataset(name), models.preparation(recipe).key, rows):
        with k.service.database.write() as connection:
            write(connection)


def rounds(k, recipe, labels):
    """The medians of the later half of the rounds, which also measure accuracy."""
    names, times = sorted(set(labels)), []
    for _ in range(ROUNDS):
        picking = job_seconds(lambda: k.next_to_label(recipe, PICKED, names, recipe=recipe))
        picked = k.job(k.jobs(1)[0].id).result()
        answers = {row.id: labels[row.position] for row in picked}
        times.append((picking, job_seconds(lambda answers=answers: k.correct(recipe, answers))))
    named = {"labels": names} if recipe == "few-shot" else {}
    training = service.median_of(3, lambda: job_seconds(lambda: k.train(recipe, recipe=recipe, **named)))
    return [*map(median, zip(*times[ROUNDS // 2 :], strict=True)), training]


def run():
    texts, labels = corpora.load("banking77", "train").take(range(ROWS))
    rows = []
    with service.warm() as k:
        for recipe in ("few-shot", "default"):
            k.add_dataset(recipe, texts)
            if recipe == "few-shot":
                store_vectors(k, recipe, vectors.few_shot(texts), texts)
            rows.append([f"`{recipe}`", *map(seconds, rounds(k, recipe, labels))])
    return table(
        ["recipe", "retrain, measure and pick", "store the answers", "train and store a model"], rows
    )
