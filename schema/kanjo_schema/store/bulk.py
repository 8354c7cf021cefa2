"""Write and read many rows at the driver's own speed."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Select, Table
from sqlalchemy.dialects.postgresql import Insert as PostgresqlInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

from kanjo_schema.store.database import driver


def load(connection: Connection, table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Insert rows of plain values: many by COPY on PostgreSQL, which is over ten times faster than INSERT."""
    target = f"{table.name} ({', '.join(names)})"
    if connection.dialect.name == "sqlite":
        driver(connection).executemany(f"INSERT INTO {target} VALUES ({', '.join('?' * len(names))})", rows)
    elif isinstance(rows, list) and len(rows) == 1:
        driver(connection).execute(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(names))})", *rows)
    else:
        with driver(connection).cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN BINARY") as copy:
            copy.set_types([table.c[name].type.compile(connection.dialect).lower() for name in names])
            for row in rows:
                copy.write_row(row)


def columns(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[list[Any]]:
    """The plain values that a query selects, column by column."""
    with connection.execute(query) as result:
        rows = result.cursor.fetchall()
    return [[row[index] for row in rows] for index in range(len(query.selected_columns))]


def upsert(connection: Connection, table: Table) -> PostgresqlInsert | SqliteInsert:
    """An INSERT that can say what to do on a conflict."""
    return SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresqlInsert(table)
