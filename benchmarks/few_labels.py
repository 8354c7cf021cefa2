"""Accuracy from no labels to many: by names, by rows at random, by chosen rows, and by a teacher."""

from statistics import mean

import numpy as np

from benchmarks import corpora, vectors
from benchmarks.tables import table
from kanjo_contracts.defaults import Shape
from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.labelling.pool import Pool
from kanjo_engine.labelling.rounds import Round
from kanjo_engine.models.encoders.vectors import unit, vectors_of
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

SEEDS, ROUNDS = range(5), 10
# The corpora's own labels here are names of sites, and abbreviations. A model wrote these descriptions.
JAPANESE_NAMES = {
    "livedoor": {
        "dokujo-tsushin": "独身女性の恋愛と生き方",
        "it-life-hack": "パソコンとITの活用術",
        "kaden-channel": "家電",
        "livedoor-homme": "男性のライフスタイル",
        "movie-enter": "映画",
        "peachy": "女性の美容とグルメ",
        "smax": "スマートフォン",
        "sports-watch": "スポーツ",
        "topic-news": "芸能人の話題",
    },
    "webis-ja-books": {"neg": "否定的", "pos": "肯定的"},
}
# Training rows, test rows, and the labels that a person gives.
FIXED_ON = {"ag-news": (2_500, 2_000, 200), "banking77": (5_000, 2_000, 600)}
OTHERS = {"airline": (1_500, 1_000, 200), "livedoor": (1_500, 1_000, 200), "webis-ja-books": (400, 400, 100)}


class Task:
    """A corpus's first rows. Test rows are never learnt from, with or without their labels."""

    def __init__(self, name, training_rows, test_rows, encoder="auto"):
        (texts, labels), test = _first(name, "train", training_rows), _first(name, "test", test_rows)
        self.recipe = vectors.few_shot(texts, encoder)
        self.training, self.labels = vectors.encoded(self.recipe, texts), np.array(labels, object)
        self.test, self.test_labels = vectors.encoded(self.recipe, test.texts), np.array(test.labels, object)
        self.described = dict.fromkeys(labels, "")
        self.names = vectors.names(self.recipe, self.described)

    def pool(self, rows, corpus=None):
        cells = np.full(len(self.labels), None)
        cells[rows] = self.labels[rows]
        return Pool(corpus or self.training, cells.tolist())

    def five_a_label(self, seed):
        order = np.random.default_rng(seed).permutation(len(self.labels))
        return np.concatenate([order[self.labels[order] == label][:5] for label in self.names.labels])

    def at_random(self, count, seed):
        return np.random.default_rng(seed).permutation(len(self.labels))[:count]

    def chosen(self, count, seed, *, sparse=False):
        """The rows that ten rounds pick."""
        offered, corpus = {}, Corpus(self.training.texts) if sparse else self.training
        for _ in range(ROUNDS):
            rows = list(offered)
            recipe = self.default([*self.labels[rows], *self.described]) if sparse else self.recipe
            names = vectors.names(recipe, self.described) if sparse else self.names
            picks = Round(recipe, self.pool(rows, corpus), names, offered, seed).pick(count // ROUNDS)
            offered |= {pick.position: pick.reason for pick in picks}
        return list(offered)

    def model(self, rows, seed):
        pool = self.pool(rows)
        labelled, context = pool.labelled, pool.context(self.names, seed)
        return models.fit(self.recipe, pool.corpus.take(labelled), pool.labels(labelled), seed, context)

    def default(self, labels):
        counts = np.unique(labels, return_counts=True)[1].tolist()
        return resolve("default", Shape(counts, np.mean(list(map(len, self.training.texts)))))

    def sparse_accuracy(self, rows, seed, labels=None):
        labels = (self.labels if labels is None else labels)[rows].tolist()
        corpus = Corpus([self.training.texts[row] for row in rows])
        return self.accuracy(
            models.fit(self.default(labels), corpus, Labels.of(labels), seed), Corpus(self.test.texts)
        )

    def accuracy(self, model, test=None):
        return float(np.mean(_answers(model, test or self.test) == self.test_labels))

    def nearest_name(self):
        texts, names = (
            unit(vectors_of(self.recipe.model, each).values) for each in (self.test, self.names.wordings)
        )
        return float(
            np.mean(np.array(self.names.labels)[(texts @ names.T).argmax(axis=1)] == self.test_labels)
        )


def _first(name, split, count):
    texts, labels = corpora.load(name, split).take(range(count))
    titles = [text.partition("\n")[0] for text in texts] if name == "livedoor" else texts
    return corpora.Split(titles, [JAPANESE_NAMES.get(name, {}).get(label, label) for label in labels])


def _answers(model, corpus):
    return model.task.decode(model.predict(corpus).probabilities.argmax(axis=1))


def figures(task, count, seed):
    five, some = task.five_a_label(seed), task.at_random(count, seed)
    every, teacher = np.arange(len(task.labels)), task.model(five, seed)
    taught = _answers(teacher, task.training)
    taught[five] = task.labels[five]
    return {
        "the nearest name": task.nearest_name(),
        "`few-shot`, no labels": task.accuracy(task.model([], seed)),
        "`few-shot`, five rows a label": task.accuracy(teacher),
        "`few-shot`, N rows at random": task.accuracy(task.model(some, seed)),
        "`few-shot`, N chosen rows": task.accuracy(task.model(task.chosen(count, seed), seed)),
        "`few-shot`, every row": task.accuracy(task.model(every, seed)),
        "`default`, five rows a label": task.sparse_accuracy(five, seed),
        "`default`, the same and a teacher": task.sparse_accuracy(every, seed, taught),
        "`default`, N rows at random": task.sparse_accuracy(some, seed),
        "`default`, N chosen rows": task.sparse_accuracy(task.chosen(count, seed, sparse=True), seed),
    }


def table_of(sizes):
    columns = []
    for name, (training_rows, test_rows, count) in sizes.items():
        task = Task(name, training_rows, test_rows)
        runs = [figures(task, count, seed) for seed in SEEDS]
        counts = {"training / test rows": f"{training_rows:,} / {test_rows:,}", "N": count}
        columns.append(counts | {way: f"{mean(run[way] for run in runs):.3f}" for way in runs[0]})
    return table(["", *sizes], [[way, *(column[way] for column in columns)] for way in columns[0]])


def run():
    return f"{table_of(FIXED_ON)}\n\n{table_of(OTHERS)}"
