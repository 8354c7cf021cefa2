"""The `few-shot` model: a head on a frozen sentence encoder, which needs no labelled row."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import ceil

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import FewShot
from kanjo_contracts.label_names import rows_to_calibrate, wordings
from kanjo_contracts.recipes import Recipe
from kanjo_engine import execution
from kanjo_engine.models.base import Context, Model, Names, Preparation
from kanjo_engine.models.encoders.head import Head, logits_of, probabilities_of, rescaled
from kanjo_engine.models.encoders.held_out import calibrate, splits
from kanjo_engine.models.encoders.pinning import pinned
from kanjo_engine.models.encoders.vectors import preparation_for, unit, vectors_of
from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Labels, MultiLabel, Scores
from kanjo_engine.text.corpus import Corpus

Rows = NDArray[np.intp]

_FOLDS = 5
_FIRST_THRESHOLD = 0.4
# Few numbers are fitted on out-of-fold scores, so folds are held out only until this many rows have one.
_ENOUGH_ROWS, _ENOUGH_ROWS_OF_SETS = 200, 1500


@dataclass(frozen=True, eq=False)
class FewShotModel(Model):
    settings: FewShot
    head: Head
    """For vectors of length 1."""

    @property
    def nbytes(self) -> int:
        return self.head.nbytes

    def predict(self, corpus: Corpus) -> Scores:
        if not len(corpus):
            return Scores.empty(self.labels)
        vectors = vectors_of(self.settings, corpus)
        probabilities = probabilities_of(self.task, logits_of(self.head, unit(vectors.values)))
        return Scores(self.labels, probabilities, vectors.known, {"truncated": vectors.truncated})

    def pack(self) -> PackedModel:
        return PackedModel.without_features(self.task, {"head": self.head})


def fit(
    recipe: Recipe, corpus: Corpus, labels: Labels, seed: int, context: Context | None = None
) -> FewShotModel:
    if context is None:
        worded = wordings(recipe.named_labels, labels.names)
        context = Context(Names(tuple(worded), Corpus(list(worded.values()))), Corpus([]))
    labels, every = labels.among(context.names.labels), np.arange(len(labels))
    inner = []
    if len(labels) >= rows_to_calibrate(len(labels.names)) and len(labels.leaders) > 1:
        enough = _ENOUGH_ROWS_OF_SETS if labels.task.multi_label else _ENOUGH_ROWS
        inner = splits(labels, _FOLDS, ceil(enough * _FOLDS / len(labels)), seed)
    with learning(recipe, corpus, labels, context, every) as learn:
        model, *trials = execution.in_parallel(learn, [every, *(split.training for split in inner)])
    if not any(len(split.held_out) for split in inner):
        return model
    vectors, rows = unit(vectors_of(model.settings, corpus).values), [split.held_out for split in inner]
    logits = np.vstack([logits_of(trial.head, vectors[own]) for trial, own in zip(trials, rows, strict=True)])
    (scale, shift, task, unseen), _ = calibrate(
        logits, labels, np.concatenate(rows), model.settings.class_weight
    )
    return replace(model, task=task, head=rescaled(model.head, scale, shift), unseen=unseen)


@contextmanager
def learning(
    recipe: Recipe, corpus: Corpus, labels: Labels, context: Context, free: Rows
) -> Iterator[Callable[[Rows], FewShotModel]]:
    """Yield a function that trains an uncalibrated model on some of the labelled rows.

    Of the other labelled rows, such a model sees only the texts of those that are `free`.
    """
    settings = pinned(recipe, FewShot)
    from threadpoolctl import threadpool_limits

    from kanjo_engine.models.encoders.learner import Learner

    names = unit(vectors_of(settings, context.names.wordings).values)
    read = [vectors_of(settings, some) if len(some) else None for some in (context.unlabelled, corpus)]
    unlabelled, labelled = (unit(each.values) if each else names[:0] for each in read)
    counts = {"truncated": sum(each.truncated for each in read if each)}
    task = labels.task
    if isinstance(task, MultiLabel):
        task = replace(task, thresholds=(_FIRST_THRESHOLD,) * len(task.labels))
    # One BLAS thread gives the same sums on every worker; models learn side by side instead.
    with threadpool_limits(1, "blas"):
        learner = Learner(names, unlabelled, labelled, labels, free)
        yield lambda rows: FewShotModel(
            task, settings, learner.head(rows, settings.class_weight), counts=counts
        )


def unpack(recipe: Recipe, packed: PackedModel) -> FewShotModel:
    return FewShotModel(packed.task, pinned(recipe, FewShot), packed.arrays["head"])


def preparation(recipe: Recipe) -> Preparation:
    return preparation_for(pinned(recipe, FewShot))
