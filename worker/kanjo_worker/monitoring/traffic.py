"""The rows to monitor, column by column, with their feedback and their audits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from kanjo_contracts.feedback import labels_given
from kanjo_contracts.records import Model
from kanjo_engine import execution
from kanjo_engine.monitoring import sampling
from kanjo_engine.monitoring.answers import UNKNOWN, Answers
from kanjo_engine.monitoring.sampling import Rows, Sample
from kanjo_schema.store.monitoring import audits, feedback, population
from kanjo_schema.store.monitoring.population import POSITIONS, Population

_TYPES = {
    "key": np.int64,
    "time": np.int64,
    "cell": np.int32,
    "probability": np.float64,
    "familiarity": np.float32,
    "outcome": np.int8,
}
Truths = Sequence[tuple[int, str | None, bool | None]]
"""The key of each row, its right cell, and whether that is a cell of several labels."""


class _SetCodes:
    """Numbers sets of labels, whichever task's cell spells them."""

    def __init__(self) -> None:
        self.sets: dict[tuple[str, ...], int] = {}
        self._of_cells: dict[tuple[str | None, bool], int] = {}

    def of(self, cell: str | None, multi_label: bool) -> int:
        if (cell, multi_label) not in self._of_cells:
            labels = () if cell is None else tuple(sorted(labels_given(cell, multi_label)))
            self._of_cells[cell, multi_label] = self.sets.setdefault(labels, len(self.sets))
        return self._of_cells[cell, multi_label]


@dataclass(frozen=True, slots=True)
class Traffic:
    """Its rows stand in the order of their keys."""

    keys: NDArray[np.int64]
    times: NDArray[np.int64]
    """In milliseconds."""
    versions: NDArray[np.int32]
    familiarity: NDArray[np.float32]
    outcomes: NDArray[np.int8]
    answers: Answers
    sample: Sample
    unfinished_audits: list[int]

    def __len__(self) -> int:
        return len(self.keys)


def read(
    connection: Connection,
    source: Population,
    models: Mapping[int, Model],
    training_counts: Mapping[str, float],
    own_labels: Truths = (),
) -> Traffic:
    """`models` has each version. `own_labels` are a dataset's, which feedback overrides."""
    codes, name = _SetCodes(), next(iter(models.values())).name
    pieces = [piece for model in models.values() for piece in _pieces(connection, source, model, codes)]
    empty: list[NDArray[Any]] = [np.empty(0, kind) for kind in (*_TYPES.values(), np.int32, np.bool_)]
    columns = list(map(np.concatenate, zip(empty, *pieces, strict=True)))
    order = np.argsort(columns[0], kind="stable")
    keys, times, given, probability, familiarity, outcomes, versions, multi_label = (
        c[order] for c in columns
    )

    found = audits.since(connection, name, source.since)
    judged = [
        *feedback.on_rows_since(connection, name, source.since),
        *(draw for audit in found for draw in audit.draws if draw.label is not None),
    ]
    truth = np.full(len(keys), UNKNOWN, np.int32)
    for truths in (own_labels, [(population.key_of(place), cell, task) for place, cell, task in judged]):
        rows, is_present = _rows_with(keys, [key for key, _, _ in truths])
        truth[rows] = [codes.of(cell, bool(task)) for _, cell, task in compress(truths, is_present.tolist())]

    draws = {
        audit.id: sampling.Audit(_covered(audit.frame, keys, times, versions), rows)
        for audit in found
        if len(rows := _rows_with(keys, [population.key_of(draw.place) for draw in audit.draws])[0])
    }
    unfinished = [id for id, audit in draws.items() if (truth[audit.drawn] == UNKNOWN).any()]
    answers = Answers.of(list(codes.sets), given, truth, probability, multi_label, training_counts)
    sample = Sample.of(list(draws.values()), truth != UNKNOWN)
    return Traffic(keys, times, versions, familiarity, outcomes, answers, sample, sorted(unfinished))


def _pieces(
    connection: Connection, source: Population, model: Model, codes: _SetCodes
) -> Iterator[list[NDArray[Any]]]:
    for keys, times, cells, *others in population.batches(connection, source, model.id, list(_TYPES)):
        execution.checkpoint()
        code_of = {cell: codes.of(cell, model.multi_label) for cell in dict.fromkeys(cells)}
        columns = keys, times, list(map(code_of.__getitem__, cells)), *others
        constants = np.full(len(keys), model.version, np.int32), np.full(len(keys), model.multi_label)
        yield [*map(np.array, columns, _TYPES.values()), *constants]


def _rows_with(keys: NDArray[np.int64], wanted: list[int]) -> tuple[Rows, NDArray[np.bool_]]:
    """The rows of those keys that are present, and which those are."""
    places = keys.searchsorted(np.array(wanted, np.int64))
    is_present = np.append(keys, 0)[places] == np.array(wanted, np.int64)
    return places[is_present], is_present


def _covered(
    frame: audits.Frame, keys: NDArray[np.int64], times: NDArray[np.int64], versions: NDArray[np.int32]
) -> NDArray[np.bool_]:
    if frame.since is None:
        return np.equal(keys // POSITIONS, frame.job_id or 0)
    within = (times >= _milliseconds(frame.since)) & (times < _milliseconds(frame.until))
    return within if frame.version is None else within & (versions == frame.version)


def _milliseconds(time: datetime) -> int:
    return round(time.timestamp() * 1000)
