"""Find a model's served rows, by the caller's ids or by where they are stored."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime
from hashlib import blake2b
from typing import Any, NamedTuple, Self

from sqlalchemy import ColumnElement, Connection, Row, Text, cast, column, select, table

from kanjo_contracts.label_sets import cell_of, labels_in
from kanjo_schema.clock import Moment
from kanjo_schema.store.bulk import among, among_strings, chunks
from kanjo_schema.tables.models import models

Versions = Mapping[int, int]
"""The version of each model id."""

_OWN_ID = re.compile(r"live:([0-9]{1,18})|job:([0-9]{1,18}):([0-9]{1,9})")
_NAMES = "model_id", "external_id", "text", "label", "labels", "actual", "live_id", "job_id", "position"
served = table("served", column("created_at", Moment), *map(column, _NAMES))


class Place(NamedTuple):
    """Where a served row is stored. As a string it is kanjo's own id for the row."""

    live_id: int | None
    job_id: int | None
    position: int | None

    def __str__(self) -> str:
        return f"live:{self.live_id}" if self.job_id is None else f"job:{self.job_id}:{self.position}"

    @classmethod
    def parse(cls, id: str) -> Self | None:
        match = _OWN_ID.fullmatch(id)
        return cls(*(None if part is None else int(part) for part in match.groups())) if match else None

    @classmethod
    def named_by(cls, ids: Iterable[str]) -> dict[str, Self]:
        """The place of each id that is one of kanjo's own."""
        return {id: place for id in ids if (place := cls.parse(id))}


class ServedRow(NamedTuple):
    """What feedback and audits keep of a served row."""

    id: str
    """The caller's, or else kanjo's own."""
    text: str | None
    predicted: str | None
    """The label or the labels that the model gave, as one cell."""
    version: int
    served_at: datetime
    live_id: int | None
    job_id: int | None
    position: int | None

    @property
    def place(self) -> Place:
        return Place(self.live_id, self.job_id, self.position)

    @property
    def digest(self) -> bytes:
        return digest_of(self.text)


PLACE = served.c[Place._fields]


def digest_of(text: str | None) -> bytes:
    return b"" if text is None else blake2b(text.encode(), digest_size=16).digest()


def distinct(rows: Iterable[ServedRow]) -> dict[tuple[str, bytes], ServedRow]:
    """The first row of each id and digest, in order. One answer holds for the others too."""
    first: dict[tuple[str, bytes], ServedRow] = {}
    for row in rows:
        first.setdefault((row.id, row.digest), row)
    return first


def versions_of(connection: Connection, name: str) -> dict[int, int]:
    published = select(models.c.id, models.c.version).where(
        models.c.name == name, models.c.version.is_not(None)
    )
    return {row.id: row.version for row in connection.execute(published)}


def at(connection: Connection, versions: Versions, places: Iterable[Place]) -> dict[Place, ServedRow]:
    """The rows at those of the places that still hold a row of these versions."""
    shown = *served.c["model_id", "external_id", "text", "label", "created_at"], cast(served.c.labels, Text)
    found = {}
    for which in _conditions(places):
        for model_id, id, text, label, time, labels, *where in connection.execute(
            select(*shown, *PLACE).where(which)
        ):
            if model_id in versions:
                place, cell = Place(*where), label if labels is None else cell_of(labels_in(labels))
                own_id = str(place) if id is None else id
                found[place] = ServedRow(own_id, text, cell, versions[model_id], time, *place)
    return found


def callers_ids_at(connection: Connection, places: Iterable[Place]) -> Iterator[tuple[Place, str]]:
    named = select(served.c.external_id, *PLACE).where(served.c.external_id.is_not(None))
    for which in _conditions(places):
        yield from ((Place(*where), id) for id, *where in connection.execute(named.where(which)).all())


def with_ids(
    connection: Connection, versions: Versions, ids: Iterable[str], *columns: str
) -> Iterator[Row[*tuple[Any, ...]]]:
    """The place and some other columns of every row that these versions served under the caller's ids."""
    query = select(*PLACE, *served.c[("model_id", *columns)])
    for some in chunks(ids):
        # Given the versions too, SQLite would go through all their rows and not look up the ids.
        rows = connection.execute(query.where(among_strings(connection, served.c.external_id, some))).all()
        yield from (row for row in rows if row.model_id in versions)


def repeated(connection: Connection, versions: Versions, ids: Iterable[str]) -> list[str]:
    """Those of the caller's ids that were served more than once."""
    counts = Counter(row.external_id for row in with_ids(connection, versions, ids, "external_id"))
    return [id for id, count in counts.items() if count > 1]


def latest(
    connection: Connection, versions: Versions, ids: Collection[str], job_id: int | None = None
) -> dict[str, ServedRow]:
    """The row that was last served under each of the caller's ids, or last in one job."""
    found = with_ids(connection, versions, ids, "external_id", "created_at")
    in_order = sorted(
        (row for row in found if job_id in (None, row.job_id)),
        key=lambda row: (row.created_at, row.job_id or 0, row.live_id or row.position),
    )
    places = {row.external_id: Place(*row[:3]) for row in in_order}
    return {row.id: row for row in at(connection, versions, places.values()).values()}


def _conditions(places: Iterable[Place]) -> Iterator[ColumnElement[bool]]:
    live_ids, positions = [], defaultdict(list)
    for live_id, job_id, position in places:
        if live_id is not None:
            live_ids.append(live_id)
        elif job_id is not None and position is not None:
            positions[job_id].append(position)
    for some in chunks(live_ids):
        yield among(served.c.live_id, some)
    # Jobs of one text each, as the inbox makes, are then read with one statement.
    jobs_with = defaultdict(list)
    for job_id, wanted in positions.items():
        for some in chunks(sorted(wanted)):
            jobs_with[tuple(some)].append(job_id)
    for same_positions, job_ids in jobs_with.items():
        for some in chunks(job_ids):
            yield among(served.c.job_id, some) & among(served.c.position, same_positions)
