"""Distil a slow model into a sparse one, and measure what is kept."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kanjo_contracts.jobs.train import Distillation
from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.recipes import Recipe
from kanjo_engine.labelling.pool import Pool, Positions
from kanjo_engine.predictor import Predictor
from kanjo_engine.task.metrics import f1

Cells = Sequence[str | None]

_MOST_MEASURED, _MOST_AGREEING = 2_000, 1_000


class Teacher(NamedTuple):
    name: str
    answers: Cells
    """Its answer for each row of the pool, or None where it abstains."""
    unseen: Positions
    """The labelled rows that it is known not to have learnt from."""


def lessons(pool: Pool, teacher: Teacher) -> tuple[Positions, Cells]:
    """The rows to learn from, and each row's cell. A true label, even a near copy's, wins."""
    true_cells = {int(pool.copies[row]): pool.cells[row] for row in pool.labelled.tolist()}
    cells = [
        own or true_cells.get(group, answer)
        for own, group, answer in zip(pool.cells, pool.copies.tolist(), teacher.answers, strict=True)
    ]
    return np.flatnonzero([cell is not None for cell in cells]), cells


def measure(recipe: Recipe, pool: Pool, teacher: Teacher, seed: int) -> Distillation:
    """Score a trial model, which is trained without the rows that it is scored on or their copies."""
    rows, cells = lessons(pool, teacher)
    measured = np.random.default_rng(seed).permutation(teacher.unseen)[: min(_MOST_MEASURED, len(rows) // 3)]
    unanswered = np.array([cell is None for cell in cells])
    agreeing = pool.shuffled(unanswered, seed)[: min(_MOST_AGREEING, len(rows) // 10)]
    found = Distillation(
        teacher=teacher.name, taught_rows=len(rows) - len(pool.labelled), agreement=None, measured_rows=0
    )
    learnt = rows[~pool.with_copies(np.append(measured, agreeing))[rows]]
    if not (0 < len(learnt) < len(rows) and (labels := pool.labels(learnt, cells)).names):
        return found
    trial = Predictor.fit(recipe, pool.corpus.take(learnt), labels, seed)

    def answers(some: Positions) -> Cells:
        return [cell for *_, piece in trial.decide_in_pieces(pool.corpus.take(some)) for cell in piece.cells]

    if len(agreeing):
        same = [own == cells[row] for own, row in zip(answers(agreeing), agreeing.tolist(), strict=True)]
        found = found.model_copy(update={"agreement": float(np.mean(same))})
    if not len(measured):
        return found
    truth, theirs = ([column[row] for row in measured.tolist()] for column in (pool.cells, teacher.answers))
    own, taught = (_score(given, truth, pool.multi_label) for given in (answers(measured), theirs))
    figures = {"accuracy": own, "teacher_accuracy": taught, "kept": own / taught if taught else None}
    return found.model_copy(update={"measured_rows": len(measured), **figures})


def _score(given: Cells, truth: Cells, multi_label: bool) -> float:
    """Accuracy or, for sets, micro-F1."""
    pairs = list(zip(given, truth, strict=True))
    if not multi_label:
        return sum(own == true for own, true in pairs) / len(pairs)
    sets = [(set(labels_in(own)), set(labels_in(true))) for own, true in pairs]
    counts = [(len(own & true), len(own), len(true)) for own, true in sets]
    return f1(*map(sum, zip(*counts, strict=True)))
