"""How much each feature counts before any weight is learned. A gain is the square of a feature's scale."""

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Weighting
from kanjo_engine.models.blocks import squared_lengths
from kanjo_engine.task import Labels
from kanjo_engine.text.kernel import kernel
from kanjo_engine.text.matrix import Matrix, count_columns
from kanjo_engine.text.selection import Selection

_SMOOTHING = 0.3
# A feature that favours no label by itself can still help beside others.
_LEAST_RATIO = 0.1


def feature_gains(
    weighting: Weighting,
    selection: Selection,
    labels: Labels,
    rows: NDArray[np.intp],
    documents: NDArray[np.int32],
) -> NDArray[np.float32]:
    """1, idf, or idf · (log-count ratio + 0.1), scaled to average 1 over the features' occurrences.

    They are learned from `rows` alone, in which each feature has so many `documents`.
    """
    gains = (documents >= selection.min_documents).astype(np.float32)
    frequencies = documents.astype(np.float32)
    if weighting != "none":
        gains *= np.log((1 + len(rows)) / (1 + frequencies)) + 1
    if weighting == "idf-ratio":
        offsets, columns, _ = selection.presence
        by_label, bounds = labels.by_label(rows)
        gains *= np.log(_best_ratios(offsets, columns, by_label, bounds, documents)) + _LEAST_RATIO
    if total := (gains * frequencies).sum(dtype=np.float64):
        gains *= np.float32(documents.sum() / total)
    return gains


def label_counts(matrix: Matrix, labels: Labels, rows: NDArray[np.intp]) -> NDArray[np.float64]:
    """How often each feature occurs under each label, in these rows."""
    by_label, bounds = labels.by_label(rows)
    return np.array(
        [matrix.frequencies(share)[0] for share in np.split(by_label, bounds[1:-1])], np.float64
    ).T


def inside_and_outside(
    matrix: Matrix, labels: Labels, rows: NDArray[np.intp]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """How often each feature occurs in those of the rows that have each column's label, and in the others."""
    inside = labels.task.own_columns(label_counts(matrix, labels, rows))
    return inside, matrix.frequencies(rows)[0][:, None] - inside


def log_count_ratios(
    inside: NDArray[np.float64], outside: NDArray[np.float64], alpha: float
) -> NDArray[np.float32]:
    """log (p / ‖p‖₁) - log (q / ‖q‖₁), for smoothed counts p inside each label and q outside it."""
    present = inside[:, :1] + outside[:, :1] > 0
    p, q = (inside + alpha).astype(np.float32), (outside + alpha).astype(np.float32)
    p_sum, q_sum = (each.sum(axis=0, where=present, initial=1e-9, dtype=np.float64) for each in (p, q))
    ratios: NDArray[np.float32] = np.log(p / q * (q_sum / p_sum).astype(np.float32)) * present
    return ratios


def row_lengths(matrix: Matrix, gains: NDArray[np.float32]) -> NDArray[np.float32]:
    """The Euclidean length of each row's scaled features; 1 for a row that has none."""
    lengths = np.sqrt(squared_lengths(matrix, gains))
    lengths[lengths == 0] = 1
    return lengths


@kernel
def _best_ratios(
    offsets: NDArray[np.int64],
    columns: NDArray[np.uint32],
    by_label: NDArray[np.intp],
    bounds: NDArray[np.intp],
    documents: NDArray[np.int32],
) -> NDArray[np.float32]:
    """For each feature, the greatest P(feature | label) / P(feature | other labels), and at least 1.

    These are naive Bayes estimates with additive smoothing (Wang and Manning, 2012).
    """
    width, total = len(documents), 0
    for count in documents:
        total += count
    best = np.ones(width, np.float32)
    counts, seen = np.zeros(width, np.int32), np.empty(width + 1, np.uint32)
    for label in range(len(bounds) - 1):
        found = seen[
            : count_columns(offsets, columns, by_label[bounds[label] : bounds[label + 1]], counts, seen)
        ]
        inside = 0
        for column in found:
            inside += counts[column]
        sizes = (total - inside + _SMOOTHING * width) / (inside + _SMOOTHING * width)
        for column in found:
            ratio = sizes * (counts[column] + _SMOOTHING) / (documents[column] - counts[column] + _SMOOTHING)
            best[column] = max(best[column], ratio)
            counts[column] = 0
    return best
