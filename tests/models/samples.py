"""Small generated datasets, and short ways to train and read models."""

import gzip
import json
import random

import numpy as np

from kanjo_contracts.predictions import Explanation
from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.evaluation import groups
from kanjo_engine.models import explanation
from kanjo_engine.task import Labels, SingleLabel
from kanjo_engine.text.corpus import Corpus

TOPICS = {
    "food": ["tasty", "noodles", "baking", "soup", "料理", "寿司", "野菜"],
    "sport": ["running", "goals", "referee", "match", "野球", "試合", "選手"],
    "travel": ["flights", "hotel", "packing", "train", "旅行", "温泉", "切符"],
}
FILLER = [
    "the",
    "was",
    "really",
    "today",
    "we",
    "some",
    "again",
    "、",
    "!",
    "です",
    "とても",
    "今日",
    "and",
    "it",
]


def topics(rows=120, labels=2, seed=0, signal=0.35):
    """Texts in two languages in which a share of the words belongs to the label, and some to any label."""
    draw, names = random.Random(seed), list(TOPICS)[:labels]
    answers = [names[row % labels] for row in range(rows)]

    def word(label):
        if draw.random() < signal:
            return draw.choice(TOPICS[label])
        return draw.choice(TOPICS[draw.choice(names)] if draw.random() < 0.3 else FILLER)

    return [" ".join(word(label) for _ in range(draw.randint(4, 12))) for label in answers], answers


def train(recipe, texts, labels, seed=0):
    copies = groups.joined_by(np.arange(len(texts)), list(texts))
    return models.fit(resolve(recipe), Corpus(texts), Labels.of(labels, copies), seed)


def probabilities(model, texts):
    return model.predict(Corpus(texts)).probabilities


def decide(scores, thresholds=None):
    """With one threshold for every label, or one each by name."""
    task = SingleLabel(scores.labels)
    if not isinstance(thresholds, dict):
        thresholds = dict.fromkeys(scores.labels, thresholds or 0)
    return task.answer(scores, task.cutoffs(thresholds, None)).codes


def explain(model, text, label):
    (record,) = explanation.explain(model, [text], np.array([model.labels.index(label)])).records()
    return Explanation(**record)


def accuracy(model, texts, labels):
    return np.mean(np.array(model.labels)[probabilities(model, texts).argmax(axis=1)] == labels)


def weights(model):
    packed = model.pack()
    return dict(zip(packed.features, packed.weights.tolist(), strict=True))


def public(shared, name, split):
    with gzip.open(shared / "corpora" / name / f"{split}.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    return [row["text"] for row in rows], [row["label"] for row in rows]
