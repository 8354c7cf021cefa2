"""A job's rows and folds, as its `group_by` and `time_by` shape them, and the scoring of one split."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.strings import clipped
from kanjo_contracts.times import read_time
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.folds import Folds, Split
from kanjo_schema.store.data import datasets
from kanjo_schema.tables.results import NO_FOLD
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, outputs
from kanjo_worker.stages.inputs import Examples
from kanjo_worker.stages.outputs import Scored


def score(
    work: Work[Any], rows: Examples, split: Split, recipe: Recipe, *, stored_as: int | None = None
) -> Scored:
    """Score a split's held-out rows by a model of its others. `stored_as` is a fold's number, or NO_FOLD."""
    predictor, held_out = rows.take(split.training).fit(recipe, work.spec.seed), rows.take(split.held_out)
    task, cells = rows.labels.task, held_out.labels.strings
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


def examples(work: Work[Any], recipe: Recipe) -> Examples:
    """The labelled rows of the job's dataset, in which those with one value of `group_by` are a group."""
    found, column = inputs.examples(work, recipe), work.spec.group_by
    if column is None:
        return found

    def regroup() -> groups.Groups:
        values = _values(work, found, column, "group by")
        texts: list[Hashable] = [None if value is None else str(value) for value in values]
        return groups.joined_by(found.labels.groups, texts)

    joined = work.cache.get(("groups", work.dataset.uid, column), regroup)
    return replace(found, labels=replace(found.labels, groups=joined), related=(*found.related, joined))


def folds(work: Work[Any], rows: Examples, count: int) -> Folds:
    spec = work.spec

    def deal() -> Folds:
        if spec.time_by:
            return Folds.by_time(_times(work, rows, spec.time_by), rows.related, count)
        return Folds.stratified(rows.labels, count, spec.seed, rows.related)

    return work.cache.get(("folds", work.dataset.uid, count, spec.seed, spec.group_by, spec.time_by), deal)


def _values(work: Work[Any], rows: Examples, column: str, use: str) -> list[Any]:
    """Each row's value in a metadata column or the id column, or None."""
    dataset = work.dataset
    (metadata,) = datasets.read_columns(work.database, dataset, range(dataset.row_count), "metadata")
    records = [orjson.loads(metadata[position] or "{}") for position in rows.positions.tolist()]
    if any(column in record for record in records):
        return [None if record.get(column) == "" else record.get(column) for record in records]
    id_names = ["id", *datasets.id_columns(work.database, dataset)] if any(rows.ids) else []
    if column in id_names:
        return list(rows.ids)
    names = list(dict.fromkeys([*id_names, *(name for record in records for name in record)]))
    known = f"Its columns are: {', '.join(names[:20])}." if names else "It has only texts and labels."
    raise InputError(f'The dataset {dataset} has no column "{column}" to {use}. {known}')


def _times(work: Work[Any], rows: Examples, column: str) -> NDArray[np.float64]:
    """A column of numbers is taken as it is, and any other must hold dates."""
    values = ["" if value is None else str(value) for value in _values(work, rows, column, "order by")]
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
                f'The row at position {rows.positions[values.index(value)]} has {found} in "{column}". '
                "Give every labelled row a number, or a date that starts with its year, such as 2026-03-01."
            ) from None
    return np.array([seconds[value] for value in values])
