"""Rid SQLite's files of what has been deleted.

A deleted row's bytes stay in the log until that is emptied. Even with `secure_delete`, some also stay in the
unused parts of pages that the row was once moved from, and only rewriting the file removes those.
"""

from sqlalchemy import Connection

from kanjo_contracts.errors import ConflictError, InputError
from kanjo_schema.store.database import Database

REWRITTEN_BYTES = 100 * 10**6
"""A rewrite holds the write lock throughout, so one of more than about a second must be asked for."""

# A checkpoint holds off the writers while it waits for the readers.
_WAIT_MILLISECONDS = 1_000


def wipe(database: Database) -> bool:
    """Empty the log, and rewrite the file if it is small. Returns False if a long query is in the way."""
    if not database.sqlite:
        return True
    is_small = not is_too_large(database)
    with database.read() as connection:
        # The rewrite goes through the log, which it would only swell while that cannot be emptied.
        return _empty_log(connection) and (not is_small or _rewrite(connection))


def is_too_large(database: Database, most_bytes: int | None = None) -> bool:
    """Whether this is an SQLite file above `most_bytes`: by default, one that `wipe` does not rewrite."""
    if not database.sqlite:
        return False
    with database.read() as connection:
        return _bytes_in_use(connection) > (most_bytes or REWRITTEN_BYTES)


def compact(database: Database) -> int:
    """Rewrite the file, however large. Returns its new size."""
    if not database.sqlite:
        raise InputError("Only SQLite's file is compacted by kanjo. On PostgreSQL, run VACUUM FULL yourself.")
    with database.read() as connection:
        if not _rewrite(connection):
            raise ConflictError("A query is still reading the old data. Let it end, and compact again.")
        return _bytes_in_use(connection)


def _rewrite(connection: Connection) -> bool:
    connection.exec_driver_sql("VACUUM")
    return _empty_log(connection)


def _empty_log(connection: Connection) -> bool:
    usual = _pragma(connection, "busy_timeout")
    _pragma(connection, f"busy_timeout = {_WAIT_MILLISECONDS}")
    try:
        is_blocked = _pragma(connection, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(connection, f"busy_timeout = {usual}")
    return not is_blocked


def _bytes_in_use(connection: Connection) -> int:
    pages = _pragma(connection, "page_count") - _pragma(connection, "freelist_count")
    return pages * _pragma(connection, "page_size")


def _pragma(connection: Connection, pragma: str) -> int:
    return int(connection.exec_driver_sql(f"PRAGMA {pragma}").all()[0][0])
