"""Take back what earlier retrainings learnt from feedback that no longer stands."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.records import Dataset
from kanjo_schema.store.data import datasets, taught
from kanjo_schema.store.monitoring.served_rows import digest_of
from kanjo_worker.retraining.sides import Lesson


def outdated(
    connection: Connection, dataset: Dataset, name: str, lessons: Sequence[Lesson]
) -> Iterator[Lesson]:
    """A lesson to restore each row whose label came from feedback, and is not the latest word on its text.

    `lessons` are all of the model's feedback. A row that a user has since changed is theirs, and stays.
    """
    latest = {digest_of(each.text): set(each.labels) for each in lessons}
    rows = {
        row.position: row
        for row in taught.rows(connection, dataset, name)
        if latest.get(row.digest) != set(labels_in(row.label, dataset.multi_label))
    }
    for span, columns in datasets.read_spans(connection, dataset, list(rows), "text", "label"):
        for position, text, cell in zip(span, *columns, strict=True):
            if (digest_of(text), cell) == (rows[position].digest, rows[position].label):
                yield Lesson(text, (), None, restores=(position, rows[position].former_label))


def together(teaching: Sequence[Lesson], restoring: Sequence[Lesson]) -> list[Lesson]:
    """Both kinds of lesson. If any feedback on a text remains, its row takes that, not its former label."""
    outdated_texts, taught_texts = ({each.text for each in some} for some in (restoring, teaching))
    return [
        *(each._replace(is_old=False) if each.text in outdated_texts else each for each in teaching),
        *(each for each in restoring if each.text not in taught_texts),
    ]
