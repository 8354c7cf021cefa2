"""Drop the weights that hardly move any score. A weight's effect is its square, times its feature's rows."""

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.models.blocks import Blocks
from kanjo_engine.sparse_weights import SparseWeights
from kanjo_engine.text.kernel import kernel

# In units of a typical row's length. Dropping all below this costs no accuracy with some hundred labels.
_LEAST_EFFECT = 0.04**2
# However the weights fall, a model grows no faster than its labels and its rows.
_MOST_A_LABEL, _MOST_A_ROW = 400, 20


def features_worth_keeping(weights: Blocks, documents: NDArray[np.int32], share: float) -> NDArray[np.bool_]:
    """All features but the weakest, which together have that share of the effect."""
    weights = np.atleast_3d(weights)
    effects = np.einsum("bfl,bfl->f", weights, weights) * documents.astype(np.float32)
    ascending = np.sort(effects)
    totals = np.cumsum(ascending, dtype=np.float64)
    # Features that only ever occur together tie. They all stay, or far more than the share could go.
    weakest = ascending[totals > share * totals[-1:]].min(initial=np.inf)
    kept: NDArray[np.bool_] = effects >= weakest
    return kept


def weights_worth_keeping(
    block: Blocks, documents: NDArray[np.int32], label_rows: NDArray[np.intp], length: float, *, prune: bool
) -> SparseWeights:
    """Each label's strong weights in one block, or unless `prune`, all that are not zero."""
    least = _LEAST_EFFECT * length**2 if prune else 0.0
    most = _MOST_A_LABEL + _MOST_A_ROW * label_rows if prune else np.full(len(label_rows), len(block))
    found, counts = _above(block, documents, np.float32(least))
    kept = []
    for lane, limit in enumerate(most.tolist()):
        features = found[lane, : counts[lane]]
        if len(features) > limit:
            effects = np.square(block[features, lane]) * documents[features]
            features = features[np.sort(np.argpartition(effects, -limit)[-limit:])]
        kept.append(features)
    sizes, features = list(map(len, kept)), np.concatenate(kept)
    values = block[features, np.arange(len(kept)).repeat(sizes)]
    return SparseWeights(np.cumsum([0, *sizes]), features, values, len(block))


@kernel
def _above(
    block: Blocks, documents: NDArray[np.int32], least: np.float32
) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
    """For each lane, the features whose effect is above the least, and how many those are."""
    height, lanes = block.shape
    found, counts = np.empty((lanes, height + 1), np.uint32), np.zeros(lanes, np.int64)
    for feature in range(height):
        for lane in range(lanes):
            if block[feature, lane] ** 2 * np.float32(documents[feature]) > least:
                found[lane, counts[lane]] = feature
                counts[lane] += 1
    return found, counts
