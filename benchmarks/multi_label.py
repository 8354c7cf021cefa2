"""Several labels a text: F1 and speed beside three peers, and the size of models with many labels."""

import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, mean, median

from benchmarks import corpora, peers, service
from benchmarks.multi_label_peers import PEERS
from benchmarks.tables import seconds, table, versus

RUNS = 3
TASKS = {"train": "training", "predict": "prediction"}


def measure_peers(corpus):
    """Every peer's scores, and the peer to beat with its times: the fastest within a point of the best."""

    def run(peer, threshold):
        return peers.measure(peer, corpus, str(threshold), "multi_label_peers")

    thresholds = {peer: run(peer, "find") for peer in PEERS}
    found = {peer: run(peer, threshold) for peer, threshold in thresholds.items()}
    best = max(each["micro"] for each in found.values())
    rival = min(
        (peer for peer in found if found[peer]["micro"] >= best - 0.01), key=lambda p: found[p]["train"]
    )
    runs = [found[rival], *(run(rival, thresholds[rival]) for _ in range(RUNS - 1))]
    return found, rival, {task: median(each[task] for each in runs) for task in TASKS}


def measure_kanjo(k, corpus):
    train, test = corpora.tagged(corpus, "train"), corpora.tagged(corpus, "test")
    times = {task: [] for task in TASKS}
    for _ in range(RUNS):
        k.add_dataset("rows", train.rows())
        times["train"].append(service.job_seconds(lambda: k.train("rows", name="model")))
        for job in [k.predict("model", dataset="warm") for _ in range(4)]:
            job.wait()
        k.add_dataset("rows", test.rows())
        times["predict"].append(service.job_seconds(lambda: k.predict("model", dataset="rows")))
    return k.evaluate("model", "rows").result(), {task: median(runs) for task, runs in times.items()}


def many_labels(k, count, rows_a_label):
    """Each IMDB review is a label, and its sentences are the rows."""
    reviews = [
        text.replace("<br />", " ") for split in ("train", "test") for text in corpora.texts("imdb", split)
    ]
    sentences = ([each for each in text.split(". ") if len(each) > 20] for text in reviews)
    long_enough = [own for own in sentences if len(own) > rows_a_label][:count]
    for name, part in (("many", slice(1, 1 + rows_a_label)), ("many-test", slice(1))):
        k.add_dataset(
            name, ({"text": text, "label": n} for n, own in enumerate(long_enough) for text in own[part])
        )
    training = service.job_seconds(lambda: k.train("many"))
    accuracy = k.evaluate("many", "many-test").result().accuracy
    with tempfile.TemporaryDirectory() as folder:
        k.export_model("many", Path(folder, "model"))
        size = Path(folder, "model").stat().st_size
    sizes = "sum(length(weights) + length(features))", "sum(length(features))", "sum(length(data))"
    parts = zip(sizes, ("weight_blocks", "feature_blocks", "model_chunks"), strict=True)
    stored = sum(
        k.sql(f"SELECT {n} AS n FROM {name} WHERE model_id = ?", [k.model("many").id])[0]["n"]
        for n, name in parts
    )
    return [
        f"{count:,}",
        f"{count * rows_a_label:,}",
        seconds(training),
        f"{accuracy:.1%}",
        f"{stored / 1e6:.0f} MB",
        f"{size / 1e6:.0f} MB",
    ]


def run():
    theirs = {corpus: measure_peers(corpus) for corpus in corpora.TAGGED}
    ours, speeds, sizes = {}, [], []
    for database in ("sqlite", "postgresql"):
        with service.warm(database) as k:
            ratios = {task: [] for task in TASKS}
            for corpus, (_, rival, their_times) in theirs.items():
                ours[corpus], times = measure_kanjo(k, corpus)
                speeds.append(
                    [corpus, rival, database, *(versus(times[task], their_times[task]) for task in TASKS)]
                )
                print(speeds[-1], file=sys.stderr)
                for task in TASKS:
                    ratios[task].append(their_times[task] / times[task])
            speeds.append(
                ["geometric mean", "", database, *(f"**{geometric_mean(r):.1f}x**" for r in ratios.values())]
            )
            if database == "sqlite":
                sizes = [many_labels(k, 2_000, 10), many_labels(k, 10_000, 2)]

    scores, leads = [], []
    for corpus, (found, *_) in theirs.items():
        own = {"micro": ours[corpus].micro_f1, "macro": ours[corpus].macro_f1}
        leads.append(
            [100 * (own[mean_of] - max(each[mean_of] for each in found.values())) for mean_of in own]
        )
        cells = (f"{100 * each['micro']:.1f} / {100 * each['macro']:.1f}" for each in (own, *found.values()))
        scores.append(
            [corpus, *cells, "{:+.1f} / {:+.1f}".format(*leads[-1]), f"{ours[corpus].calibration_error:.3f}"]
        )
    scores.append(
        [
            "mean",
            *[""] * (1 + len(PEERS)),
            "{:+.1f} / {:+.1f}".format(*map(mean, zip(*leads, strict=True))),
            "",
        ]
    )
    return "\n\n".join(
        [
            table(["corpus", "kanjo", *PEERS, "points over the best", "calibration error"], scores),
            table(["corpus", "peer to beat", "database", *TASKS.values()], speeds),
            table(["labels", "rows", "training", "accuracy", "in the database", "as a file"], sizes),
        ]
    )
