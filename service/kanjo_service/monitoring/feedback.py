"""Record feedback, with its labels spelt as the model spells them."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection

from kanjo_contracts import limits, returned_texts
from kanjo_contracts.errors import InputError
from kanjo_contracts.feedback import NONE_OF_THESE, Receipt, labels_given
from kanjo_contracts.label_sets import cell_of, labels_in
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.records import Model
from kanjo_contracts.strings import label_key
from kanjo_files.labels.given import cells_for
from kanjo_files.labels.task import Known
from kanjo_files.reading import given_feedback
from kanjo_files.reading.given_feedback import Answer
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import feedback, naming
from kanjo_schema.store.monitoring.served_rows import Place, ServedRow
from kanjo_schema.store.registry import models

_NO_LABEL_FITS = {"none of these", "none of the above", "該当なし", NONE_OF_THESE}


def give(database: Database, model_name: str, given: Any, job_id: int | None = None) -> Receipt:
    """Record all that `given_feedback.read` finds in what is given, or nothing."""
    with database.read() as connection:
        model = models.named(connection, model_name)
    answers = list(given_feedback.read(given, model.text_columns))
    with database.read() as connection:
        known = models.labels_of(connection, model.name)
        if not job_id:
            answers = _told_apart_by_text(connection, model, answers)
        by_id = cells_of(connection, model, known, (answer[:2] for answer in answers))
        rows = naming.rows_named(connection, model.name, by_id, job_id)
    _check_texts(answers, rows)
    with database.write() as connection:
        feedback.write(connection, model, ((rows[id], cell) for id, cell in by_id.items()))
    used = {label for cell in set(by_id.values()) if cell for label in labels_given(cell, model.multi_label)}
    withdrawn = list(by_id.values()).count(None)
    return Receipt(
        name=model.name,
        recorded=len(by_id) - withdrawn,
        withdrawn=withdrawn,
        blank=len({answer.id for answer in answers}) - len(by_id),
        new_labels=sorted(used - known),
    )


def _told_apart_by_text(connection: Connection, model: Model, answers: list[Answer]) -> list[Answer]:
    """Where an id was served with several texts, an answer that has one of them goes by kanjo's own id."""
    with_texts = {(each.id, each.text) for each in answers if each.text and not Place.parse(each.id)}
    places = naming.places_by_text(connection, model.name, with_texts) if with_texts else {}
    return [each._replace(id=str(places.get((each.id, each.text or ""), each.id))) for each in answers]


def _check_texts(answers: list[Answer], rows: Mapping[str, ServedRow]) -> None:
    """Every file counts from 1, so under a bare number another text is another row, and not an edit."""
    for id, label, text in answers:
        served = rows[id].text if id.isdigit() and id in rows and label != given_feedback.BLANK else None
        if served and text and not returned_texts.is_same(served, text):
            raise InputError(
                f'The id "{id}" was served with another text than the one given here, so nothing was '
                "recorded. If it is the same row, leave out the column of texts."
            )


def cells_of(
    connection: Connection, model: Model, known: set[str], answers: Iterable[tuple[str, Any]]
) -> dict[str, str | None]:
    """Each id's last answer as the cell to store. `known` has the labels of all the model's versions.

    A blank answer is left out. None, which withdraws feedback, stays None.
    """
    read: dict[str, list[str] | None] = {}
    labels: dict[str, list[str] | None] = {}
    for id, answer in answers:
        if answer is None:
            labels[id] = None
            continue
        if (written := repr(answer)) not in read:
            read[written] = _labels_in(id, answer, Known(known, model.multi_label, f"the model {model}"))
        if read[written] is not None:
            labels[id] = read[written]
    used = [label for found in read.values() for label in found or ()]
    spelling = _spelling(connection, model, known, used)
    return {
        id: None if own is None else _cell(own, spelling, model.multi_label) for id, own in labels.items()
    }


def _labels_in(id: str, answer: Any, known: Known) -> list[str] | None:
    """None for a blank answer, and no labels for none of these."""
    keys = set(map(label_key, known.labels))
    if isinstance(answer, str) and label_key(answer.strip()) in keys:
        return [answer.strip()]
    if answer == [] or (isinstance(answer, str) and label_key(answer.strip()) in _NO_LABEL_FITS):
        return []
    given = cells_for({id: answer}, known, "feedback on")
    return None if (cell := given.by_row[id]) is None else labels_in(cell, given.multi_label)


def _spelling(connection: Connection, model: Model, known: set[str], used: list[str]) -> dict[str, str]:
    """The model's own spellings come first, then its other versions', then those of earlier feedback."""
    others = sorted(known - set(model.labels))
    if not set(map(label_key, used)) <= set(map(label_key, known)):
        others = [*sorted(feedback.labels_used(connection, model.name) - known), *others]
    spelling = spelt_as([*others, *model.labels], used)
    if len({*others, *model.labels, *spelling.values()}) > limits.LABELS:
        raise InputError(
            f"This would give {model.name} over {limits.LABELS:,} labels. Check the label column."
        )
    return spelling


def _cell(labels: list[str], spelling: Mapping[str, str], multi_label: bool) -> str:
    spelt = [spelling[label] for label in labels]
    return spelt[0] if spelt and not multi_label else cell_of(spelt)
