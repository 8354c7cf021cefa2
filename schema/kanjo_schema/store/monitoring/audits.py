"""Remember what each audit drew, and from which rows."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, and_, func, insert, select

from kanjo_schema.clock import now
from kanjo_schema.store.bulk import among_strings, chunks
from kanjo_schema.store.monitoring.served_rows import Place, ServedRow
from kanjo_schema.tables.monitoring import audits, draws, feedback

# Without texts, feedback from before a row was served may be about another text.
ANSWERS_THE_DRAW = and_(
    feedback.c.id == draws.c.id,
    feedback.c.digest == draws.c.digest,
    draws.c.text.is_not(None) | (draws.c.served_at <= feedback.c.given_at),
)
_ITS_FEEDBACK = (feedback.c.name == audits.c.name) & ANSWERS_THE_DRAW


class Frame(NamedTuple):
    """The sampling frame: the rows from which an audit drew."""

    name: str
    version: int | None
    job_id: int | None
    since: datetime | None
    until: datetime
    seed: int
    row_count: int


class Draw(NamedTuple):
    place: Place
    label: str | None
    """The cell of its feedback, if it has any."""
    multi_label: bool | None


class Audit(NamedTuple):
    id: int
    frame: Frame
    draws: list[Draw]


def add(connection: Connection, frame: Frame, rows: Sequence[ServedRow], shown_ids: Sequence[str]) -> int:
    """Store an audit, and return its id. A draw that exactly repeats the newest audit returns that one's."""
    newest = select(func.max(audits.c.id)).filter_by(name=frame.name).scalar_subquery()
    alike = {name: getattr(frame, name) for name in ("version", "job_id", "seed", "row_count")}
    if earlier := connection.scalar(select(audits.c.id).filter_by(id=newest, **alike)):
        places = select(*draws.c[Place._fields]).filter_by(audit_id=earlier).order_by(draws.c.number)
        if [Place(*each) for each in connection.execute(places)] == [row.place for row in rows]:
            return int(earlier)
    new = insert(audits).values(**frame._asdict(), created_at=now())
    audit_id: int = connection.execute(new.returning(audits.c.id)).scalar_one()
    drawn = [
        {**row._asdict(), "audit_id": audit_id, "number": number, "digest": row.digest, "shown_id": shown_id}
        for number, (row, shown_id) in enumerate(zip(rows, shown_ids, strict=True))
    ]
    connection.execute(insert(draws), drawn)
    return audit_id


def since(connection: Connection, name: str, start: datetime | None) -> list[Audit]:
    """The model's audits that may have drawn rows served since `start`."""
    which = [audits.c.name == name, *([audits.c.until > start] if start else [])]
    frames = connection.execute(select(audits.c.id, *audits.c[Frame._fields]).where(*which)).all()
    drawn = select(draws.c.audit_id, *draws.c[Place._fields], *feedback.c["label", "multi_label"])
    found = defaultdict(list)
    for row in connection.execute(
        drawn.select_from(draws.join(audits).outerjoin(feedback, _ITS_FEEDBACK)).where(*which)
    ):
        found[row.audit_id].append(Draw(Place(*row[1:4]), row.label, row.multi_label))
    return [Audit(id, Frame(*frame), found[id]) for id, *frame in frames]


def answers(connection: Connection, name: str, rows: Sequence[ServedRow]) -> dict[tuple[str, bytes], Draw]:
    """The feedback that answered an audit about these rows, by id and digest. It must follow the draw."""
    query = select(*draws.c["id", "digest", *Place._fields], *feedback.c["label", "multi_label"])
    query = query.select_from(draws.join(audits).join(feedback, _ITS_FEEDBACK))
    query = query.where(audits.c.name == name, audits.c.created_at <= feedback.c.given_at)
    return {
        (row.id, row.digest): Draw(Place(*row[2:5]), row.label, row.multi_label)
        for some in chunks(row.id for row in rows)
        for row in connection.execute(query.where(among_strings(connection, draws.c.id, some)))
    }


def newest_rows(connection: Connection, name: str) -> tuple[int | None, list[ServedRow]]:
    """The newest audit's id, and its rows in the order of the draw."""
    audit_id = connection.scalar(select(func.max(audits.c.id)).filter_by(name=name))
    rows = select(*draws.c[ServedRow._fields]).filter_by(audit_id=audit_id).order_by(draws.c.number)
    return audit_id, [ServedRow(*row) for row in connection.execute(rows)]
