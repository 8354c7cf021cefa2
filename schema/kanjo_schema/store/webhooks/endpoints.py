"""Which endpoints there are: those in this process's environment, and those that workers have listed."""

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.webhooks import EVENTS, NAME
from kanjo_schema.clock import now
from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables.webhooks import endpoints

_PREFIX = "KANJO_WEBHOOK_"
_LISTED = select(*endpoints.c["name", "events"])


class Variables(NamedTuple):
    """One endpoint's settings, unchecked. Only a worker needs more of them than the events."""

    url: str
    secrets: str
    events: list[str]


def variable(name: str) -> str:
    return f"{_PREFIX}{name.upper()}"


def configured() -> dict[str, Variables]:
    given = {
        key.removeprefix(_PREFIX).lower(): value
        for key in os.environ
        if key.startswith(_PREFIX) and (value := os.environ[key].strip())
    }

    def events_of(name: str) -> list[str]:
        chosen = given.get(f"{name}_events", " ".join(EVENTS)).replace(",", " ").split()
        return [] if chosen == ["none"] else chosen

    return {
        name: Variables(url, given.get(f"{name}_secret") or given.get("secret", ""), events_of(name))
        for name, url in given.items()
        if name != "secret" and not name.endswith(("_secret", "_events"))
    }


def subscriptions(connection: Connection) -> dict[str, list[str]]:
    """The events that each endpoint takes. A new one's worker may not have listed it yet."""
    own = {name: each.events for name, each in configured().items() if NAME.fullmatch(name)}
    return own | {row.name: row.events for row in connection.execute(_LISTED)}


def check(connection: Connection, name: str) -> None:
    if name not in (known := subscriptions(connection)):
        choices = f"Choose one of: {listed(sorted(known))}. Or start" if known else "Start"
        raise NotFoundError(f'There is no webhook "{name}". {choices} a worker with {variable(name)} set.')


def announce(database: Database, events: Mapping[str, Sequence[str]]) -> None:
    """List these endpoints, or note that a worker still has them."""
    with database.write() as connection:
        for name in sorted(events):
            values = {"events": list(events[name]), "seen_at": now()}
            row = upsert(connection, endpoints).values(name=name, **values)
            connection.execute(row.on_conflict_do_update(index_elements=["name"], set_=values))
