"""Connections and transactions, alike on SQLite and PostgreSQL."""

import ctypes
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from select import POLLIN, poll
from typing import Any, TypeVar

import orjson
from sqlalchemy import URL, Connection, Row, Select, create_engine, event, exc, make_url, select

from kanjo_contracts.errors import DatabaseError, InputError
from kanjo_schema import forks
from kanjo_schema.settings import Settings
from kanjo_schema.store import postgresql_url
from kanjo_schema.tables.service import identity

T = TypeVar("T")

_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
# The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
_INSUFFICIENT_PRIVILEGE = "42501"

# kanjo's statements and the driver's parsers rely on these, whatever the server, the role or the URL say.
# Under a stricter isolation level, two parts that end together would each miss the other's end.
# Compiling a query on the views can take a hundred times as long as running it.
_SESSION = """
    SET default_transaction_isolation = 'read committed'; SET DateStyle = 'ISO, MDY'; SET TimeZone = 'UTC';
    SET IntervalStyle = postgres; SET standard_conforming_strings = on; SET extra_float_digits = 3;
    SET bytea_output = hex; SET array_nulls = on; SET client_encoding = 'UTF8'; SET jit = off
"""
# A process that freezes in a transaction must not keep its locks for ever. The user's `options` prevail.
_TIMEOUTS = """
    SELECT set_config(name, seconds || 's', false)
    FROM (VALUES ('idle_in_transaction_session_timeout', %s), ('lock_timeout', %s)) AS ours (name, seconds)
    JOIN pg_settings USING (name) WHERE source <> 'client'
"""

# SQLite records its file locks once for each process. Where a child inherits that record, its new connections
# take no real lock either, and would corrupt the file.
_inherited_sqlite_files: set[str | None] = set()


