"""Share rows out among the people who label them, and keep their answers until those are stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from kanjo_contracts.records import Dataset
from kanjo_contracts.results import Cell
from kanjo_schema.clock import now
from kanjo_schema.store.data.datasets import series_of
from kanjo_schema.store.database import Database
from kanjo_schema.tables.answers import answers
from kanjo_schema.tables.datasets import datasets

HELD_SECONDS = 300
"""How long a row that one person was shown is kept from the others."""

_IS_OPEN = answers.c.answered_at.is_(None)
_IS_SKIPPED = ~_IS_OPEN & answers.c.label.is_(None)
_IS_WAITING = answers.c.label.is_not(None) & ~answers.c.stored


class Place(NamedTuple):
    """What is being labelled: a kind of row, and the model's name or the dataset's series that has them."""

    kind: str
    name: str
    series_id: int | None = None


class Turn(NamedTuple):
    """A row, as it was put to one person."""

    id: int
    row: str
    question: dict[str, Any]
    label: Cell | None
    undone: bool


class Tally(NamedTuple):
    answered: set[str]
    skipped: set[str]
    held: set[str]
    """The rows that other people are looking at."""
    waiting: int
    """The answers that are not stored yet."""


_TURN = answers.c[Turn._fields]


def place_of(database: Database, kind: str, dataset: Dataset) -> Place:
    series_id = database.scalar(select(series_of(dataset)))
    return Place(kind, dataset.name, series_id)


def tally(database: Database, place: Place, person: str) -> Tally:
    is_held = _IS_OPEN & (answers.c.person != person) & (answers.c.shown_at > now(-HELD_SECONDS))
    query = select(answers.c.row, answers.c.label.is_not(None), _IS_SKIPPED, is_held, _IS_WAITING)
    found = database.rows(query.where(*_at(place)))
    answered, skipped, held, waiting = ({each[0] for each in found if each[at]} for at in range(1, 5))
    return Tally(answered, skipped - answered, held, len(waiting))


def open_turns(database: Database, place: Place, person: str) -> list[Turn]:
    """The rows that the person has been shown and has not answered, the latest first."""
    query = select(*_TURN).where(*_at(place), _IS_OPEN).filter_by(person=person)
    return [Turn(*row) for row in database.rows(query.order_by(answers.c.shown_at.desc()))]


def show(
    database: Database, place: Place, person: str, row: str, question: dict[str, Any], audit_id: int | None
) -> Turn:
    new = insert(answers).values(**place._asdict(), audit_id=audit_id, row=row, person=person)
    with database.write() as connection:
        return Turn(
            *connection.execute(new.values(question=question, shown_at=now()).returning(*_TURN)).one()
        )


def answer(database: Database, place: Place, person: str, turn_id: int, label: Cell | None) -> bool:
    """Record an answer, or with None a skip. Returns False if the person has no such turn."""
    turn = update(answers).where(*_at(place)).filter_by(id=turn_id, person=person)
    with database.write() as connection:
        return bool(connection.execute(turn.values(label=label, answered_at=now(), stored=False)).rowcount)


def last_answered(database: Database, place: Place, person: str) -> Turn | None:
    query = select(*_TURN).where(*_at(place), ~_IS_OPEN).filter_by(person=person)
    with database.read() as connection:
        found = connection.execute(query.order_by(answers.c.answered_at.desc(), answers.c.id.desc()).limit(1))
        return next((Turn(*row) for row in found), None)


def undo(database: Database, place: Place, person: str, turn_id: int) -> None:
    """Put the row to the person again. An answer that was stored shows as the row's label until replaced."""
    turn = *_at(place), answers.c.id == turn_id, answers.c.person == person, ~_IS_OPEN
    with database.write() as connection:
        for question, label, stored in connection.execute(
            select(*answers.c["question", "label", "stored"]).where(*turn)
        ).all():
            again = {
                "question": question | {"label": label} if stored else question,
                "shown_at": now(),
                "undone": True,
            }
            connection.execute(
                update(answers).where(*turn).values(**again, answered_at=None, label=None, stored=False)
            )


def forget_skipped(database: Database, place: Place) -> None:
    with database.write() as connection:
        connection.execute(delete(answers).where(*_at(place), _IS_SKIPPED))


def waiting(database: Database, place: Place) -> list[Turn]:
    """The answers that are not stored yet, the oldest first."""
    query = select(*_TURN).where(*_at(place), _IS_WAITING).order_by(*answers.c["answered_at", "id"])
    return [Turn(*row) for row in database.rows(query)]


def mark_stored(database: Database, turns: Sequence[Turn]) -> None:
    """An answer that has been changed meanwhile goes on waiting."""
    labels = {turn.id: turn.label for turn in turns}
    with database.write() as connection:
        present = select(*answers.c["id", "label"]).where(answers.c.id.in_(list(labels))).with_for_update()
        same = [id for id, label in connection.execute(present) if label == labels[id]]
        connection.execute(update(answers).where(answers.c.id.in_(same)).values(stored=True))


def waiting_counts(database: Database, name: str | None = None) -> dict[tuple[str, str], int]:
    """How many answers are not stored yet, by kind and name.

    If a new import has replaced a dataset's rows, the name is `name:version` of the last version with them.
    """
    newest = select(func.max(datasets.c.version))
    of_series = newest.where(datasets.c.series_id == answers.c.series_id).scalar_subquery()
    of_name = newest.where(datasets.c.name == answers.c.name).scalar_subquery()
    places = answers.c[Place._fields]
    query = select(answers.c.kind, answers.c.name, of_series, of_name, func.count(answers.c.row.distinct()))
    query = query.where(_IS_WAITING, *([answers.c.name == name] if name else []))
    return {
        (kind, own if version in (None, last) else f"{own}:{version}"): count
        for kind, own, version, last, count in database.rows(query.group_by(*places).order_by(*places))
    }


def forget_series(connection: Connection, series_id: int) -> None:
    """Answers hold copies of texts, which go with the last version that has those rows."""
    is_in_use = exists().where(datasets.c.series_id == series_id, datasets.c.version.is_not(None))
    connection.execute(delete(answers).where(answers.c.series_id == series_id, ~is_in_use))


def _at(place: Place) -> list[ColumnElement[bool]]:
    return [answers.c[name] == value for name, value in place._asdict().items()]
