"""Made-up tagged texts, in which each tag has words of its own."""

import random

import numpy as np

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.presets import resolve
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

TAGS = ("billing", "bug", 'says "no"', "delivery", "配送", "a;b")


def _word(number):
    return "".join(random.Random(number).choices("abcdefghiklmnoprstuw", k=7))


def words_of(tag):
    return [_word(1000 + 10 * tag + number) for number in range(4)]


def tagged(count, seed=0, tags=TAGS, noise=0.1, sizes=(0, 1, 1, 1, 2, 2, 3)):
    """Rows whose first tags are the commonest. With `noise`, a tag leaves no word in its text."""
    chance, rows = random.Random(seed), []
    weights = [1 / (place + 2) for place in range(len(tags))]
    for number in range(count):
        own = sorted({*chance.choices(range(len(tags)), weights, k=chance.choice(sizes))})
        words = [_word(chance.randrange(200)) for _ in range(6)]
        words += [word for tag in own if chance.random() >= noise for word in chance.sample(words_of(tag), 2)]
        chance.shuffle(words)
        rows.append(
            {"id": f"r{seed}-{number}", "text": " ".join(words), "labels": sorted(tags[tag] for tag in own)}
        )
    return rows


def labels_of(rows):
    return Labels.of([cell_of(row["labels"]) for row in rows], multi_label=True)


def fitted(rows, recipe="default", seed=0):
    return Predictor.fit(resolve(recipe), Corpus([row["text"] for row in rows]), labels_of(rows), seed)


def matrix(sets, names):
    return np.array([[name in labels for name in names] for labels in sets])


def truth_and_answers(predictor, rows):
    given = [each.labels for each in predictor.predict(rows)]
    return matrix([row["labels"] for row in rows], predictor.labels), matrix(given, predictor.labels)
