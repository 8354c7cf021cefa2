"""Why a linear model gave texts their scores: which features counted, how much, and where they stand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.models.linear import LinearModel
from kanjo_engine.text.kernel import kernel
from kanjo_engine.text.located import locate
from kanjo_engine.text.matrix import Matrix
from kanjo_engine.text.ngrams import lines_of, occurrences

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Explanations:
    """Text r has the features from `offsets[r]` to `offsets[r + 1]`, strongest first.

    Feature f occurs at the `spans` from `span_offsets[f]` to `span_offsets[f + 1]`. Its contribution is its
    weight, times that number if the recipe `counts`, over its text's length.
    """

    labels: Sequence[str]
    counts: bool
    codes: Integers
    scores: Floats
    biases: Floats
    lengths: Floats
    offsets: Integers
    features: NDArray[np.uint32]
    """Each one's number in the model."""
    contributions: Floats
    span_offsets: Integers
    spans: Integers
    spellings: tuple[NDArray[np.uint32], NDArray[np.uint32]]
    """What `lines_of` needs to name the features."""
    has_dense_weights: bool
    repeats: Integers | None = None
    """If a text may have several labels: how many times in a row each text stands here, once for each."""

    def records(self) -> Iterator[dict[str, Any]]:
        """The fields of each text's `Explanation`."""
        records = self._records()
        if self.repeats is None:
            return records
        return (
            next(records) | {"others": list(islice(records, count - 1))} for count in self.repeats.tolist()
        )

    def _records(self) -> Iterator[dict[str, Any]]:
        spans = list(map(tuple, self.spans.tolist()))
        names = lines_of(*self.spellings).split("\n")[:-1]
        places = [sorted({*spans[start:end]}) for start, end in pairwise(self.span_offsets.tolist())]
        parts = [
            {"feature": name, "contribution": contribution, "spans": where}
            for name, contribution, where in zip(names, self.contributions.tolist(), places, strict=True)
        ]
        texts = self.codes.tolist(), self.scores.tolist(), self.biases.tolist()
        for code, score, bias, (start, end) in zip(*texts, pairwise(self.offsets.tolist()), strict=True):
            yield {
                "label": self.labels[code],
                "score": score,
                "bias": bias,
                "contributions": parts[start:end],
            }


def explain(model: LinearModel, texts: Sequence[str], codes: Integers) -> Explanations:
    """The features that make up each text's score for the label with its code."""
    columns, signs = np.array(list(map(model.task.column_of, codes.tolist()))).T
    tokens, origins = locate(model.recipe.tokenizer, texts)
    found = occurrences(tokens, model.recipe.features)
    lengths = model.lengths(model.matrix_of(found)).astype(np.float64)

    features = model.vocabulary.find(found.keys)
    weighted = (features < len(model.weights)).nonzero()[0]
    features, offsets = features.take(weighted), weighted.searchsorted(found.offsets)
    sizes = offsets[1:] - offsets[:-1]
    weights = model.weights_at(features, columns.repeat(sizes)).astype(np.float64) * signs.repeat(sizes)
    counts = bool(model.recipe.counts)
    order, span_offsets, offsets, contributions, sums = _ranked(offsets, features, weights, lengths, counts)

    spelt = found.spans.take(weighted.take(order), axis=0)
    spans = np.stack([origins[:, 0].take(spelt[:, 0]), origins[:, 1].take(spelt[:, 1] - 1)], axis=1)
    firsts, biases = span_offsets[:-1], signs * model.bias[columns]
    return Explanations(
        labels=model.labels,
        counts=counts,
        codes=codes,
        scores=biases + sums,
        biases=biases,
        lengths=lengths,
        offsets=offsets,
        features=features.take(order.take(firsts)),
        contributions=contributions,
        span_offsets=span_offsets,
        spans=spans,
        spellings=(tokens.points, spelt.take(firsts, axis=0)),
        has_dense_weights=isinstance(model.weights, np.ndarray),
    )


def explain_sets(model: LinearModel, texts: Sequence[str], codes: Integers, sets: Matrix) -> Explanations:
    """For each text, the label with its code and then the others of its set."""
    is_other = sets.columns != codes[sets.rows]
    rows = np.append(np.arange(len(texts)), sets.rows[is_other])
    order = rows.argsort(kind="stable")
    every = np.append(codes, sets.columns[is_other].astype(np.int64))[order]
    return replace(
        explain(model, [texts[row] for row in rows[order].tolist()], every), repeats=np.bincount(rows)
    )


@kernel
def _ranked(
    offsets: Integers, features: NDArray[np.uint32], weights: Floats, lengths: Floats, counts: bool
) -> tuple[Integers, Integers, Integers, Floats, Floats]:
    """Group each text's occurrences by feature, and put the strongest first; of equals, the first to occur.

    Returns the occurrences in that order, the offsets of the features in them and of the texts in the
    features, each feature's contribution, and each text's sum.
    """
    order, span_offsets = np.empty(len(features), np.int64), np.zeros(len(features) + 1, np.int64)
    contributions, sums = np.empty(len(features)), np.zeros(len(lengths))
    text_offsets = np.zeros(len(offsets), np.int64)
    ranked = placed = 0
    for row in range(len(lengths)):
        start, end = offsets[row], offsets[row + 1]
        following, repeats = _chained(features[start:end])
        values, weakness = np.empty(end - start), np.empty(end - start)
        for i in range(end - start):
            values[i] = (repeats[i] if counts else min(repeats[i], 1)) * weights[start + i] / lengths[row]
            weakness[i] = -abs(values[i])
        for first in np.argsort(weakness, kind="mergesort"):
            if values[first] != 0:
                occurrence = first
                for _ in range(repeats[first]):
                    order[placed], occurrence = start + occurrence, following[occurrence]
                    placed += 1
                contributions[ranked], span_offsets[ranked + 1] = values[first], placed
                sums[row] += values[first]
                ranked += 1
        text_offsets[row + 1] = ranked
    return order[:placed], span_offsets[: ranked + 1], text_offsets, contributions[:ranked], sums


@kernel
def _chained(features: NDArray[np.uint32]) -> tuple[Integers, Integers]:
    """For each occurrence, the next of its feature; and for a feature's first, how many there are."""
    following, repeats = np.zeros(len(features), np.int64), np.ones(len(features), np.int64)
    capacity = 4
    while capacity < 4 * len(features):
        capacity *= 2
    # An open-addressing table of each feature's earliest occurrence so far, plus one.
    earliest = np.zeros(capacity, np.int64)
    for i in range(len(features) - 1, -1, -1):
        slot = (features[i] * 40503 >> 4) & (capacity - 1)
        while earliest[slot] and features[earliest[slot] - 1] != features[i]:
            slot = (slot + 1) & (capacity - 1)
        if earliest[slot]:
            following[i] = later = earliest[slot] - 1
            repeats[i], repeats[later] = repeats[later] + 1, 0
        earliest[slot] = i + 1
    return following, repeats
