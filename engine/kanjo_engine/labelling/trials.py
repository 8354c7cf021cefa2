"""The quick models of a round, each from the labels' names and some of the labelled rows."""

from collections.abc import Sequence

import numpy as np

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.recipes import Recipe
from kanjo_engine import execution, models
from kanjo_engine.labelling.pool import Pool, Positions
from kanjo_engine.models.base import Model, Names
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus


def models_of(
    recipe: Recipe, pool: Pool, names: Names, wanted: Sequence[Positions], free: Positions, seed: int
) -> Sequence[Model]:
    """A model for each set of `wanted` rows. It may also see the texts, not the labels, of `free` rows."""
    if not recipe.is_few_shot:
        return [_with_names_as_rows(recipe, pool, names, np.sort(rows), seed) for rows in wanted]
    from kanjo_engine.models.encoders.few_shot import learning

    labelled = pool.labelled
    corpus, labels = pool.corpus.take(labelled), pool.labels(labelled).among(names.labels)
    with learning(recipe, corpus, labels, pool.context(names, seed), labelled.searchsorted(free)) as learn:
        return execution.in_parallel(learn, [labelled.searchsorted(rows) for rows in wanted])


def _with_names_as_rows(recipe: Recipe, pool: Pool, names: Names, rows: Positions, seed: int) -> Model:
    """Each label's name is a training row too, so that a label with no row yet can still be suggested."""
    own, labels, worded = pool.corpus.take(rows), pool.labels(rows), names.wordings
    prepared = None if own.prepared is None or worded.prepared is None else [*own.prepared, *worded.prepared]
    cells = [*labels.strings, *(cell_of([label]) if pool.multi_label else label for label in names.labels)]
    groups = np.append(labels.groups, np.arange(len(rows), len(cells)))
    corpus = Corpus([*own.texts, *worded.texts], prepared)
    return models.fit(recipe, corpus, Labels.of(cells, groups, multi_label=pool.multi_label), seed)
