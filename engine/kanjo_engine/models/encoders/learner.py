"""From names and vectors to the head of a `few-shot` model."""

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.models.encoders import centres
from kanjo_engine.models.encoders.centres import LabelledPoints, applied
from kanjo_engine.models.encoders.head import Head
from kanjo_engine.models.encoders.regression import Regression
from kanjo_engine.models.encoders.space import Space, Vectors
from kanjo_engine.models.encoders.vectors import unit
from kanjo_engine.task import Labels

# The centres' logits are multiplied by this before the regression corrects them.
_CENTRES_WEIGHT = 0.7
# The regression's penalty is divided by the number of labels, since more labels lie closer together.
_PENALTY, _MOST_PENALTY_DIVISOR, _BIAS_PENALTY = 6, 60, 1.0
_SET_DAMPING, _SET_LOGIT_SCALE, _SET_PENALTY = 30, 1.5, 0.4
# For sets, a name counts as so many of its rows, and even shares as so many labelled rows.
_NAME_ROWS, _EVEN_ROWS = 4, 20
_TOLERANCE = 1e-3


class Learner:
    """It does once what needs no labels, and then learns a head from any of the labelled rows."""

    def __init__(
        self, names: Vectors, unlabelled: Vectors, labelled: Vectors, labels: Labels, free: NDArray[np.intp]
    ) -> None:
        """The texts of the `free` labelled rows help to set the axes, even for a head that omits them."""
        self._names, self._labels = names, labels
        self._space = Space(unlabelled, np.vstack([labelled[free], names]))
        points, truths = self._space.project(labelled), labels.sets(np.arange(len(labels))).dense()
        self._known = LabelledPoints(points, truths.astype(np.float32), self._space.links(points))

    def head(self, rows: NDArray[np.intp], class_weight: str) -> Head:
        """A first head, corrected by a regression wherever it fails the labelled rows."""
        known, labels = self._known.take(rows), self._labels
        if multi_label := labels.task.multi_label:
            head, penalty = self._first_head_for_sets(known), _SET_PENALTY
        else:
            head = _CENTRES_WEIGHT * centres.head_of(self._space, self._names, known)
            penalty = _PENALTY / min(len(self._names), _MOST_PENALTY_DIVISOR)
        if len(rows):
            weights = labels.take(rows).row_weights(class_weight).astype(np.float32)
            offsets = applied(head, known.points)
            regression = Regression(
                known.points, labels.sets(rows), weights, multi_label, offsets, _BIAS_PENALTY
            )
            head += regression.solve(penalty, np.zeros(head.shape), _TOLERANCE)
        return self._space.for_vectors(head)

    def _first_head_for_sets(self, known: LabelledPoints) -> Head:
        """Labels do not compete: each goes to the rows that stand out towards its name and its own rows."""
        space, count = self._space, len(self._names)
        directions = _NAME_ROWS * unit(space.weights_towards(self._names).T) + known.truths.T @ known.points
        weights = directions.T / (space.variances[:, None] + _SET_DAMPING * space.mean_variance)
        weights *= _SET_LOGIT_SCALE / np.sqrt(space.variances @ np.square(weights)).clip(1e-6)
        logits = np.vstack([space.points, known.points]) @ weights
        # A label is given as often as the labelled rows have it. Before there are any, a row gets about one.
        shares = (known.truths.sum(axis=0) + _EVEN_ROWS / max(count, 3)) / (len(known.truths) + _EVEN_ROWS)
        cuts = np.zeros(count)
        if len(logits):
            cuts = np.sort(logits, axis=0)[((1 - shares) * len(logits)).astype(np.intp), np.arange(count)]
        return np.vstack([weights, -cuts]).astype(np.float32)
