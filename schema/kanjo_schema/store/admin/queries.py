"""Run a user's own SQL, which may read anything and change nothing."""

import re
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from kanjo_contracts.errors import InputError
from kanjo_contracts.rows import Rows
from kanjo_schema.store.database import Database, driver

Parameters = Collection[Any] | Mapping[str, Any]

# Strings, quoted names, comments and casts are matched only to be passed over.
_TOKEN = re.compile(
    r"""'[^']*'|"[^"]*"|(\$\w*\$).*?\1|--[^\n]*|/\*.*?\*/|::|\?|:(?P<name>[^\W\d]\w*)""", re.DOTALL
)
# The role's own search path follows kanjo's schema, so that a query can join the two.
_ALSO_THE_APPS_TABLES = """
    SELECT set_config(name, concat_ws(', ', setting, nullif(reset_val, '')), false)
    FROM pg_settings WHERE name = 'search_path'
"""


def run(database: Database, query: str, parameters: Parameters = ()) -> Rows[dict[str, Any]]:
    """The rows of one statement. It has a connection to itself, so no setting that it makes outlives it."""
    query, values = _numbered(query, parameters, "?" if database.sqlite else "$")
    with database.read() as pooled:
        try:
            if database.sqlite:
                return _in_sqlite(Path(database.url.database or ""), query, values)
            connection = driver(pooled)
            pooled.detach()
            if database.schema:
                connection.execute(_ALSO_THE_APPS_TABLES)
            return _in_postgresql(connection, query, values)
        except (database.engine.dialect.loaded_dbapi.Error, ValueError, OverflowError) as error:
            reason = str(error).partition("\n")[0].rstrip(".")
            raise InputError(f"The query failed: {reason}. Give one statement that only reads.") from None


def _numbered(query: str, parameters: Parameters, sign: str) -> tuple[str, list[Any]]:
    """The query with `?` or `:name` as numbered parameters, so that it is the same on both databases."""
    if isinstance(parameters, str | bytes) or not isinstance(parameters, Collection):
        raise InputError("A query's parameters are a list, for each ?, or a dict, for each :name.")
    if not len(parameters):
        return query, []
    by_name = parameters if isinstance(parameters, Mapping) else None
    values = [] if by_name else list(parameters)
    numbers: dict[str | int, int] = {}

    def number(token: re.Match[str]) -> str:
        name = token["name"]
        if not (name if by_name else token[0] == "?"):
            return token[0]
        if by_name and name not in numbers:
            if name not in by_name:
                raise InputError(f"The query has the parameter :{name}. Give it a value.")
            values.append(by_name[name])
        return f"{sign}{numbers.setdefault(name or len(numbers), len(numbers) + 1)}"

    query = _TOKEN.sub(number, query)
    if not numbers or len(numbers) != len(values):
        raise InputError(
            f"The query has {len(numbers)} parameters, and was given {len(parameters)}. "
            "Write ? for each value of a list, or :name for each of a dict."
        )
    # The drivers cannot bind NumPy's numbers, which a data frame holds.
    return query, [value.item() if hasattr(value, "item") else value for value in values]


def _in_postgresql(connection: Any, query: str, values: list[Any]) -> Rows[dict[str, Any]]:
    from psycopg import RawCursor

    connection.execute("BEGIN READ ONLY")
    # A prepared statement is a single one, so the query cannot commit and go on to write.
    return _rows(RawCursor(connection).execute(query, values, prepare=True))


def _in_sqlite(path: Path, query: str, values: list[Any]) -> Rows[dict[str, Any]]:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        # ATTACH and VACUUM INTO could write to other files.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        return _rows(connection.execute(query, values))


def _rows(cursor: Any) -> Rows[dict[str, Any]]:
    if cursor.description is None:
        return Rows()
    names = _distinct([column[0] for column in cursor.description])
    return Rows((dict(zip(names, row, strict=True)) for row in cursor.fetchall()), names)


def _distinct(names: Sequence[str]) -> list[str]:
    """Number the columns that share a name, so that none hides another."""
    distinct: list[str] = []
    for name in names:
        candidate, copy = name, 1
        while candidate in distinct:
            copy += 1
            candidate = f"{name}_{copy}"
        distinct.append(candidate)
    return distinct
