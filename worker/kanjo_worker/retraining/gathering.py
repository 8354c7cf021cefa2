"""Read a model's feedback, and settle which of it is learnt and which is compared on."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import orjson

from kanjo_contracts.jobs.retrain import FEWEST_ROWS_OF_A_NEW_LABEL, FeedbackUse, Retrain
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.records import Dataset, Model
from kanjo_schema.store.data import datasets
from kanjo_schema.store.monitoring import feedback
from kanjo_schema.store.registry import retrainings
from kanjo_worker.retraining import sides, withdrawing
from kanjo_worker.retraining.merging import Merge
from kanjo_worker.retraining.sides import Lesson, Sides, Texts
from kanjo_worker.running.work import Work


class Gathered(NamedTuple):
    merge: Merge
    held_out: list[Lesson]
    use: FeedbackUse


def gather(
    work: Work[Retrain], live: Model, holdout: Dataset | None, earlier: FeedbackUse | None
) -> Gathered:
    """`earlier` is what the last retraining made of the feedback."""
    dataset = work.dataset
    with work.database.read() as connection:
        given, audits = feedback.of_model(connection, live.name), retrainings.audits(connection, live.name)
    spelling = spelt_as(dataset.label_counts, {label for each in given for label in each.labels})
    dated = _dating(work, (live.target or {}).get("time_by"))
    lessons = [
        Lesson(
            each.text,
            labels,
            each.id,
            dated(each.given_at),
            _is_old(each.given_at, labels, earlier),
            given_at=each.given_at.timestamp() * 1000,
        )
        for each in given
        if each.text and not each.text.isspace()
        for labels in [tuple(spelling[label] for label in each.labels)]
    ]

    if holdout:
        found = Sides(sides.apart_from(_texts(work, holdout), lessons), [])
    else:
        found = sides.split(lessons, audits, _texts(work, dataset)) if audits else Sides(lessons, [])
    waiting = _too_rare(found.teaching, dataset)
    with work.database.read() as connection:
        restoring = list(withdrawing.outdated(connection, dataset, live.name, lessons))
        teaching = [each for each in found.teaching if waiting.isdisjoint(each.labels)]
        merge = Merge(connection, dataset, withdrawing.together(teaching, restoring))

    def is_learnable(lesson: Lesson) -> bool:
        return dataset.multi_label or len(lesson.labels) == 1

    use = FeedbackUse(
        row_count=len(given),
        until=given[-1].given_at if given else None,
        **{how: merge.counts[how] for how in ("added", "relabelled", "withdrawn")},
        held_out=len(lessons) - len(found.teaching),
        unfinished_audit_rows=found.unfinished_audit_rows,
        without_text=len(given) - len(lessons),
        without_label=sum(not is_learnable(each) for each in found.teaching),
        new_labels=sorted(merge.change.labels.label_counts.keys() - dataset.label_counts.keys()),
        waiting_labels=sorted(waiting),
    )
    return Gathered(merge, list(filter(is_learnable, found.held_out)), use)


def _texts(work: Work[Retrain], dataset: Dataset) -> Texts:
    return Texts(datasets.read_columns(work.database, dataset, range(dataset.row_count), "text")[0])


def _is_old(given_at: datetime, labels: Sequence[str], earlier: FeedbackUse | None) -> bool:
    if earlier is None or earlier.until is None:
        return False
    return given_at <= earlier.until and set(labels).isdisjoint(earlier.waiting_labels)


def _too_rare(lessons: Sequence[Lesson], dataset: Dataset) -> set[str]:
    latest = {each.text: each.labels for each in lessons}.values()
    new = Counter(label for labels in latest for label in labels if label not in dataset.label_counts)
    return {label for label, rows in new.items() if rows < FEWEST_ROWS_OF_A_NEW_LABEL}


def _dating(work: Work[Retrain], column: str | None) -> Callable[[datetime], str | None]:
    """A target's folds may need a time for every row. This gives a lesson's metadata, from when it was given.

    Where the column counts in numbers and not in dates, a lesson takes the highest.
    """
    rows = range(work.dataset.row_count if column else 0)
    (metadata,) = datasets.read_columns(work.database, work.dataset, rows, "metadata")
    values = [
        value for each in metadata if (value := orjson.loads(each or "{}").get(column)) not in (None, "")
    ]
    if not values:
        return lambda _: None
    highest = None
    with suppress(ValueError, TypeError):
        highest = max(values, key=float)
    return lambda time: orjson.dumps(
        {column: f"{time:%Y-%m-%d %H:%M:%S}" if highest is None else highest}
    ).decode()
