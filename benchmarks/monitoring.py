"""Whether monitoring's intervals hold, how often it raises an alarm, and how long it takes."""

import random
from itertools import cycle, islice

import numpy as np

from benchmarks import corpora, monitoring_replay, service
from benchmarks.tables import seconds, table
from kanjo_contracts.defaults import Shape
from kanjo_contracts.presets import resolve
from kanjo_engine.monitoring import drift
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from tests.monitoring.simulation import answers_of, simulate

AUDITS, ALARM_TRIALS, SERVED_ROWS = 1_000, 50, 1_000_000
NEIGHBOURS = (
    ("mr", "imdb"),
    ("imdb", "mr"),
    ("webis-ja-books", "chabsa"),
    ("emoji", "goemotions"),
    ("airline", "emoji"),
    ("ag-news", "reuters"),
    ("banking77", "cooking"),
)


def served(model, rows):
    predictor, counts = model
    found = predictor.predict(rows.texts)
    return answers_of(
        [each.label for each in found], rows.labels, [each.probability for each in found], counts
    )


def trained(corpus):
    rows = corpora.load(corpus, "train")
    counts = {label: rows.labels.count(label) for label in sorted(set(rows.labels))}
    recipe = resolve("default", Shape(counts.values(), np.mean(list(map(len, rows.texts)))))
    return Predictor.fit(recipe, Corpus(rows.texts), Labels.of(rows.labels), seed=0), counts


def coverage():
    sentences, reviews, mr = corpora.load("mr", "test"), corpora.load("imdb", "test"), trained("mr")
    mostly_negative = [row for row, label in enumerate(sentences.labels) if label == "neg" or row % 5 == 0]
    cases = {
        "no shift: mr": served(mr, sentences),
        "a label shift: mr, five in six negative": served(mr, sentences.take(mostly_negative)),
        "another domain: mr's model on imdb": served(mr, reviews.take(range(5_000))),
        "another domain: imdb's model on mr": served(trained("imdb"), sentences),
        "later days: airline": served(trained("airline"), corpora.load("airline", "test")),
        "77 rare labels: banking77": served(trained("banking77"), corpora.load("banking77", "test")),
    }
    rows = []
    for name, whole in cases.items():
        outcome, every = simulate(whole, AUDITS), np.arange(len(whole.given))
        right, expected = (sums(every)[0] / len(every) for sums in (whole.truth_sums, whole.proxy_sums))
        rows.append([name, f"{right:.1%} / {expected:.1%}"])
        for columns in (slice(1), slice(1, None)):
            covered, width, alone = (each[columns] for each in outcome)
            rows[-1] += [f"{covered.min():.1%}", f"{100 * width.mean():.1f} / {100 * alone.mean():.1f}"]
    widths = "width / the audit's alone"
    return table(
        ["served rows", "accuracy / expected", "accuracy covered", widths, "worst share covered", widths],
        rows,
    )


def alarms():
    chance, rows = random.Random(0), []
    for corpus, neighbour in NEIGHBOURS:
        training, row = corpora.texts(corpus, "train"), [corpus, neighbour]
        for texts in (corpora.texts(corpus, "test"), corpora.texts(neighbour, "test")):
            found = [
                drift.between(chance.sample(training, drift.TRAINING_TEXTS), chance.sample(texts, 500), trial)
                for trial in range(ALARM_TRIALS)
            ]
            sizes = [each.size for each in found]
            row += [f"{sum(each.drifted for each in found)}", f"{min(sizes):.2f} to {max(sizes):.2f}"]
        rows.append(row)
    columns = [f"alarms in {ALARM_TRIALS} on its own test rows", "sizes", "on the other's", "sizes"]
    return table(["training rows", "other corpus", *columns], rows)


def speed(k, database):
    k.add_dataset("mr", corpora.load("mr", "train").rows())
    k.train("mr").result()
    k.add_dataset("many", islice(cycle(corpora.texts("mr", "test")), SERVED_ROWS))
    predicting = service.job_seconds(lambda: k.predict("mr", dataset="many"))
    auditing = service.timed(lambda: k.audit("mr", 200))
    k.feedback("mr", {row.id: "pos" for row in k.audit("mr", 200)})
    monitoring = service.job_seconds(lambda: k.monitor("mr"))
    ratio = f"**{monitoring / predicting:.2f}**"
    return [database, seconds(predicting), seconds(monitoring), ratio, seconds(auditing)]


def run():
    parts, times = [coverage(), alarms()], []
    for database in ("sqlite", "postgresql"):
        with service.warm(database) as k:
            parts += [monitoring_replay.run(k)] if database == "sqlite" else []
            times.append(speed(k, database))
    columns = [f"{SERVED_ROWS:,} rows on", "predict", "monitor", "monitor / predict", "draw an audit"]
    return "\n\n".join([*parts, table(columns, times)])
