"""Read a PostgreSQL URL, which may have been written for another tool, as libpq's parameters."""

import os
from typing import NamedTuple

from sqlalchemy import URL, exc

from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import clipped

# A server that fails without closing its connections is noticed in half a minute, not in two hours.
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "client_encoding": "UTF8",
}
_SEARCH_PATHS = ("schema", "currentSchema", "search_path")
_ON, _OFF = ("true", "1", "on", "yes"), ("false", "0", "off", "no")
_SSL_MODES = {**dict.fromkeys((*_ON, "no-verify"), "require"), **dict.fromkeys(_OFF, "disable")}
_RENAMED = {"connectTimeout": "connect_timeout", "ssl": "sslmode"}
# These tune or describe another tool's own pool and driver. So does every name that starts with "pool".
_FOR_OTHER_TOOLS = frozenset(
    {
        "ApplicationName",
        "charset",
        "connection_limit",
        "encoding",
        "prepareThreshold",
        "prepared_statement_cache_size",
        "reconnect",
        "serverVersion",
        "socket_timeout",
        "statement_cache_size",
        "supa",
        "uselibpqcompat",
    }
)


class PostgresqlUrl(NamedTuple):
    url: URL
    """With no parameters but libpq's."""
    schemas: list[str]
    """The search path that the URL asks for, if any."""
    shares_sessions: bool
    """Whether it says that a pooler may give each transaction another session."""


def read(url: URL, setting: str) -> PostgresqlUrl:
    """Errors name the variable `setting`, and never a value, which may be a secret."""
    from psycopg.pq import Conninfo

    given = {
        name: values
        for name, values in url.normalized_query.items()
        if name not in _FOR_OTHER_TOOLS and not name.startswith("pool")
    }

    def take(name: str) -> str:
        return given.pop(name, [""])[-1]

    schemas = [name.strip(' "') for path in map(take, _SEARCH_PATHS) if path for name in path.split(",")]
    shares_sessions = take("pgbouncer").lower() in _ON
    for theirs, ours in _RENAMED.items():
        if value := take(theirs):
            given.setdefault(ours, (value,))
    if mode := take("sslmode").lower():
        given["sslmode"] = (_SSL_MODES.get(mode, mode),)
    if take("sslaccept") == "strict":
        given["sslmode"] = ("verify-full",)

    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    if unknown := sorted(given.keys() - known):
        raise InputError(
            f'{setting} has the parameter "{clipped(unknown[0])}", which PostgreSQL does not know. '
            "Remove it. A setting of the server is written as ?options=-c%20name%3Dvalue."
        )
    defaults = dict(_DEFAULTS)
    if os.environ.get("PGCONNECT_TIMEOUT"):
        del defaults["connect_timeout"]
    query = defaults | {name: values if values[1:] else values[0] for name, values in given.items()}
    url = url.set(drivername="postgresql+psycopg", query=query)
    try:
        url.get_dialect()().create_connect_args(url)
    except exc.ArgumentError:
        raise InputError(f"{setting} has a bad host or port. Write each as ?host=name:5432.") from None
    return PostgresqlUrl(url, schemas, shares_sessions)
