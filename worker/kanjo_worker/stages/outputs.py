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
from kanjo_engine.task import Tally
from kanjo_schema.store.output import explanations, rankings
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.tables import results
from kanjo_worker.running.work import Work

# Fewer rows take less time to spell out than to pack, and packing stores every label once.
_FEWEST_PACKED = 32
_LABELS_A_ROW = 10


def add_predictions(
    work: Work[Any], decisions: Decisions, *, every_label: bool = False, **columns: Sequence[Any]
) -> None:
    """Store a row for each text, once in a part. `columns` holds its position, and whatever else is known."""
    probabilities: Iterable[str]
    if len(decisions) < max(_FEWEST_PACKED, len(decisions.task.labels) // _LABELS_A_ROW):
        probabilities = map(bytes.decode, map(orjson.dumps, decisions.probabilities(every_label=every_label)))
    else:
        work.add(results.prediction_labels, ("code", "label"), enumerate(decisions.task.labels))
        probabilities = chain.from_iterable(
            starmap(rankings.pack, decisions.rankings(every_label=every_label))
        )
    known = {**decisions.answers(), **columns}
    filled = {name: values for name, values in known.items() if _has_a_value(values)}
    work.add(
        results.predictions, ("probabilities", *filled), zip(probabilities, *filled.values(), strict=True)
    )


def explanation_column(batches: Iterable[Explanations], row_count: int) -> list[str]:
    """What `add_predictions` takes as `explanation`, for so many texts that the job's model explained."""
    write = explanations.spell_out if row_count < _FEWEST_PACKED else explanations.pack
    return list(chain.from_iterable(map(write, batches)))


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
    return {name: getattr(tally, name) for name in Metrics.model_fields}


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
