"""Turn a job's out-of-fold predictions into the thresholds that meet a precision or recall target."""

from collections.abc import Mapping
from functools import partial
from itertools import chain
from math import floor
from typing import NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.train import LabelTarget, Target, Train
from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.results import Summary
from kanjo_contracts.targets import Aim
from kanjo_engine import familiarity
from kanjo_engine.evaluation.targets import NEVER, cut, recall_threshold
from kanjo_engine.task import Task, task_for
from kanjo_schema.store.output import results
from kanjo_schema.tables.results import targets
from kanjo_worker.running.work import Work

Support = Mapping[str, int]
Chosen = tuple[dict[str, float], Target]


def choose(work: Work[Train], aim: Aim, folds: Summary) -> Chosen:
    """The thresholds, and what they would have done on the folds."""
    support = {each.label: each.support for each in folds.classes}
    if aim.precision:
        thresholds, met = _for_precision(work, aim.precision, support, folds.row_count)
    else:
        assert aim.recall
        assert aim.positive
        thresholds, met = _for_recall(work, aim.recall, aim.positive, support, folds.row_count)
    work.add_records(targets, list(map(dict, met.labels)), target=met.target)
    return thresholds, met


class _Candidates(NamedTuple):
    """The labels that a threshold could let through: each row's own answer, or any of several."""

    rows: NDArray[np.intp]
    codes: NDArray[np.int32]
    probability: NDArray[np.float64]
    right: NDArray[np.bool_]


def _candidates(work: Work[Train], task: Task) -> _Candidates:
    read = partial(
        results.answers,
        work.database,
        work.claim.job_id,
        least_familiarity=familiarity.least_for_a_target(task),
    )
    if not task.multi_label:
        given, actual, probability = read("label", "actual", "probability")
        codes = task.encode(given)
        return _Candidates(
            np.arange(len(codes)), codes, np.array(probability, np.float64), codes == task.encode(actual)
        )
    # A row stores its ten likeliest labels. Any other is too unlikely to matter here.
    actual, stored = read("actual", "probabilities")
    likeliest, truths = list(map(orjson.loads, stored)), map(labels_in, actual)
    return _Candidates(
        np.arange(len(likeliest)).repeat(np.fromiter(map(len, likeliest), np.intp)),
        task.encode(chain.from_iterable(likeliest)),
        np.fromiter(chain.from_iterable(map(dict.values, likeliest)), np.float64),
        np.array(
            [label in true for row, true in zip(likeliest, truths, strict=True) for label in row], np.bool_
        ),
    )


def _for_precision(work: Work[Train], target: float, support: Support, row_count: int) -> Chosen:
    task = task_for(sorted(work.dataset.label_counts), work.dataset.multi_label)
    rows, codes, probability, is_right = _candidates(work, task)
    by_label = np.split(
        codes.argsort(kind="stable"), np.bincount(codes, minlength=len(task.labels)).cumsum()[:-1]
    )
    cuts = {
        label: cut(probability[own], is_right[own], target)
        for label, own in zip(task.labels, by_label, strict=True)
    }
    answered = sum(each.answered for each in cuts.values())
    if not answered:
        best = floor(100 * max(each.best_precision for each in cuts.values()))
        raise InputError(
            f"A precision of {100 * target:g}% is out of reach on {work.dataset}: the most that any label "
            f"can be shown to have is {best}%. Lower the target, or add or correct rows."
        )
    labels = [
        LabelTarget(
            label=label,
            threshold=each.threshold if each.answered else None,
            answered=each.answered,
            precision=each.right / each.answered if each.answered else None,
            recall=each.right / max(support[label], 1),
            best_precision=each.best_precision,
        )
        for label, each in cuts.items()
    ]
    thresholds = {label: each.threshold for label, each in cuts.items()}
    right = sum(each.right for each in cuts.values())
    passing = probability >= np.array([*thresholds.values()])[codes]
    return thresholds, Target(
        target=target,
        precision=right / answered,
        coverage=len(np.unique(rows[passing])) / row_count,
        recall=right / sum(support.values()) if task.multi_label else None,
        out_of_reach=[label for label, each in cuts.items() if each.threshold == NEVER],
        labels=labels,
    )


def _for_recall(work: Work[Train], target: float, sought: str, support: Support, row_count: int) -> Chosen:
    columns = "label", "actual", "actual_probability", "probabilities"
    multi_label = work.dataset.multi_label
    given, actual, own_probability, likeliest = results.answers(work.database, work.claim.job_id, *columns)
    has_it = np.array([sought in labels_in(cell, multi_label) for cell in actual], np.bool_)
    # A row stores its ten likeliest labels and, if it has one, its own. Any other is too unlikely to matter.
    probability = np.array([orjson.loads(row).get(sought, 0.0) for row in likeliest])
    if not multi_label:
        probability = np.where(has_it, own_probability, probability)
    threshold = recall_threshold(probability[has_it], support[sought], target)
    best = int(has_it.sum()) / (support[sought] + 1)
    if threshold is None:
        raise InputError(
            f'A recall of {100 * target:g}% is out of reach on {work.dataset}: the most that "{sought}" '
            f"can be shown to have is {floor(100 * best)}%. Lower the target, or add rows with that label."
        )
    truth, labels = np.array(actual, object), np.array(given, object)
    if multi_label:
        # The other labels keep their thresholds, and take no row from this one.
        labels.fill(None)
    labels[probability >= threshold] = sought
    answered, found = int((labels == sought).sum()), int((has_it & (labels == sought)).sum())
    own = LabelTarget(
        label=sought,
        threshold=threshold,
        answered=answered,
        precision=found / answered,
        recall=found / support[sought],
        best_precision=best,
    )
    right = found / answered if multi_label else float((labels == truth).mean())
    coverage = (answered if multi_label else len(labels)) / row_count
    met = Target(
        measure="recall", target=target, precision=right, coverage=coverage, out_of_reach=[], labels=[own]
    )
    return {sought: threshold}, met
