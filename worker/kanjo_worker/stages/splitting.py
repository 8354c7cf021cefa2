"""A job's rows and folds, as its `group_by` and `time_by` shape them, and the scoring of one split."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.strings import clipped
from kanjo_contracts.times import read_time
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.folds import Folds, Split
from kanjo_engine.models.base import Context
from kanjo_schema.store.data import datasets
from kanjo_schema.tables.results import NO_FOLD
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, outputs, prepare
from kanjo_worker.stages.inputs import Examples
from kanjo_worker.stages.outputs import Scored


def score(
    work: Work[Any], rows: Examples, split: Split, recipe: Recipe, *, stored_as: int | None = None
) -> Scored:
    """Score a split's held-out rows by a model of its others. `stored_as` is a fold's number, or NO_FOLD."""
    held_out = rows.take(split.held_out)
    context = _context(work, recipe, held_out.positions) if recipe.is_few_shot else None
    predictor = rows.take(split.training).fit(recipe, work.spec.seed, context)
    task, cells = predictor.task if context else rows.labels.task, held_out.labels.strings
    scored = Scored(work, task, len(held_out), ranked=stored_as is not None)
    for piece, _, decisions in predictor.decide_in_pieces(held_out.corpus):
        own = slice(piece.start, piece.stop)
        scored.add(decisions.scores, decisions.given, cells[own])
        scored.counts.update(decisions.scores.counts)
        if stored_as is not None:
            outputs.add_predictions(
                work,
                decisions,
                position=held_out.positions[own].tolist(),
                external_id=held_out.ids[own].tolist(),
                fold=[None if stored_as == NO_FOLD else stored_as] * len(piece),
                actual=cells[own],
                actual_probability=task.plausibility(decisions.scores, cells[own]).tolist(),
            )
    if stored_as is not None:
        outputs.add_metrics(work, scored.tally, stored_as)
    return scored


def _context(work: Work[Any], recipe: Recipe, scored: NDArray[np.intp]) -> Context:
    """A few-shot model's unlabelled rows, less those that are tied to the scored rows or come later."""
    pool, spec = inputs.pool(work, recipe), work.spec
    every, without = np.arange(len(pool)), pool.with_copies(scored)
    keys = [pool.ids, *([_values(work, every, pool.ids, spec.group_by, "group by")] if spec.group_by else [])]
    for values in keys:
        taken = {str(values[row]) for row in scored.tolist() if values[row] is not None}
        without |= np.array([value is not None and str(value) in taken for value in values])
    if spec.time_by:
        values = _values(work, every, pool.ids, spec.time_by, "order by")
        dated, times = np.flatnonzero([value is not None for value in values]), np.full(len(pool), np.inf)
        times[dated] = _times([values[row] for row in dated.tolist()], dated, spec.time_by)
        without |= times >= times[scored].min()
    return pool.context(prepare.names(work, recipe, recipe.named_labels), spec.seed, without)


def examples(work: Work[Any], recipe: Recipe) -> Examples:
    """The labelled rows of the job's dataset, in which those with one value of `group_by` are a group."""
    found, column = inputs.examples(work, recipe), work.spec.group_by
    if column is None:
        return found

    def regroup() -> groups.Groups:
        values = _values(work, found.positions, found.ids, column, "group by")
        texts: list[Hashable] = [None if value is None else str(value) for value in values]
        return groups.joined_by(found.labels.groups, texts)

    joined = work.cache.get(("groups", work.dataset.uid, column), regroup)
    return replace(found, labels=found.labels.regrouped(joined))


def folds(work: Work[Any], rows: Examples, count: int) -> Folds:
    spec = work.spec

    def deal() -> Folds:
        if spec.time_by:
            values = _values(work, rows.positions, rows.ids, spec.time_by, "order by")
            return Folds.by_time(_times(values, rows.positions, spec.time_by), rows.labels, count)
        return Folds.stratified(rows.labels, count, spec.seed)

    return work.cache.get(("folds", work.dataset.uid, count, spec.seed, spec.group_by, spec.time_by), deal)


def _values(
    work: Work[Any], positions: NDArray[np.intp], ids: Iterable[str | None], column: str, use: str
) -> list[Any]:
    """Each row's value in a metadata column or the id column, or None."""
    dataset = work.dataset
    (metadata,) = datasets.read_columns(work.database, dataset, range(dataset.row_count), "metadata")
    records = [orjson.loads(metadata[position] or "{}") for position in positions.tolist()]
    if any(column in record for record in records):
        return [None if record.get(column) == "" else record.get(column) for record in records]
    id_names = ["id", *datasets.id_columns(work.database, dataset)] if any(ids) else []
    if column in id_names:
        return list(ids)
    names = list(dict.fromkeys([*id_names, *(name for record in records for name in record)]))
    known = f"Its columns are: {listed(names)}." if names else "It has only texts and labels."
    raise InputError(f'The dataset {dataset} has no column "{column}" to {use}. {known}')


def _times(given: list[Any], positions: NDArray[np.intp], column: str) -> NDArray[np.float64]:
    """A column of numbers is taken as it is, and any other must hold dates."""
    values = ["" if value is None else str(value) for value in given]
    with suppress(ValueError):
        if np.isfinite(numbers := np.array(values, np.float64)).all():
            return numbers
    seconds: dict[str, float] = {}
    for value in dict.fromkeys(values):
        try:
            seconds[value] = read_time(value).timestamp()
        except ValueError:
            found = f'"{clipped(value)}"' if value else "nothing"
            raise InputError(
                f'The row at position {positions[values.index(value)]} has {found} in "{column}". '
                "Give every labelled row a number, or a date that starts with its year, such as 2026-03-01."
            ) from None
    return np.array([seconds[value] for value in values])
