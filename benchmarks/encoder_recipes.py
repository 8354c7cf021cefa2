"""Each recipe with an encoder, on few rows and on ten times as many. It needs the bert extra."""

from collections import defaultdict
from functools import partial

from benchmarks import service
from benchmarks.features import spliced
from benchmarks.service import job_seconds, timed
from benchmarks.tables import seconds, table

SIZES = (100, 1_000)
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
RECIPES = ("few-shot", "bert", "hybrid")


def english(count, seed):
    """Other texts for each seed, since the vectors of a text that has been seen are stored."""
    return [row for row in spliced(6 * count, seed) if row["text"].isascii()][:count]


def run():
    times = defaultdict(lambda: defaultdict(list))
    with service.warm("sqlite", encoders=ENCODER) as k:
        for seed, preset in enumerate(RECIPES):
            recipe = {"preset": preset, "model": {"encoder": ENCODER}}
            k.add_dataset("rows", english(30, seed))
            k.train("rows", recipe=recipe).result()
            k.classify("rows", ["loads the encoder"])
            for size in SIZES:
                k.add_dataset("rows", english(size, 10 + seed))
                k.add_dataset("new", english(size, 20 + seed))
                times[preset]["train"].append(job_seconds(partial(k.train, "rows", recipe=recipe)))
                times[preset]["predict a dataset"].append(
                    job_seconds(partial(k.predict, "rows", dataset="new"))
                )
            k.classify("rows", ["loads the model"])
            one_text = partial(timed, partial(k.classify, "rows", ["love it"]))
            times[preset]["classify one text"].append(service.median_of(9, one_text))
    rows = [
        [f"`{preset}`", *(" → ".join(map(seconds, each)) for each in own.values())]
        for preset, own in times.items()
    ]
    return table(["recipe", *times[RECIPES[0]]], rows)
