"""Find each label's centre: start at its name and its labelled rows, then follow the unlabelled ones.

This is soft k-means. A step gives each unlabelled row a probability for each label, smooths those over its
neighbours (Zhou et al., 2004), and moves each centre to the weighted mean of the rows. Rows are compared by
their cosine, after whitening by the covariance within labels.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import softmax

from kanjo_engine import execution
from kanjo_engine.models.encoders.head import Head
from kanjo_engine.models.encoders.space import Space, Vectors
from kanjo_engine.models.encoders.vectors import unit

_STEPS, _STEPS_WITH_LABELS = 6, 3
# Fewer rows would place a centre worse than its name does.
_FEWEST_ROWS_A_LABEL = 3
# One step helps any labels. More steps help only labels that form clusters, as topics do, and make others,
# such as sentiments, drift towards topics. Labels count as clusters if neighbours reach this Cohen's κ.
_CLUSTERED = 0.65
_HOPS, _NEIGHBOURS_SHARE = 2, 0.9
_LOGIT_SCALE, _NAME_LOGIT_SCALE, _LABELLED_WEIGHT = 25, 2.4, 2
# A name is worth at least so many rows. The others are priors on what a name explains, and leaves.
_LEAST_NAME_WEIGHT, _USUALLY_EXPLAINED, _USUAL_ROWS, _USUAL_PAIRS, _LEAST_LEFT = 0.7, 0.25, 5, 10, 0.005
# The spread within labels is damped by this many times the mean variance.
_DAMPING = 4
# A centre's start counts for this share of its rows, and for so many rows besides.
_ANCHOR, _ANCHOR_ROWS = 0.15, 2
# Shares well below this count as even. Among many labels, favouring the commoner lets them swallow the rest.
_SMALL_SHARE = 0.05


class LabelledPoints(NamedTuple):
    """Labelled rows."""

    points: Vectors
    truths: Vectors
    """1 for each row's labels, and 0 for the others."""
    links: csr_array

    def take(self, rows: NDArray[np.intp]) -> "LabelledPoints":
        return LabelledPoints(self.points[rows], self.truths[rows], self.links[rows])


def applied(head: Head, points: Vectors) -> Vectors:
    logits: Vectors = points @ head[:-1] + head[-1]
    return logits


def head_of(space: Space, names: Vectors, known: LabelledPoints) -> Head:
    """A head for points that have one label each."""
    start, head = _start(space, names, known)
    if len(space.points) + len(known.points) < _FEWEST_ROWS_A_LABEL * len(names):
        return head
    weighted = _LABELLED_WEIGHT * known.truths
    sums, sizes, evidence = weighted.T @ known.points, weighted.sum(axis=0), known.links.T @ weighted
    scatter = space.scatter + _LABELLED_WEIGHT * known.points.T @ known.points
    for step in range(_STEPS_WITH_LABELS if len(known.points) else _STEPS):
        execution.checkpoint()
        logits = applied(head, space.points)
        if step == 1 and space.agreement(logits.argmax(axis=1)) < _CLUSTERED:
            break
        shares = _smoothed(space, softmax(logits, axis=1), evidence)
        head = _moved(space, start, sums + shares.T @ space.points, sizes + shares.sum(axis=0), scatter)
    return head


def _many_labels_weight(label_count: int) -> float:
    """From 0 for two labels towards 1. Few labels may well be uneven, but none of many has most rows."""
    return max(0, label_count - 2) / (label_count + 4)


def _start(space: Space, names: Vectors, known: LabelledPoints) -> tuple[Vectors, Head]:
    """Each label's direction from the others, and the first head."""
    weights, sizes = space.weights_towards(names - names.mean(axis=0)), known.truths.sum(axis=0)
    directions = unit(weights.T)
    if np.count_nonzero(sizes) < max(2, len(names) / 2):
        # A name may lie nearer to the texts because its label is common, or merely because it is vague.
        nearness = (1 - _many_labels_weight(len(names))) * (names @ space.mean)
        spread = max(float(space.variances @ weights.var(axis=1)) ** 0.5, 1e-3)
        return directions, np.vstack([weights, nearness], dtype=np.float32) * np.float32(
            _NAME_LOGIT_SCALE / spread
        )
    sums = known.truths.T @ known.points
    origin = (sums[sizes > 0] / sizes[sizes > 0, None]).mean(axis=0)
    start = unit(_name_weight(directions, known) * directions + sums - sizes[:, None] * origin)
    return start, np.vstack([start.T, -start @ origin]) * _LOGIT_SCALE


def _name_weight(directions: Vectors, known: LabelledPoints) -> float:
    """How many rows a name is worth, by empirical Bayes: what it explains of its rows, over what it leaves.

    Rows of one tone have little else in common, so a handful of them must not drown a good name.
    """
    sums, sizes = known.truths.T @ known.points, known.truths.sum(axis=0)
    explained = (np.vdot(sums, directions) + _USUAL_ROWS * _USUALLY_EXPLAINED) / (sizes.sum() + _USUAL_ROWS)
    in_common = (np.vdot(sums, sums) - np.vdot(known.points, known.points)) / (
        sizes @ (sizes - 1) + _USUAL_PAIRS
    )
    return max(_LEAST_NAME_WEIGHT, float(explained / max(in_common - explained**2, _LEAST_LEFT)))


def _smoothed(space: Space, shares: Vectors, evidence: Vectors) -> Vectors:
    """`evidence` is what each row's labelled neighbours say."""
    shares *= (shares.sum(axis=0) + 1) ** -(1.2 * _many_labels_weight(shares.shape[1]) ** 3)
    shares /= shares.sum(axis=1, keepdims=True)
    degrees = space.graph.sum(axis=1) + evidence.sum(axis=1)
    pull = (_NEIGHBOURS_SHARE / degrees.clip(1))[:, None]
    own, smooth = (1 - _NEIGHBOURS_SHARE) * shares + pull * evidence, shares
    for _ in range(_HOPS):
        smooth = space.graph @ smooth
        smooth *= pull
        smooth += own
    smooth *= smooth
    smooth /= smooth.sum(axis=1, keepdims=True)
    return smooth


def _moved(space: Space, start: Vectors, sums: Vectors, sizes: Vectors, scatter: Vectors) -> Head:
    """The head for the new centres. Its origin is their mean: the rows' mean would split a common label."""
    sizes = sizes + 1e-3
    centres = sums / sizes[:, None]
    origin = centres.mean(axis=0)
    anchors: Vectors = (_ANCHOR + _ANCHOR_ROWS / sizes[:, None]).astype(np.float32) * start
    directions = unit(unit(centres - origin) + anchors)
    # Few rows say little of the spread, so it starts from nothing but the damping.
    within = (scatter - sums.T @ centres) / (sizes.sum() + len(scatter) / 2)
    within[np.diag_indices_from(within)] += _DAMPING * space.mean_variance
    weights = np.linalg.solve(within, directions.T)
    lengths = np.sqrt(np.einsum("dk,kd->k", weights, directions).clip(1e-12))
    weights *= _LOGIT_SCALE / (lengths * lengths.mean())
    return np.vstack([weights, np.log(sizes / sizes.sum() + _SMALL_SHARE) - origin @ weights])
