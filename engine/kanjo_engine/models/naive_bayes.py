"""Bernoulli and multinomial naive Bayes, which in log space are linear models."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import NaiveBayes, Recipe
from kanjo_engine.models.held_out import Learnt, fit_calibrated
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.models.weighting import inside_and_outside, label_counts, log_count_ratios
from kanjo_engine.task import Labels, SingleLabel
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.matrix import Matrix
from kanjo_engine.text.selection import select


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, NaiveBayes)
    selection = select(recipe, corpus, len(labels.names))
    if not isinstance(task := labels.task, SingleLabel):
        learn = partial(_each_against_the_rest, settings, selection.matrix, labels)
        return fit_calibrated(recipe, selection, labels, seed, learn)

    rows = np.bincount(labels.codes, labels.row_weights(settings.class_weight))
    # With many labels these are large, so the counts become the weights in place.
    weights = label_counts(selection.matrix, labels, np.arange(len(labels)))
    weights *= rows / np.bincount(labels.codes)
    weights += settings.alpha

    if settings.kind == "multinomial-nb":
        weights /= weights.sum(axis=0)
        weights, bias = np.log(weights, out=weights), np.log(rows)
    else:
        # Absent features count too: the bias takes every feature as absent, and a weight undoes that.
        weights /= rows + 2 * settings.alpha
        absent = np.negative(weights)
        bias = np.log(rows) + np.log1p(absent, out=absent).sum(axis=0)
        np.subtract(np.log(weights, out=weights), absent, out=weights)
        del absent

    # Only differences between labels affect a prediction, so the weights are centred to show those.
    weights = task.to_columns(weights)
    return trained(recipe, task, selection, weights, task.to_columns(bias))


def _each_against_the_rest(
    settings: NaiveBayes, matrix: Matrix, labels: Labels, rows: NDArray[np.intp]
) -> Learnt:
    inside, outside = inside_and_outside(matrix, labels, rows)
    alpha, having = settings.alpha, np.bincount(labels.sets(rows).columns, minlength=len(labels.names))
    lacking = len(rows) - having
    prior = np.log((having + alpha) / (lacking + alpha))
    if settings.kind == "multinomial-nb":
        return Learnt(log_count_ratios(inside, outside, alpha), prior)
    within, without = (inside + alpha) / (having + 2 * alpha), (outside + alpha) / (lacking + 2 * alpha)
    absent = np.log1p(-within) - np.log1p(-without)
    return Learnt(np.log(within / without) - absent, prior + absent.sum(axis=0))
