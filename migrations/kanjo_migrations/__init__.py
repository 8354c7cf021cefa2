"""Create a database, upgrade it, and check that it is the version that this code expects."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, quoted_name, select, table
from sqlalchemy.exc import DBAPIError, ProgrammingError
from sqlalchemy.schema import CreateSchema

from kanjo_contracts.errors import ConflictError
from kanjo_migrations import public_views, rebuilding
from kanjo_migrations.public_views import definitions as views
from kanjo_schema.store.database import Database, driver
from kanjo_schema.tables import metadata

__all__ = ["HEAD", "REVISION_TABLE", "ensure", "upgrade", "views"]

# Revisions are numbered. The newest is named here so that a routine check need not import Alembic.
HEAD = "0014"
REVISION_TABLE = "kanjo_revision"

_FOLDER = Path(__file__).parent
_LOCK = int.from_bytes(b"kanjo")


def ensure(database: Database, *, may_upgrade: bool) -> None:
    """Make the database ready for use. One that kanjo has not used yet is always set up."""
    with database.read() as connection:
        found = _revision(connection, database)
        if _is_current(connection, found):
            return
    if found is not None and not may_upgrade:
        raise ConflictError(f"The database at {database} is older than this kanjo. Run `kanjo db upgrade`.")
    upgrade(database)


def upgrade(database: Database) -> str | None:
    """Bring the tables and the views up to date, all or nothing, and return the revision that it found."""
    with _transaction(database) as connection:
        found = _revision(connection, database)
        if _is_current(connection, found):
            return found
        if found is None:
            _create_schema(connection, database)
            _check_role_may_create(connection, database)
            _check_names_are_free(connection, database)
        try:
            with public_views.set_aside(connection, found):
                _run_revisions(connection)
        except DBAPIError as error:
            reason = str(error.orig).partition("\n")[0].rstrip(".")
            raise ConflictError(
                f"The upgrade of {database} failed and changed nothing: {reason}. Fix that, and repeat it."
            ) from None
    return found


@contextmanager
def _transaction(database: Database) -> Iterator[Connection]:
    """A transaction that may take long, and that only one upgrade at a time can be in."""
    with database.read() as connection:
        execute = driver(connection).execute
        # The connection's settings change, so it never goes back to the pool.
        connection.detach()
        connection.begin()
        if database.sqlite:
            # To rebuild a table is to drop it, which would cascade. The pragma is ignored in a transaction.
            execute("PRAGMA foreign_keys = OFF")
            execute("BEGIN IMMEDIATE")
        else:
            execute("SET idle_in_transaction_session_timeout = 0; BEGIN")
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        yield connection
        connection.commit()


def _run_revisions(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    with rebuilding.guarded(connection) if connection.dialect.name == "sqlite" else nullcontext():
        command.upgrade(config, HEAD)


def _is_current(connection: Connection, revision: str | None) -> bool:
    return revision == HEAD and public_views.are_current(connection)


def _revision(connection: Connection, database: Database) -> str | None:
    if not inspect(connection).has_table(REVISION_TABLE):
        return None
    found: str | None = connection.scalar(select(table(REVISION_TABLE, column("version_num"))))
    if found and found > HEAD:
        raise ConflictError(f"The database at {database} is newer than this kanjo. Upgrade kanjo here.")
    return found


def _create_schema(connection: Connection, database: Database) -> None:
    # IF NOT EXISTS needs the right to create schemas, which the owner of one that was made for it may lack.
    if database.schema and not inspect(connection).has_schema(database.schema):
        try:
            connection.execute(CreateSchema(quoted_name(database.schema, quote=True)))
        except ProgrammingError:
            raise ConflictError(
                f"This role may not create the schema of {database}. "
                "Have an administrator run CREATE SCHEMA, with AUTHORIZATION for the role."
            ) from None


def _check_role_may_create(connection: Connection, database: Database) -> None:
    # There is no current schema if the role may use none of those on its search path.
    allowed = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
    if not database.sqlite and not connection.scalar(allowed):
        raise ConflictError(
            f"This role may not create tables in {database}. Have an administrator run "
            f"GRANT USAGE, CREATE ON SCHEMA {database.schema or 'public'} TO the role, "
            "or set KANJO_DATABASE_SCHEMA to a schema that the role owns or may create."
        )


def _check_names_are_free(connection: Connection, database: Database) -> None:
    existing = {*inspect(connection).get_table_names(), *inspect(connection).get_view_names()}
    if taken := sorted(existing & {*metadata.tables, *views(connection.dialect.name)}):
        cure = (
            "Give kanjo a file of its own, and name this one as a source, such as KANJO_SOURCE_APP."
            if database.sqlite
            else "Give kanjo a schema of its own, as with KANJO_DATABASE_SCHEMA=kanjo."
        )
        raise ConflictError(
            f"The database at {database} has tables of its own named {', '.join(taken)}. {cure}"
        )
