"""What a retraining costs beside a plain training, and what it decides on real traffic."""

from benchmarks import corpora, service
from benchmarks.footprint import synthetic
from benchmarks.service import job_seconds, median_of
from benchmarks.tables import seconds, table

SIZES = ((16_000, 2_000), (160_000, 20_000))
AUDITED, RUNS = 1_000, 3
CORPORA, FIRST_ROWS, MOST_SERVED = ("airline", "mr", "banking77"), 1_000, 3_000


def serve(k, name, rows):
    """Each id's right label, and those of the rows that the model got wrong."""
    truth = {f"s{n}": row["label"] for n, row in enumerate(rows)}
    given = k.predict(name, [{"id": id, "text": row["text"]} for id, row in zip(truth, rows, strict=True)])
    return truth, {p.id: truth[p.id] for p in given.result() if p.label != truth[p.id]}


def answer_an_audit(k, name, truth):
    k.feedback(name, {row["id"]: truth[row["id"]] for row in k.audit(name, AUDITED)})


def cost(k, database, size, feedback):
    rows, times = list(synthetic(size + feedback)), []
    for run in range(RUNS):
        name = f"rows-{size}-{run}"
        k.add_dataset(name, rows[:size])
        k.train(name).result()
        truth, _ = serve(k, name, rows[size:])
        answer_an_audit(k, name, truth)
        k.feedback(name, truth)
        retraining = job_seconds(lambda name=name: k.retrain(name))
        idle = median_of(5, lambda name=name: job_seconds(lambda: k.retrain(name)))
        times.append((retraining, job_seconds(lambda name=name: k.train(name, "plain")), idle))
    medians = (sorted(column)[RUNS // 2] for column in zip(*times, strict=True))
    return [f"{size:,}", f"{feedback:,}", database, *map(seconds, medians)]


def decisions(k, corpus):
    training, test = (list(corpora.load(corpus, split).rows()) for split in ("train", "test"))
    k.add_dataset(corpus, training[:FIRST_ROWS])
    k.add_dataset(f"{corpus}-test", test)
    k.train(corpus).result()
    truth, complaints = serve(k, corpus, training[FIRST_ROWS:][:MOST_SERVED])
    answer_an_audit(k, corpus, truth)
    k.feedback(corpus, complaints)
    result = k.retrain(corpus).result()
    judged, true = (
        result.comparison.unseen,
        k.compare(f"{corpus}:2", f"{corpus}:1", f"{corpus}-test").result(),
    )
    gain = f"{100 * judged.difference:+.1f} ({100 * judged.low:+.1f} to {100 * judged.high:+.1f})"
    outcome = "yes" if result.promoted else "no"
    return [
        corpus,
        f"{result.feedback.added:,}",
        judged.row_count,
        gain,
        outcome,
        f"{100 * true.difference:+.1f}",
    ]


def run():
    costs = []
    for database in ("postgresql", "sqlite"):
        with service.warm(database) as k:
            costs += [cost(k, database, *size) for size in SIZES]
            decided = [decisions(k, corpus) for corpus in CORPORA] if database == "sqlite" else []
    timed = ["rows", "feedback", "database", "retrain", "train on the same rows", "retrain with nothing new"]
    judged = [
        "corpus",
        "rows taught",
        "rows judged",
        "gain as judged, in points",
        "promoted",
        "gain on the test rows",
    ]
    return f"{table(timed, costs)}\n\n{table(judged, decided)}"
