"""Draw an audit and remember it."""

from itertools import chain

from sqlalchemy import Connection

from kanjo_contracts import periods
from kanjo_contracts.audits import AuditRow, DrawAudit, DrawnAudit
from kanjo_contracts.errors import ConflictError, NotFoundError
from kanjo_contracts.feedback import labels_given
from kanjo_contracts.records import Model
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import audits, population, served_rows
from kanjo_schema.store.monitoring.population import Population
from kanjo_schema.store.monitoring.served_rows import ServedRow
from kanjo_schema.store.registry import models

# A row that is drawn again, under the same id and text, needs no second answer. Another takes its place.
_MOST_DRAWS_A_ROW = 10


def draw(database: Database, reference: str, asked: DrawAudit) -> DrawnAudit:
    with database.read() as connection:
        model = models.named(connection, reference)
        source = _source(connection, reference, model, asked)
        rows, row_count = _drawn(connection, source, asked)
        if not rows:
            since, until = source.since, source.until
            when = periods.in_words(since, until) if since and until else f"in job {asked.job}"
            raise ConflictError(f"{reference} served no rows {when}, so there is nothing to audit.")
        latest = served_rows.latest(
            connection, served_rows.versions_of(connection, model.name), {row.id for row in rows}
        )
        answers = audits.answers(connection, model.name, rows)
        until = source.until or population.present(connection)
    first = served_rows.distinct(rows)
    shown = {
        key: row.id if latest.get(row.id, row).text == row.text else str(row.place)
        for key, row in first.items()
    }
    version = model.version if population.is_one_version(reference) else None
    frame = audits.Frame(model.name, version, asked.job, source.since, until, asked.seed, row_count)
    with database.write() as connection:
        audit_id = audits.add(connection, frame, rows, [shown[row.id, row.digest] for row in rows])
    to_label = [
        AuditRow(id=shown[key], text=row.text, label=_as_given(answers.get(key)), served_row=str(row.place))
        for key, row in first.items()
    ]
    return DrawnAudit(
        id=audit_id,
        name=model.name,
        row_count=row_count,
        labels=model.labels,
        multi_label=model.multi_label,
        rows=to_label,
    )


def _source(connection: Connection, reference: str, model: Model, asked: DrawAudit) -> Population:
    source = population.of_period(connection, reference, model, asked)
    if asked.job is None:
        return source
    if not population.prediction_of(connection, source.versions, id=asked.job):
        raise NotFoundError(f"Job {asked.job} is not a finished prediction by {reference}. Name one.")
    return Population(source.versions, job_id=asked.job)


def _drawn(connection: Connection, source: Population, asked: DrawAudit) -> tuple[list[ServedRow], int]:
    """Rows in random order up to the nth distinct one, and the size of the population."""
    import numpy as np

    from kanjo_engine.monitoring import sampling

    batches = (population.batches(connection, source, model_id, ["key"]) for model_id in source.versions)
    keys = np.fromiter(chain.from_iterable(column for (column,) in chain(*batches)), np.int64)
    order = keys[sampling.draw(keys, _MOST_DRAWS_A_ROW * asked.n, asked.seed)].tolist()
    rows: list[ServedRow] = []
    distinct: set[tuple[str, str | None]] = set()
    while order and (lacking := asked.n - len(distinct)):
        places, order = list(map(population.place_of, order[:lacking])), order[lacking:]
        drawn = served_rows.at(connection, source.versions, places)
        found = {place: row for place, row in drawn.items() if not _is_forgotten(row)}
        rows += (found[place] for place in places if place in found)
        distinct.update((row.id, row.text) for row in found.values())
    return rows, len(keys)


def _is_forgotten(row: ServedRow) -> bool:
    """Such a row keeps its place in its job, with no text and no id, so nobody could answer it."""
    return row.text == "" and row.id == str(row.place)


def _as_given(answer: audits.Draw | None) -> str | list[str] | None:
    if answer is None or answer.label is None:
        return None
    labels = labels_given(answer.label, bool(answer.multi_label))
    return labels[0] if labels and not answer.multi_label else labels
