"""Audit known rows many times over, and see how often the intervals hold the truth."""

from dataclasses import replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from kanjo_engine.monitoring import sampling
from kanjo_engine.monitoring.answers import UNKNOWN, Answers
from kanjo_engine.monitoring.estimates import estimate

Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    """Each has an entry for the accuracy, and then one for each label."""

    coverage: np.ndarray
    width: np.ndarray
    width_alone: np.ndarray
    """That of Wilson's interval on the audit's own figure, with the same finite population correction."""


def wilson(share, rows):
    centre, k = share + Z**2 / (2 * rows), Z**2 / rows
    margin = np.sqrt(k * share * (1 - share) + k**2 / 4)
    return (centre - margin) / (1 + k), (centre + margin) / (1 + k)


def answers_of(given, truth, probability, training_counts):
    """Of a single-label model. An abstention is None."""
    sets = [(), *((label,) for label in sorted({*given, *truth} - {None}))]
    code_of = {next(iter(each), None): code for code, each in enumerate(sets)}
    codes = (np.array([code_of[label] for label in column], np.int32) for column in (given, truth))
    return Answers.of(sets, *codes, np.array(probability), np.zeros(len(given), bool), training_counts)


def simulate(whole, trials=1_000, size=200, complaints=0.3, audits=None, skipped=None):
    """So large a share of the model's mistakes is complained of. Reviewers leave out the `skipped` rows.

    `audits` has the rows that each audit covers, and its size.
    """
    chance, rows = np.random.default_rng(0), np.arange(len(whole.given))
    true_values, tallies = whole.truth_sums(rows) / len(rows), []
    for trial in range(trials):
        draws = [
            sampling.Audit(covers, rows[covers][sampling.draw(rows[covers], count, trial)])
            for covers, count in audits or [(rows >= 0, size)]
        ]
        is_known = (whole.given != whole.truth) & (chance.random(len(rows)) < complaints)
        drawn = np.unique(np.concatenate([each.drawn for each in draws]))
        is_known[drawn if skipped is None else drawn[~skipped[drawn]]] = True
        seen = replace(whole, truth=np.where(is_known, whole.truth, UNKNOWN).astype(np.int32))
        found = estimate(seen, sampling.Sample.of(draws, is_known), rows, drifted=True, multi_label=False)
        estimates = [found.accuracy, *map(found.shares.get, whole.labels)]
        low, high = np.array([(each.low, each.high) for each in estimates]).T
        alone = wilson(whole.truth_sums(drawn) / len(drawn), len(drawn) / (1 - len(drawn) / len(rows)))
        tallies.append(
            [(low - 1e-6 <= true_values) & (true_values <= high + 1e-6), high - low, alone[1] - alone[0]]
        )
    return Outcome(*np.mean(tallies, axis=0))
