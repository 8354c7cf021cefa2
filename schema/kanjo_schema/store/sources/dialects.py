"""What differs between the kinds of database that a source may be."""

import re
import sqlite3
from collections.abc import Sequence
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    Engine,
    LargeBinary,
    NullPool,
    Text,
    any_,
    bindparam,
    cast,
    create_engine,
    event,
    func,
    inspect,
    select,
)
from sqlalchemy.types import NullType
from xxhash import xxh3_64_intdigest

from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import clipped
from kanjo_schema.store import postgresql_url

Expression = ColumnElement[Any]

_LOCK_SECONDS = 5
# Digests are summed, and the sum must fit in 64 bits.
_DIGEST_BITS = 40
_NUMBER = re.compile("-?([0-9]{1,18}|[1-8][0-9]{18})").fullmatch
_HEXADECIMAL = re.compile("([0-9a-f]{2})+").fullmatch


def untyped(value: object) -> Expression:
    """A parameter that the database takes to be of its column's own type, whatever that is."""
    return bindparam(None, value, type_=NullType())


class Dialect:
    """Settings last for one transaction only, since a pooler may give the connection to the app next."""

    reading: Sequence[str] = ()
    writing: Sequence[str] = ()

    def engine(self, url: URL, setting: str, *, writes: bool) -> Engine:
        """`setting` is the variable that holds the URL, for errors to name."""
        raise NotImplementedError

    def digest(self, text: Expression) -> Expression:
        """A number that changes with any byte of the text, whatever its collation."""
        raise NotImplementedError

    def byte_count(self, text: Expression) -> Expression:
        return func.octet_length(text)

    def search_path(self, connection: Connection) -> list[str | None]:
        """The schemas in which a table is sought by its bare name."""
        return [None]

    def schemas(self, connection: Connection) -> list[str]:
        """Those that may be named before a table. The system's own are never among them."""
        return []

    def relations(self, connection: Connection, schema: str | None) -> list[str]:
        inspector = inspect(connection)
        return [*inspector.get_table_names(schema), *inspector.get_view_names(schema)]

    def selected_key(self, key: Expression) -> Expression:
        """The key in a form that can be compared with its column again."""
        return key

    def key_text(self, key: Expression, *, binary: bool) -> Expression:
        return func.hex(key, type_=Text) if binary else cast(key, Text)

    def has_id(self, key: Expression, ids: Sequence[str], *, binary: bool) -> ColumnElement[bool]:
        values = self._keys(ids, binary=binary)
        return key.in_(bindparam(None, values, type_=NullType(), expanding=True))

    def _keys(self, ids: Sequence[str], *, binary: bool) -> list[Any]:
        return list(map(bytes.fromhex, ids)) if binary else list(ids)


class PostgreSQL(Dialect):
    # Values are read as text, so their styles are fixed. The time zone stays, for the app's own triggers.
    writing = (
        f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{_LOCK_SECONDS}s'; "
        "SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; "
        "SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = hex",
    )
    reading = (f"SET TRANSACTION READ ONLY; {writing[0]}",)

    def engine(self, url: URL, setting: str, *, writes: bool) -> Engine:
        url, schemas, _ = postgresql_url.read(url, setting)
        options = {"application_name": "kanjo source", "prepare_threshold": None}
        engine = create_engine(url, connect_args=options, hide_parameters=True)
        if schemas:
            path = ", ".join(map(engine.dialect.identifier_preparer.quote_identifier, schemas))
            event.listen(
                engine, "begin", lambda begun: begun.exec_driver_sql(f"SET LOCAL search_path = {path}")
            )
        return engine

    def digest(self, text: Expression) -> Expression:
        # This is the hash that partitions tables, so it is fast and the same in every version.
        whole = func.hashtextextended(text.collate("C"), 0, type_=BigInteger)
        return whole.bitwise_and(2**_DIGEST_BITS - 1)

    def search_path(self, connection: Connection) -> list[str | None]:
        path = connection.scalars(select(func.unnest(func.current_schemas(False)))).all()
        allowed = self.schemas(connection)
        return [schema for schema in path if schema in allowed]

    def schemas(self, connection: Connection) -> list[str]:
        return [name for name in inspect(connection).get_schema_names() if name != "information_schema"]

    def relations(self, connection: Connection, schema: str | None) -> list[str]:
        inspector: Any = inspect(connection)
        others = [*inspector.get_materialized_view_names(schema), *inspector.get_foreign_table_names(schema)]
        return [*super().relations(connection, schema), *others]

    def selected_key(self, key: Expression) -> Expression:
        return cast(key, Text)

    def key_text(self, key: Expression, *, binary: bool) -> Expression:
        return cast(key, Text)

    def has_id(self, key: Expression, ids: Sequence[str], *, binary: bool) -> ColumnElement[bool]:
        return key == any_(untyped(list(ids)))


class SQLite(Dialect):
    writing = ("BEGIN IMMEDIATE",)

    def engine(self, url: URL, setting: str, *, writes: bool) -> Engine:
        address = (
            f"{Path(url.database or '').expanduser().resolve().as_uri()}?mode={'rw' if writes else 'ro'}"
        )

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(address, _LOCK_SECONDS, uri=True, check_same_thread=False)
            # SQLite stores whatever bytes it is given.
            connection.text_factory = partial(str, encoding="utf-8", errors="replace")
            connection.create_function("kanjo_digest", 1, _digest, deterministic=True)
            return connection

        # A connection that was kept would go on reading a file that has been replaced.
        return create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True)

    def digest(self, text: Expression) -> Expression:
        return func.kanjo_digest(cast(text, LargeBinary), type_=BigInteger)

    def byte_count(self, text: Expression) -> Expression:
        return func.length(cast(text, LargeBinary))

    def _keys(self, ids: Sequence[str], *, binary: bool) -> list[Any]:
        """Any column may hold a string, a number or bytes, and these need not equal each other."""
        return [*ids, *map(int, filter(_NUMBER, ids)), *map(bytes.fromhex, filter(_HEXADECIMAL, ids))]


class MariaDB(Dialect):
    reading = ("START TRANSACTION READ ONLY",)

    def engine(self, url: URL, setting: str, *, writes: bool) -> Engine:
        query = {"connect_timeout": "5", "read_timeout": "600", **url.query}
        url = url.set(drivername="mysql+pymysql", query=query)
        dialect = url.get_dialect()
        try:
            _, arguments = dialect().create_connect_args(url)
        except (ValueError, TypeError):
            raise InputError(f"{setting} has a parameter with a bad value. Correct or remove it.") from None
        # The driver's own `ssl` is no string, and SQLAlchemy makes it from ssl_ca and its like.
        known = signature(dialect.import_dbapi().connect).parameters.keys()
        if unknown := (arguments.keys() - known) | (url.query.keys() & {"ssl"}):
            raise InputError(
                f'{setting} has the parameter "{clipped(min(unknown))}", which PyMySQL does not take. '
                "Remove it. TLS is asked for with ?ssl_ca=FILE."
            )
        return create_engine(url, hide_parameters=True)

    def digest(self, text: Expression) -> Expression:
        return cast(func.conv(func.left(func.md5(text), _DIGEST_BITS // 4), 16, 10), BigInteger)


def _digest(data: bytes | None) -> int:
    return xxh3_64_intdigest(data or b"") >> (64 - _DIGEST_BITS)


DIALECTS = {
    "postgresql": PostgreSQL(),
    "postgres": PostgreSQL(),
    "sqlite": SQLite(),
    "mariadb": MariaDB(),
    "mysql": MariaDB(),
}