class Database(forks.ForkAware):
    """A pool of connections. PostgreSQL shows them as `client`. `lock_timeout` is in seconds."""

    def __init__(self, settings: Settings, client: str = "kanjo", lock_timeout: int = 60) -> None:
        self.url, schema_in_url = _parse(settings.database_url)
        self.lease_seconds = settings.lease_seconds
        self.heartbeat_seconds = min(5, self.lease_seconds / 4)
        self.sqlite = self.url.drivername == "sqlite"
        schema = settings.database_schema or schema_in_url
        self.schema = schema and _check_schema(schema, self.url)
        self._lock_timeout = lock_timeout
        self.long_log = False
        """Set before the first use, it lets SQLite's log grow until `checkpoint`, or up to 64 MB."""
        self._id: str | None = None
        self._open_connections: set[Any] = set()
        arguments = (
            {"timeout": lock_timeout}
            if self.sqlite
            else {"application_name": client, "client_encoding": "UTF8", "autocommit": True}
        )
        self.engine = create_engine(
            self.url,
            # Transactions are begun by hand: a read costs no BEGIN, and a write locks SQLite from the start.
            isolation_level="AUTOCOMMIT",
            connect_args=arguments,
            hide_parameters=True,
            json_serializer=lambda value: orjson.dumps(value).decode(),
            json_deserializer=orjson.loads,
        )
        # This comes before SQLAlchemy's own first queries, by which it learns how the session reads strings.
        event.listen(self.engine, "connect", self._configure, insert=True)
        event.listen(self.engine, "connect", lambda connection, _: self._open_connections.add(connection))
        for ending in ("close", "detach"):
            event.listen(
                self.engine, ending, lambda connection, _: self._open_connections.discard(connection)
            )
        if not self.sqlite:
            event.listen(self.engine, "checkout", _replace_if_dropped)
        super().__init__()

    def __str__(self) -> str:
        address = self.url.set(drivername=self.url.get_backend_name(), query={}).render_as_string()
        return f"{address} (schema {self.schema})" if self.schema else address

    @property
    def id(self) -> str:
        # Python 3.11's cached_property would hold its lock while this waits for a fork.
        if self._id is None:
            self._id = str(self.scalar(select(identity.c.id)))
        return self._id

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement stands alone."""
        dbapi = self.engine.dialect.loaded_dbapi
        try:
            with forks.postponed(), self._connect() as connection:
                yield connection
        except exc.TimeoutError:
            raise DatabaseError(f"Every connection to the database at {self} is busy. Try again.") from None
        except (exc.DBAPIError, dbapi.Error) as error:
            cause = error.orig if isinstance(error, exc.DBAPIError) else error
            if getattr(cause, "sqlstate", None) == _INSUFFICIENT_PRIVILEGE:
                raise self._unusable(cause, "Connect as the role that owns kanjo's tables.") from None
            # SQLite raises the base class itself for a file that is damaged or is no database.
            if isinstance(cause, dbapi.OperationalError | dbapi.InterfaceError | dbapi.InternalError) or (
                type(cause) is sqlite3.DatabaseError
            ):
                cure = "Check KANJO_DATABASE_URL, and that the database is up and has room."
                raise self._unusable(cause, cure) from None
            raise

    @contextmanager
    def write(self, *, hidden: bool = False) -> Iterator[Connection]:
        """A transaction. Keep it short: SQLite has one writer, and leases are renewed by writing.

        What is `hidden` shows only once this process commits again. SQLite then does not wait for the disk:
        that later commit flushes these rows too, and whatever could lose them first would end this process.
        """
        with self.read() as connection:
            if self.sqlite and connection.info.get("hidden", False) != hidden:
                driver(connection).execute(f"PRAGMA synchronous = {'NORMAL' if hidden else 'FULL'}")
                connection.info["hidden"] = hidden
            connection.begin()
            driver(connection).execute("BEGIN IMMEDIATE" if self.sqlite else "BEGIN")
            yield connection
            connection.commit()

    def scalar(self, query: Select[T]) -> T | None:
        """The first value that a lone query gives, if any."""
        with self.read() as connection:
            return connection.scalar(query)

    def rows(self, query: Select[*tuple[Any, ...]]) -> Sequence[Row[*tuple[Any, ...]]]:
        """All the rows of a lone query."""
        with self.read() as connection:
            return connection.execute(query).all()

    def checkpoint(self) -> None:
        """Copy SQLite's log into its file now, if `long_log` has put that off."""
        if self.sqlite and self.long_log:
            with self.read() as connection:
                driver(connection).execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def close(self) -> None:
        with forks.postponed():
            self.engine.dispose()

    def before_fork(self) -> None:
        self.engine.dispose()

    def after_fork(self) -> None:
        if self.sqlite and self._open_connections:
            _inherited_sqlite_files.add(self.url.database)
            # Closing them could write an outdated log into the file, so not even Python's exit may free them.
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._open_connections))
        self._open_connections = set()
        self.engine.dispose(close=False)

    def _connect(self) -> Connection:
        if self.sqlite and self.url.database in _inherited_sqlite_files:
            raise DatabaseError(
                f"This process was forked while {self} was open, and could corrupt it. "
                "Fork with os.fork outside signal handlers, or connect only after the fork."
            )
        try:
            return self.engine.connect()
        except exc.ProgrammingError as error:
            raise self._unusable(error.orig, "Check the parameters of KANJO_DATABASE_URL.") from None

    def _unusable(self, cause: BaseException | None, cure: str) -> DatabaseError:
        reason = str(cause).partition("\n")[0].rstrip(".")
        return DatabaseError(f"Cannot use the database at {self}: {reason}. {cure}")

    def _configure(self, connection: Any, _: object) -> None:
        if self.sqlite:
            _check_sqlite(connection)
            connection.execute("PRAGMA foreign_keys = ON")
            # Not every build of SQLite overwrites deleted texts by default.
            connection.execute("PRAGMA secure_delete = ON")
            _use_write_ahead_log(connection)
            if self.long_log:
                connection.execute("PRAGMA wal_autocheckpoint = 16000")
        else:
            self._check_encoding(connection)
            connection.execute(_SESSION)
            connection.execute(_TIMEOUTS, [round(max(self.lease_seconds, 10)), self._lock_timeout])
        if self.schema:
            # No statement names the schema, and with nothing else on the path none can reach an app's table.
            connection.execute("SELECT set_config('search_path', quote_ident(%s), false)", [self.schema])

    def _check_encoding(self, connection: Any) -> None:
        """Other encodings lack some characters, and SQL_ASCII would cut texts in the middle of one."""
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            raise InputError(
                f"The database at {self} has the encoding {encoding}, and kanjo needs UTF8. Make one with "
                "`createdb --encoding UTF8 --locale C --template template0 NAME`, and name it in "
                "KANJO_DATABASE_URL."
            )


