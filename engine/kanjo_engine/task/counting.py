"""Count answers against the truth, for one label a text and for several."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.task.metrics import BINS, RANKS, THRESHOLDS, Tally
from kanjo_engine.task.ranking import Ranking
from kanjo_engine.task.scores import ABSTAINED, Scores
from kanjo_engine.text.matrix import Matrix

Floats = NDArray[np.float64]
Codes = NDArray[np.integer]

# As in scikit-learn, a label given probability 0 costs much, but not infinitely much.
_LEAST_PROBABILITY = np.finfo(np.float64).eps


def tally_of_labels(scores: Scores, actual: Codes, predicted: Codes, *, ranked: bool = True) -> Tally:
    """An abstention counts as wrong."""
    rows, width, known = np.arange(len(actual)), len(scores.labels), scores.known
    likeliest = scores.probabilities.argmax(axis=1)
    top, right = scores.probabilities[rows, likeliest].astype(np.float64), likeliest == actual
    hits, answers = actual[predicted == actual], predicted[predicted != ABSTAINED]
    steps = _steps(width, likeliest[known], top[known], right[known])
    return Tally(
        labels=scores.labels,
        rows=np.array([len(actual), len(hits), len(answers)]),
        totals=_totals(width, hits, answers, actual),
        cells=_cells(width, actual, predicted),
        loss=_loss(scores.probabilities[rows, actual]),
        steps=steps,
        top_steps=steps.sum(axis=(0, 1)),
        bins=_bins(top, right),
        top_hits=np.zeros(0, np.int64),
        rankings=(Ranking.of(scores.probabilities, rows, actual),) if ranked else (),
    )


def tally_of_sets(
    scores: Scores, actual: Matrix, given: Matrix, answered: NDArray[np.bool_], *, ranked: bool = True
) -> Tally:
    """An abstention counts as giving no label."""
    probabilities, width, known = np.asarray(scores.probabilities, np.float64), actual.width, scores.known
    truth, answers = actual.dense(), given.dense()
    is_right = truth[given.rows, given.columns]
    # Nearly all pairs of a row and a label lie below the first threshold, and are counted all at once.
    rows, codes = np.nonzero(probabilities >= THRESHOLDS[1])
    likely, right = probabilities[rows, codes], truth[rows, codes]
    steps = _steps(width, codes[known[rows]], likely[known[rows]], right[known[rows]])
    known_support = np.bincount(actual.columns[known[actual.rows]], minlength=width)
    steps[..., 0] = np.array([known.sum() - known_support, known_support]) - steps.sum(axis=2)
    top = probabilities.max(axis=1)[known]
    binned = likely >= 1 / BINS
    return Tally(
        labels=scores.labels,
        rows=np.array([len(truth), (truth == answers).all(axis=1).sum(), answered.sum()]),
        totals=_totals(width, given.columns[is_right], given.columns, actual.columns),
        cells=_cells(
            width, *_confused_pairs(actual, ~answers[actual.rows, actual.columns], given, ~is_right)
        ),
        loss=_loss(np.where(truth, probabilities, 1 - probabilities)) / width,
        steps=steps,
        top_steps=np.bincount(_step_of(top), minlength=len(THRESHOLDS)),
        bins=_bins(likely[binned], right[binned]),
        top_hits=_top_hits(probabilities, truth),
        rankings=(Ranking.of(probabilities, actual.rows, actual.columns),) if ranked else (),
    )


def _confused_pairs(
    actual: Matrix, is_missed: NDArray[np.bool_], given: Matrix, is_wrong: NDArray[np.bool_]
) -> tuple[Codes, Codes]:
    """Pair each true label with itself if it was given, else with each that was given wrongly, if any."""
    wrong_by_row = np.bincount(given.rows[is_wrong], minlength=given.height)
    wrong = Matrix(np.append(0, wrong_by_row.cumsum()), given.columns[is_wrong], given.width)
    found, missed = actual.columns[~is_missed].astype(np.int64), actual.columns[is_missed].astype(np.int64)
    instead = wrong.take(actual.rows[is_missed])
    unreplaced = missed[np.diff(instead.offsets) == 0]
    return (
        np.concatenate([found, missed[instead.rows], unreplaced]),
        np.concatenate([found, instead.columns.astype(np.int64), np.full(len(unreplaced), ABSTAINED)]),
    )


def _top_hits(probabilities: Floats, truth: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each of RANKS, how many of so many likeliest labels are true, over all rows."""
    remaining, rows, hits = probabilities.copy(), np.arange(len(truth)), np.zeros(max(RANKS), np.int64)
    for rank in range(min(len(hits), truth.shape[1])):
        likeliest = remaining.argmax(axis=1)
        hits[rank], remaining[rows, likeliest] = truth[rows, likeliest].sum(), -1
    return np.array([hits[:rank].sum() for rank in RANKS])


def _totals(width: int, right: Codes, given: Codes, actual: Codes) -> NDArray[np.int64]:
    return np.array([np.bincount(codes, minlength=width) for codes in (right, given, actual)])


def _cells(width: int, actual: Codes, predicted: Codes) -> Counter[tuple[int, int]]:
    pairs, counts = np.unique(actual.astype(np.int64) * (width + 1) + predicted + 1, return_counts=True)
    cells = zip((pairs // (width + 1)).tolist(), (pairs % (width + 1) - 1).tolist(), strict=True)
    return Counter(dict(zip(cells, counts.tolist(), strict=True)))


def _loss(probability_of_truth: NDArray[np.floating]) -> float:
    return float(-np.log(np.maximum(probability_of_truth, _LEAST_PROBABILITY, dtype=np.float64)).sum())


def _step_of(probability: Floats) -> NDArray[np.intp]:
    return THRESHOLDS.searchsorted(probability, "right") - 1


def _steps(width: int, codes: Codes, probability: Floats, right: NDArray[np.bool_]) -> NDArray[np.int64]:
    shape = (2, width, len(THRESHOLDS))
    places = np.ravel_multi_index((right, codes, _step_of(probability)), shape)
    return np.bincount(places, minlength=np.prod(shape)).reshape(shape)


def _bins(probability: Floats, right: NDArray[np.bool_]) -> Floats:
    bin_of = np.minimum((probability * BINS).astype(np.intp), BINS - 1)
    return np.array([np.bincount(bin_of, each, BINS) for each in (None, probability, right)], np.float64)
