"""One round of labelling: learn from the labels so far, measure them, and pick the next rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import FewShot
from kanjo_contracts.jobs.next_to_label import FEWEST_MEASURED, Progress, Reason
from kanjo_contracts.recipes import Recipe
from kanjo_engine import execution
from kanjo_engine.decisions import Decisions
from kanjo_engine.familiarity.measures import log_odds
from kanjo_engine.labelling import trials, variety
from kanjo_engine.labelling.pool import Pool, Positions
from kanjo_engine.labelling.progress import progress
from kanjo_engine.models.base import Model, Names
from kanjo_engine.models.encoders.vectors import unit, vectors_of

_RANDOM_SHARE = 0.2
# Rows are picked for variety until this many are labelled, and at least as many as there are labels.
_FIRST_ROWS = 20
_MOST_CANDIDATES, _MOST_SCORES = 20_000, 10_000_000
_ROWS_FOR_VARIETY, _MOST_VARIED = 1_500, 500
# Uncertain rows resemble each other, so varied ones are picked from a shortlist this many times as long.
_SHORTLIST = 2
_ROWS_FOR_CHANGE, _VECTORS_AT_ONCE, _LIKELIEST = 1_000, 500, 9


class Pick(NamedTuple):
    position: int
    reason: Reason
    cell: str | None
    likeliest: list[str]


class Round:
    def __init__(
        self, recipe: Recipe, pool: Pool, names: Names, offered: Mapping[int, str], seed: int
    ) -> None:
        """`offered` has the reason for which each row was last offered, oldest first."""
        self._recipe, self._pool, self._seed = recipe, pool, seed
        self._rng = np.random.default_rng([seed, len(pool.labelled)])
        self._drawn, others = _by_origin(pool, offered, seed)
        wanted = [pool.labelled]
        if len(self._drawn) >= FEWEST_MEASURED:
            wanted += [others, others[: len(others) // 2]] if len(others) > 1 else [others]
        self._models = trials.models_of(recipe, pool, names, wanted, others, seed) if names.labels else []

    def progress(self) -> Progress | None:
        models = self._models[1:]
        if not models:
            return None
        truth = np.array([self._pool.cells[row] for row in self._drawn.tolist()], object)
        right = [np.array(self._decide(model, self._drawn).cells, object) == truth for model in models]
        sample = self._pool.shuffled(np.zeros(len(self._pool), np.bool_), self._seed)[:_ROWS_FOR_CHANGE]
        if len(models) == 1 or not len(sample):
            return progress(*right)
        now, before = (np.array(self._decide(model, sample).cells, object) for model in models)
        return progress(right[0], right[1], float(np.mean(now != before)))

    def pick(self, count: int, skip: Sequence[int] = ()) -> list[Pick]:
        """In random order, so that whoever stops early has labelled some of each kind."""
        pool = self._pool
        skipped = pool.with_copies(np.array([row for row in skip if row < len(pool)], np.intp))
        # The order is the same in each round, so a random row that was left unlabelled comes up again.
        open_rows = pool.shuffled(skipped, [self._seed, 1])
        drawn, rest = np.split(open_rows, [int(_RANDOM_SHARE * count + self._rng.random())])
        chosen, reason = self._choose(self._rng.permutation(rest), count - len(drawn))
        rows, reasons = np.append(drawn, chosen), ["random"] * len(drawn) + [reason] * len(chosen)
        cells, likeliest = self._suggest(rows)
        picks = list(map(Pick._make, zip(rows.tolist(), reasons, cells, likeliest, strict=True)))
        return [picks[place] for place in self._rng.permutation(len(picks)).tolist()]

    def _choose(self, candidates: Positions, count: int) -> tuple[Positions, Reason]:
        if not self._has_useful_margins:
            sample = candidates[: max(count, _ROWS_FOR_VARIETY)]
            return self._varied(sample, count, self._pool.labelled[:_ROWS_FOR_VARIETY]), "varied"
        model, shortlisted = self._models[0], _SHORTLIST * count
        scored = min(_MOST_CANDIDATES, _MOST_SCORES // len(model.labels))
        candidates = candidates[: max(shortlisted, scored)]
        if len(candidates) > count:
            # A sparse model shares its work among the threads by itself.
            piece_count = len(candidates) // _VECTORS_AT_ONCE + 1 if self._recipe.is_few_shot else 1
            pieces = np.array_split(candidates, piece_count)
            margins = np.concatenate(
                execution.in_parallel(lambda rows: _margins(self._decide(model, rows)), pieces)
            )
            candidates = candidates[margins.argsort(kind="stable")[:shortlisted]]
        return self._varied(candidates, count, candidates[:0]), "uncertain"

    @property
    def _has_useful_margins(self) -> bool:
        labels = len(self._models[0].labels) if self._models else 0
        has_a_choice = labels > (0 if self._pool.multi_label else 1)
        return has_a_choice and len(self._pool.labelled) >= max(_FIRST_ROWS, labels)

    def _varied(self, candidates: Positions, count: int, covered: Positions) -> Positions:
        if count >= len(candidates) or not 0 < count <= _MOST_VARIED:
            return candidates[:count]
        corpus = self._pool.corpus.take(np.append(candidates, covered))
        if isinstance(settings := self._recipe.model, FewShot):
            vectors = unit(vectors_of(settings, corpus).values)
        else:
            vectors = variety.sketches(corpus.texts)
        return candidates[variety.varied(vectors[: len(candidates)], vectors[len(candidates) :], count)]

    def _suggest(self, rows: Positions) -> tuple[list[str | None], list[list[str]]]:
        if not (self._models and len(rows)):
            return [None] * len(rows), [[] for _ in rows]
        decisions = self._decide(self._models[0], rows)
        return decisions.cells, [list(each)[:_LIKELIEST] for each in decisions.probabilities()]

    def _decide(self, model: Model, rows: Positions) -> Decisions:
        """The model never abstains here, since even a guess is useful as a suggestion."""
        scores, task = model.predict(self._pool.corpus.take(rows)), model.task
        scores = replace(scores, known=np.ones(len(rows), np.bool_))
        return Decisions(task, scores, task.answer(scores, task.cutoffs({}, None)))


def _by_origin(pool: Pool, offered: Mapping[int, str], seed: int) -> tuple[Positions, Positions]:
    """The labelled rows that were drawn at random; then the others, less copies of those, oldest first."""
    in_order = np.array([row for row in offered if row < len(pool) and pool.cells[row] is not None], np.intp)
    drawn = in_order[[offered[row] == "random" for row in in_order.tolist()]]
    imported = np.random.default_rng(seed).permutation(np.setdiff1d(pool.labelled, in_order))
    others = np.append(imported, in_order)
    return drawn, others[~pool.with_copies(drawn)[others]]


def _margins(decisions: Decisions) -> NDArray[np.floating]:
    """Between the two likeliest labels or, for sets, between any label's log-odds and its threshold's."""
    task, probabilities = decisions.task, np.asarray(decisions.scores.probabilities, np.float64)
    if task.multi_label:
        thresholds = np.array(list(task.own_thresholds.values()))
        return np.asarray(np.abs(log_odds(probabilities) - log_odds(thresholds)).min(axis=1))
    second, first = np.partition(probabilities, -2, axis=1)[:, -2:].T
    return np.asarray(first - second)
