"""Columns that several tables share."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.schema import SchemaItem

from kanjo_schema.clock import Moment

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_unique",
        "ix": "%(table_name)s_by_%(column_0_N_name)s",
        "ck": "%(table_name)s_%(constraint_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared as exactly INTEGER.
Id = BigInteger().with_variant(Integer, "sqlite")
Json = JSON(none_as_null=True)


def required(name: str, *definition: Any, **options: Any) -> Column[Any]:
    return Column(name, *definition, nullable=False, **options)


def flag(name: str) -> Column[bool]:
    return required(name, Boolean, server_default=false())


def key(name: str, *definition: Any) -> Column[Any]:
    """A part of the primary key."""
    return Column(name, *definition, primary_key=True, autoincrement=False)


def belongs_to(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


def one_of(column: str, values: Iterable[str]) -> CheckConstraint:
    return CheckConstraint(f"{column} IN ({', '.join(repr(str(value)) for value in values)})", name=column)


def index_where(name: str, condition: str, *columns: str, unique: bool = False) -> Index:
    where = text(condition)
    return Index(name, *columns, sqlite_where=where, postgresql_where=where, unique=unique)


def numbered(name: str, *items: SchemaItem) -> Table:
    """A table whose ids are never reused, even after a delete."""
    return Table(name, metadata, Column("id", Id, primary_key=True), *items, sqlite_autoincrement=True)


def versioned(name: str, *items: SchemaItem) -> Table:
    """A table of named, immutable things. A row is a hidden draft, under a lease, until it has a version."""
    return numbered(
        name,
        # Random, and so fit to key a cache: a restored database gives out its later ids a second time.
        required("uid", Text),
        required("name", Text),
        Column("version", Integer),
        Column("lease_until", Moment),
        required("created_at", Moment),
        *items,
        UniqueConstraint("name", "version"),
        CheckConstraint("(version IS NULL) <> (lease_until IS NULL)", name="draft"),
    )


def bulk(name: str, owner: str, *items: SchemaItem, batch: int, **options: Any) -> Table:
    """A table with many rows to each dataset, model or job, written and purged `batch` rows at a time.

    It has no foreign key, because checking one for each row would triple the time of a load. Its rows show
    only through their owner, and are purged after it.
    """
    info = {"owner": owner, "batch": batch}
    return Table(name, metadata, key(f"{owner}_id", Id), *items, info=info, **options)
