"""Write and read many rows at the driver's own speed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from sqlalchemy import ARRAY, ColumnElement, Connection, Select, Table, Text, any_, bindparam
from sqlalchemy.dialects.postgresql import Insert as PostgresqlInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

from kanjo_schema.store.database import driver

T = TypeVar("T")

_ROWS_IN_A_STATEMENT = 50


def chunks(values: Iterable[T], size: int = 5_000) -> Iterator[list[T]]:
    """Consecutive lists of up to `size` values. By default, as many as one statement can bind."""
    remaining = iter(values)
    while chunk := list(islice(remaining, size)):
        yield chunk


def load(connection: Connection, table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Insert rows of plain values: many by COPY on PostgreSQL, which is over ten times faster than INSERT."""
    target = f"{table.name} ({', '.join(names)})"
    if connection.dialect.name == "sqlite":
        _insert_into_sqlite(driver(connection), target, len(names), list(rows))
    elif isinstance(rows, list) and len(rows) == 1:
        driver(connection).execute(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(names))})", *rows)
    else:
        with driver(connection).cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN BINARY") as copy:
            copy.set_types([table.c[name].type.compile(connection.dialect).lower() for name in names])
            for row in rows:
                copy.write_row(row)


def _insert_into_sqlite(sqlite: Any, target: str, width: int, rows: list[Sequence[Any]]) -> None:
    """Many rows to a statement take half the time of one to each."""
    one, whole = f"({', '.join('?' * width)})", len(rows) - len(rows) % _ROWS_IN_A_STATEMENT
    if whole:
        values = chain.from_iterable(rows[:whole])
        statements = zip(*[values] * (width * _ROWS_IN_A_STATEMENT), strict=True)
        sqlite.executemany(
            f"INSERT INTO {target} VALUES {', '.join([one] * _ROWS_IN_A_STATEMENT)}", statements
        )
    sqlite.executemany(f"INSERT INTO {target} VALUES {one}", rows[whole:])


def columns(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[list[Any]]:
    """The plain values that a query selects, column by column."""
    with connection.execute(query) as result:
        rows = result.cursor.fetchall()
    return [[row[index] for row in rows] for index in range(len(query.selected_columns))]


def among(column: ColumnElement[int], numbers: Sequence[int]) -> ColumnElement[bool]:
    """IN, for up to tens of thousands of numbers, which take far longer to bind than to write out."""
    return column.in_(bindparam(None, list(numbers), expanding=True, literal_execute=True))


def among_strings(
    connection: Connection, column: ColumnElement[str], strings: Collection[str]
) -> ColumnElement[bool]:
    """IN, for thousands of strings. PostgreSQL's driver takes them far faster as one array."""
    if connection.dialect.name == "sqlite":
        return column.in_(strings)
    return column == any_(bindparam(None, list(strings), ARRAY(Text)))


def upsert(connection: Connection, table: Table) -> PostgresqlInsert | SqliteInsert:
    """An INSERT that can say what to do on a conflict."""
    return SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresqlInsert(table)