def driver(connection: Connection) -> Any:
    """The connection of sqlite3 or psycopg beneath."""
    return connection.connection.driver_connection


def _replace_if_dropped(connection: Any, *_: object) -> None:
    """PostgreSQL writes to an idle connection only to end it. Unlike a ping, a poll takes no round trip."""
    if connection.closed:
        raise exc.DisconnectionError
    poller = poll()
    poller.register(connection.fileno(), POLLIN)
    if poller.poll(0):
        raise exc.DisconnectionError


def _check_sqlite(connection: sqlite3.Connection) -> None:
    with suppress(sqlite3.OperationalError):
        if sqlite3.sqlite_version_info >= _OLDEST_SQLITE:
            connection.execute("SELECT json('0')").close()
            return
    connection.close()
    raise InputError(
        f"kanjo needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or newer with its JSON functions, and this "
        f"Python has {sqlite3.sqlite_version}. Use a Python that brings its own, as "
        "`uv sync --managed-python` does, or set KANJO_DATABASE_URL to PostgreSQL."
    )


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Let readers and the writer work side by side."""
    # When two processes make this switch at once, SQLite refuses one of them without waiting.
    for _ in range(100):
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA journal_mode = WAL")
            return
        time.sleep(0.01)


def _check_schema(name: str, url: URL) -> str:
    if url.drivername == "sqlite":
        raise InputError(
            "SQLite has no schemas. Unset KANJO_DATABASE_SCHEMA, and give kanjo a file of its own."
        )
    # PostgreSQL would cut a longer name short, and reads "$user" as the role's name even in quotes.
    if len(name.encode()) > 63 or name.startswith("pg_") or name == "$user":
        raise InputError(
            "PostgreSQL cannot have a schema of that name. Set KANJO_DATABASE_SCHEMA to one of "
            "up to 63 bytes that does not start with pg_."
        )
    return name


def _parse(text: str) -> tuple[URL, str | None]:
    """The URL, and the schema that it names."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (exc.ArgumentError, KeyError, ValueError):
        raise InputError(
            "KANJO_DATABASE_URL must look like sqlite:///kanjo.db or postgresql://user:password@host/name."
        ) from None
    if "@" in (url.host or ""):
        raise InputError("KANJO_DATABASE_URL has an @ in its password. Write it as %40.")
    if url.drivername != "sqlite":
        url, schemas, shares_sessions = postgresql_url.read(url, "KANJO_DATABASE_URL")
        if shares_sessions:
            raise InputError(
                "KANJO_DATABASE_URL has pgbouncer=true, but kanjo needs a session to itself. "
                "Give it PostgreSQL's own address, or a pooler's in session mode, without that parameter."
            )
        return url, next((name for name in schemas if name != "$user"), None)
    if not url.database or url.database == ":memory:":
        raise InputError("Workers cannot share a database in memory. Name a file: sqlite:///kanjo.db.")
    return url.set(database=str(Path(url.database).expanduser().resolve())), None
