"""Prediction-powered estimates of shares, with intervals that hold for small samples and near 0 or 1.

The estimate is PPI++ (Angelopoulos, Duchi and Zrnic, 2023): the sample's mean, corrected by how far the
sample's proxies are from the population's, times a power that is tuned to give the least variance.

The interval extends Wilson's. It holds each share that lies within z standard errors of the estimate, where
the variance is that which the residuals would have if enough truths were flipped to give that share. With no
power it is Wilson's interval exactly. With proxies that were never wrong it leaves room for rare errors.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_Z = NormalDist().inv_cdf(0.975)
# Wilson's bound is too tight on a few events. These are Poisson's one-sided 95% bounds, as shares of a count
# of 0, 1, 2 or 3 (Brown, Cai and DasGupta, 2001). Larger counts need none.
_FEW_EVENTS = np.array([0, 0.0513, 0.1777, 0.2726, 1])


class Bounded(NamedTuple):
    estimate: Floats
    low: Floats
    high: Floats


def prediction_powered(truths: Floats, proxies: Floats, population_means: Floats, chances: Floats) -> Bounded:
    """A row for each sampled row and a column for each share. `chances` are the rows' of being drawn.

    The columns share one power, so a rare label borrows it from the others and single labels sum to one.
    """
    weights = (1 / chances) / (1 / chances).sum()
    means, proxy_means = weights @ truths, weights @ proxies
    centred, centred_proxies = truths - means, proxies - proxy_means
    spread = (weights @ centred_proxies**2).sum()
    power = np.clip((weights @ (centred * centred_proxies)).sum() / spread, 0, 1) if spread > 1e-12 else 0.0
    estimate = (means + power * (population_means - proxy_means)).clip(0, 1)

    # The population is finite, so a row that was sure to be drawn adds no variance.
    influences = weights**2 * (1 - chances)
    if not influences.any():
        return Bounded(estimate, estimate, estimate)
    residuals, unseen = centred - power * centred_proxies, np.sqrt(weights @ (1 - chances))

    def lower(estimate: Floats, truths: Floats, residuals: Floats) -> Floats:
        events = np.minimum(truths.sum(axis=0).round().astype(np.intp), len(_FEW_EVENTS) - 1)
        poisson = (weights @ truths) * (1 - unseen * (1 - _FEW_EVENTS[events]))
        low = estimate - _margin_below(truths, residuals, influences)
        return np.where(events < len(_FEW_EVENTS) - 1, np.minimum(low, poisson), low).clip(0)

    return Bounded(
        estimate, lower(estimate, truths, residuals), 1 - lower(1 - estimate, 1 - truths, -residuals)
    )


def _margin_below(truths: Floats, residuals: Floats, influences: Floats) -> Floats:
    """The root of d² = k·(variance + slope·d - d²). Flipping a share d of ones adds the last two terms."""
    k = _Z**2 * influences.sum()
    variance = influences @ residuals**2 / influences.sum()
    slope = 1 - 2 * (influences @ (residuals * truths)) / np.maximum(influences @ truths, 1e-300)
    margin: Floats = (k * slope + np.sqrt((k * slope) ** 2 + 4 * (1 + k) * k * variance)) / (2 + 2 * k)
    return margin
