"""Let a PostgreSQL role, such as a BI tool's, read the public views and nothing else."""

from collections.abc import Iterable

from sqlalchemy import func, select, text

from kanjo_contracts.errors import InputError
from kanjo_schema.store.database import Database


def admit(database: Database, role: str, views: Iterable[str]) -> None:
    if database.sqlite:
        raise InputError("SQLite has no roles. Drop --reader, and open the file read-only in your BI tool.")
    with database.write() as connection:
        if not connection.scalar(text("SELECT 1 FROM pg_roles WHERE rolname = :role"), {"role": role}):
            raise InputError(f'PostgreSQL has no role "{role}". Make it first, with `createuser --pwprompt`.')
        quoted = connection.dialect.identifier_preparer.quote_identifier
        schema = connection.execute(select(func.current_schema())).scalar_one()
        connection.exec_driver_sql(f"GRANT USAGE ON SCHEMA {quoted(schema)} TO {quoted(role)}")
        connection.exec_driver_sql(f"GRANT SELECT ON {', '.join(views)} TO {quoted(role)}")
