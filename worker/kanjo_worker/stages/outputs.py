"""Turn decisions and tallies into the rows of the result tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import chain, starmap
from operator import add
from typing import Any

import orjson

from kanjo_contracts.results import ClassMetrics, Metrics, Summary
from kanjo_engine.decisions import Decisions
from kanjo_engine.models.explanation import Explanations
from kanjo_engine.task import Answers, Scores, Tally, Task
from kanjo_schema.store.output import explanations, rankings
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.tables import results
from kanjo_worker.running.work import Work

# Fewer rows take less time to spell out than to pack, and packing stores every label once.
_FEWEST_PACKED = 32
_LABELS_A_ROW = 10
_MOST_SCORES_RANKED_EXACTLY = 16_000_000


def add_predictions(
    work: Work[Any], decisions: Decisions, *, every_label: bool = False, **columns: Sequence[Any]
) -> None:
    """Store a row for each text; in one part, all by one model. `columns` has what else is known of it."""
    probabilities: Iterable[str]
    if len(decisions) < max(_FEWEST_PACKED, len(decisions.task.labels) // _LABELS_A_ROW):
        probabilities = map(bytes.decode, map(orjson.dumps, decisions.probabilities(every_label=every_label)))
    else:
        work.add_once(results.prediction_labels, ("code", "label"), enumerate(decisions.task.labels))
        probabilities = chain.from_iterable(
            starmap(rankings.pack, decisions.rankings(every_label=every_label))
        )
    known = {**decisions.answers(), **columns}
    if decisions.task.multi_label:
        known["labels"] = decisions.cells
    filled = {name: values for name, values in known.items() if _has_a_value(values)}
    work.add(
        results.predictions, ("probabilities", *filled), zip(probabilities, *filled.values(), strict=True)
    )


def explanation_column(batches: Iterable[Explanations], row_count: int) -> list[str]:
    """What `add_predictions` takes as `explanation`, for so many texts that the job's model explained."""

    def written(batch: Explanations) -> list[str]:
        can_be_packed = batch.has_dense_weights and batch.repeats is None
        return (
            explanations.pack if can_be_packed and row_count >= _FEWEST_PACKED else explanations.spell_out
        )(batch)

    return list(chain.from_iterable(map(written, batches)))


def _has_a_value(column: Sequence[Any]) -> bool:
    return bool(column) and (column[0] is not None or column.count(None) < len(column))


def add_metrics(work: Work[Any], tally: Tally, fold: int = results.NO_FOLD) -> None:
    """Store the metrics of one fold, or of a whole evaluation."""
    work.add_records(results.fold_metrics, [metrics(tally)], fold=fold)
    work.add_records(results.class_metrics, tally.class_metrics(), fold=fold)
    cells = [{"cell": cell, **row} for cell, row in enumerate(tally.confusion())]
    work.add_records(results.confusion, cells, fold=fold)


def add_summary(work: Work[Any], tally: Tally, counts: Mapping[str, int]) -> Summary:
    """Store the curves of all the scored rows, and return their metrics."""
    work.add_records(results.threshold_curve, tally.threshold_curve())
    work.add_records(results.reliability, tally.reliability())
    classes = [ClassMetrics(**row) for row in tally.class_metrics()]
    return Summary(
        **metrics(tally), majority_baseline=tally.majority_baseline, classes=classes, counts=dict(counts)
    )


def metrics(tally: Tally) -> Output:
    of_both_tasks = (name for name, field in Metrics.model_fields.items() if not field.exclude_if)
    return {name: getattr(tally, name) for name in of_both_tasks} | (
        tally.set_metrics() if tally.multi_label else {}
    )


class Scored:
    """What some rows add up to, when they are scored a piece at a time."""

    def __init__(self, work: Work[Any], task: Task, row_count: int, *, ranked: bool = True) -> None:
        self._task, self._ranked, self._job_rows = task, ranked, work.dataset.labelled_rows
        self._is_large = row_count * len(task.labels) > _MOST_SCORES_RANKED_EXACTLY
        self._tally: Tally | None = None
        self.counts = Counter[str]()

    def add(self, scores: Scores, answers: Answers, actual: Sequence[str]) -> None:
        tally = self._task.tally(scores, answers, actual, ranked=self._ranked)
        tally = tally.coarsened(self._job_rows) if self._is_large else tally
        self._tally = self._tally + tally if self._tally else tally

    @property
    def tally(self) -> Tally:
        assert self._tally is not None
        return self._tally


def for_pooling(work: Work[Any], tally: Tally) -> Output:
    """The tally of a fold or a shard, as its step's output holds it under `tally`."""
    return tally.to_json(job_rows=work.dataset.labelled_rows)


def pooled(outputs: Iterable[Output]) -> Tally:
    total: Tally = reduce(add, (Tally.from_json(output["tally"]) for output in outputs))
    return total


def summed(outputs: Iterable[Output], key: str) -> dict[str, int]:
    """The counts under one key of several steps' outputs, added up."""
    total: Counter[str] = Counter()
    for output in outputs:
        total.update(output[key])
    return dict(total)
