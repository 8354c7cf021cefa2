"""The accuracy that the labels so far give, measured on rows that were drawn at random."""

from math import sqrt
from statistics import NormalDist

import numpy as np

from kanjo_contracts.jobs.next_to_label import Interval, Progress
from kanjo_engine.evaluation.paired import paired, verdict
from kanjo_engine.labelling.pool import Mask

_Z = NormalDist().inv_cdf(0.975)
# Doubling the labels for less accuracy than this is not worth a person's time.
_WORTHWHILE_GAIN = 0.02


def progress(right: Mask, right_with_half: Mask | None = None, changed_share: float = 1) -> Progress:
    """`right` marks the random rows that a model gets right, and `right_with_half` does so for a model of
    half the labelled rows.

    `changed_share` is the share of the unlabelled rows on which the two differ. No gain can exceed it.
    """
    accuracy = wilson(int(right.sum()), len(right))
    if right_with_half is None:
        return Progress(row_count=len(right), accuracy=accuracy, gain=None, more_labels_help=None)
    won, lost = (np.flatnonzero(rows).tolist() for rows in (right > right_with_half, right < right_with_half))
    pair = paired(len(right), int((right & right_with_half).sum()), won, lost)
    gain = Interval(estimate=pair.difference, low=pair.low, high=pair.high)
    helps = True if verdict(pair) == "better" else None
    if min(gain.high, changed_share) < _WORTHWHILE_GAIN:
        helps = False
    return Progress(row_count=len(right), accuracy=accuracy, gain=gain, more_labels_help=helps)


def wilson(hits: int, rows: int) -> Interval:
    """Wilson's plain 95% interval. Monitoring's extends it, and is wider for three errors or fewer."""
    centre, margin = hits + _Z**2 / 2, _Z * sqrt(hits * (rows - hits) / rows + _Z**2 / 4)
    share, (low, high) = hits / rows, ((centre + sign * margin) / (rows + _Z**2) for sign in (-1, 1))
    return Interval(estimate=share, low=max(0, min(low, share)), high=min(1, max(high, share)))
