"""Which served row an id means, when feedback names it."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, Text, cast, exists, func, select

from kanjo_contracts import returned_texts
from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import InputError
from kanjo_contracts.states import State
from kanjo_contracts.strings import clipped
from kanjo_schema.store.bulk import among_strings, chunks
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.store.monitoring.audits import ANSWERS_THE_DRAW
from kanjo_schema.store.monitoring.served_rows import Place, ServedRow, Versions
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.monitoring import audits, draws, feedback
from kanjo_schema.tables.served import served


def rows_named(
    connection: Connection, name: str, ids: Collection[str], job_id: int | None = None
) -> dict[str, ServedRow]:
    """The row for each id, or an InputError that names the ids which have none.

    An id that was served with several texts means the last, unless the newest audit is waiting for an answer
    about another. With a job, it means that job's row, and a row without an id goes by its position.
    """
    versions = served_rows.versions_of(connection, name)
    found = {} if job_id else _awaited(connection, name, ids)

    def missing() -> list[str]:
        return [id for id in ids if id not in found]

    found |= served_rows.latest(connection, versions, missing(), job_id)
    if missing():
        found |= _by_place(connection, versions, missing(), job_id or _only_job(connection, versions))
    if missing() and not job_id:
        found |= _kept(connection, name, missing())
    if missing():
        raise _unknown(name, missing(), job_id)
    return found


def places_by_text(
    connection: Connection, name: str, texts: Collection[tuple[str, str]]
) -> dict[tuple[str, str], Place]:
    """For each id and text, where it was served, if the id was served with several texts."""
    versions = served_rows.versions_of(connection, name)
    repeated = served_rows.repeated(connection, versions, {id for id, _ in texts})
    places: dict[str, dict[str, Place]] = defaultdict(dict)
    for row in served_rows.with_ids(connection, versions, repeated, "external_id", "text"):
        if row.text:
            places[row.external_id][row.text] = Place(*row[:3])
    found = {}
    for id, text in texts:
        if len(servings := places.get(id, {})) > 1:
            alike = (place for served, place in servings.items() if returned_texts.is_same(served, text))
            if place := servings.get(text) or next(alike, None):
                found[id, text] = place
    return found


def _awaited(connection: Connection, name: str, ids: Collection[str]) -> dict[str, ServedRow]:
    newest = select(func.max(audits.c.id)).filter_by(name=name).scalar_subquery()
    answered = exists().where(feedback.c.name == name, ANSWERS_THE_DRAW)
    query = select(*draws.c[ServedRow._fields]).where(
        draws.c.audit_id == newest, draws.c.shown_id == draws.c.id, ~answered
    )
    rows = (
        row
        for some in chunks(ids)
        for row in connection.execute(query.where(among_strings(connection, draws.c.id, some)))
    )
    return {row.id: ServedRow(*row) for row in rows}


def _by_place(
    connection: Connection, versions: Versions, ids: list[str], job_id: int | None
) -> dict[str, ServedRow]:
    """The rows that are named by kanjo's own ids, and those of the job that have only their positions."""
    own = Place.named_by(ids)
    positions = {id: place for id in ids if job_id and (place := Place.parse(f"job:{job_id}:{id}"))}
    rows = served_rows.at(connection, versions, [*own.values(), *positions.values()])
    return {id: rows[place] for id, place in own.items() if place in rows} | {
        id: rows[place]
        for id, place in positions.items()
        if place in rows and rows[place].id == f"job:{job_id}:{id}"
    }


def _only_job(connection: Connection, versions: Versions) -> int | None:
    """The job that served all of the model's rows, if there is one. A bare position then means its row."""
    if connection.scalar(select(exists().where(served.c.model_id.in_(versions)))):
        return None
    predictions = select(jobs.c.id).filter_by(kind="predict", state=State.SUCCEEDED)
    found = connection.scalars(predictions.where(jobs.c.model_id.in_(versions)).limit(2)).all()
    return found[0] if len(found) == 1 else None


def _kept(connection: Connection, name: str, ids: list[str]) -> dict[str, ServedRow]:
    """The copies that audits and feedback have kept of rows that are deleted."""
    found: dict[str, ServedRow] = {}
    for table, of_the_model in (
        (draws, draws.c.audit_id.in_(select(audits.c.id).filter_by(name=name))),
        (feedback, feedback.c.name == name),
    ):
        live_id, job_id, position = (cast(table.c[part], Text) for part in Place._fields)
        own_id = func.coalesce("live:" + live_id, "job:" + job_id + ":" + position)
        query = select(*table.c[ServedRow._fields]).where(of_the_model).order_by(table.c.served_at)
        for some in chunks(id for id in ids if id not in found):
            # No index has kanjo's own ids, so they are sought only where some are given.
            for named_by in (table.c.id, own_id) if any(map(Place.parse, some)) else (table.c.id,):
                rows = connection.execute(
                    query.add_columns(named_by).where(among_strings(connection, named_by, some))
                )
                found |= {row[-1]: ServedRow(*row[:-1]) for row in rows}
    return found


def _unknown(name: str, ids: list[str], job_id: int | None) -> InputError:
    who = f"Job {job_id} of the model {name}" if job_id else f"The model {name}"
    shown = listed([f'"{clipped(id)}"' for id in ids])
    could_be_positions = not job_id and all(map(str.isdigit, ids))
    cure = "Check the ids, and leave out any row that was forgotten"
    if could_be_positions:
        cure = "If these are positions in a predict job, name the job too"
    return InputError(f"{who} has served no row with the id {shown}, so nothing was recorded. {cure}.")
