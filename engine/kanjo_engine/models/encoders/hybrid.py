"""The `hybrid` model: a head on a frozen encoder's vectors, stacked with the default sparse model."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import Hybrid
from kanjo_contracts.recipes import Recipe, Svm
from kanjo_engine import execution
from kanjo_engine.evaluation.folds import Split
from kanjo_engine.models import linear, svm
from kanjo_engine.models.base import Model, Preparation
from kanjo_engine.models.calibration import Calibration
from kanjo_engine.models.encoders.head import Head, logits_of, probabilities_of, rescaled
from kanjo_engine.models.encoders.held_out import calibrate, splits
from kanjo_engine.models.encoders.pinning import pinned
from kanjo_engine.models.encoders.vectors import preparation_for, vectors_of
from kanjo_engine.models.linear import LinearModel
from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Labels, Scores
from kanjo_engine.text.corpus import Corpus

_FOLDS = 5
# Three numbers are fitted on out-of-fold scores, so folds are held out only until this many rows have one.
_ENOUGH_ROWS = 1500
_SPARSE_SHARES = np.linspace(0.05, 0.95, 19)


@dataclass(frozen=True, eq=False)
class HybridModel(Model):
    """logits = the head's logits + `sparse_weight` × the sparse model's scores."""

    settings: Hybrid
    head: Head
    sparse: LinearModel
    sparse_weight: NDArray[np.float64]
    """One number, or if a text may have several labels, one for each."""

    @property
    def nbytes(self) -> int:
        return self.head.nbytes + self.sparse.nbytes

    def predict(self, corpus: Corpus) -> Scores:
        if not len(corpus):
            return Scores.empty(self.labels)
        vectors = vectors_of(self.settings, corpus)
        sparse, known = self.sparse.scored(_unprepared(corpus), self.task.to_labels)
        logits = logits_of(self.head, vectors.values) + self.sparse_weight * sparse
        counts = {"truncated": vectors.truncated}
        return Scores(self.labels, probabilities_of(self.task, logits), vectors.known | known, counts)

    def pack(self) -> PackedModel:
        packed = self.sparse.pack()
        own: dict[str, NDArray[Any]] = {"head": self.head, "sparse_weight": self.sparse_weight}
        return replace(packed, arrays={**packed.arrays, **own, **self.task.arrays})


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> HybridModel:
    settings = pinned(recipe, Hybrid)
    from kanjo_engine.models.encoders.probe import fit_probe

    vectors, texts = vectors_of(settings, corpus), _unprepared(corpus)
    head = np.zeros((vectors.values.shape[1] + 1, 1), np.float32)
    share, (scale, shift, task, unseen) = 0.0, Calibration(0.0, np.zeros(1), labels.task)
    if labels.varies:
        inner = splits(labels, _FOLDS, ceil(_ENOUGH_ROWS * _FOLDS / len(corpus)), seed)
        rows = np.concatenate([split.held_out for split in inner])
        head, dense_scores = fit_probe(vectors.values, labels, settings.class_weight, inner)
        sparse_scores = np.vstack([_sparse_scores(recipe, texts, labels, split, seed) for split in inner])
        share, (scale, shift, task, unseen) = stack(
            dense_scores, sparse_scores, labels, rows, settings.class_weight
        )
    sparse = svm.fit(_sparse_recipe(recipe), texts, labels, seed)
    head, sparse_weight = rescaled(head, scale * (1 - share), shift), np.atleast_1d(scale * share)
    counts = {"truncated": vectors.truncated}
    return HybridModel(task, settings, head, sparse, sparse_weight, counts=counts, unseen=unseen)


def stack(
    dense: NDArray[np.float64],
    sparse: NDArray[np.float64],
    labels: Labels,
    rows: NDArray[np.intp],
    class_weight: str,
) -> tuple[float, Calibration]:
    """Find the best weighted mean of two models' out-of-fold scores: the sparse share, and a calibration."""
    trials = []
    for share in _SPARSE_SHARES.tolist():
        execution.checkpoint()
        calibration, losses = calibrate((1 - share) * dense + share * sparse, labels, rows, class_weight)
        # A Beta(2, 2) prior keeps a handful of rows from silencing either model.
        trials.append((losses.sum() - np.log(share * (1 - share)), share, calibration))
    return min(trials)[1:]


def unpack(recipe: Recipe, packed: PackedModel) -> HybridModel:
    sparse, arrays = linear.unpack(_sparse_recipe(recipe), packed), packed.arrays
    return HybridModel(packed.task, pinned(recipe, Hybrid), arrays["head"], sparse, arrays["sparse_weight"])


def preparation(recipe: Recipe) -> Preparation:
    return preparation_for(pinned(recipe, Hybrid))


def _sparse_recipe(recipe: Recipe) -> Recipe:
    return recipe.model_copy(update={"model": Svm(class_weight=recipe.model.class_weight)})


def _unprepared(corpus: Corpus) -> Corpus:
    """The texts without their vectors, which the sparse model would mistake for stored tokens."""
    return corpus.memoised("unprepared", lambda whole: Corpus(whole.texts)).take(corpus.rows)


def _sparse_scores(
    recipe: Recipe, texts: Corpus, labels: Labels, split: Split, seed: int
) -> NDArray[np.float64]:
    model = svm.fit(_sparse_recipe(recipe), texts.take(split.training), labels.take(split.training), seed)
    return model.scored(texts.take(split.held_out), model.task.to_labels)[0]
