"""Find a table and its columns. A name reaches SQL only as the source itself lists it, and in quotes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from warnings import catch_warnings

from sqlalchemy import ColumnClause, Connection, TableClause, column, exc, inspect, quoted_name, table
from sqlalchemy.types import TypeEngine

from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_files.tables.table import listed, shown
from kanjo_schema.store.sources.source import Source
from kanjo_schema.tables.service import identity

_MOST_LISTED = 30


@dataclass(frozen=True)
class Relation:
    """A table or a view."""

    source: Source
    name: str
    """With its schema, if it needs one to be found."""
    clause: TableClause
    types: Mapping[str, TypeEngine[Any]]
    primary_key: list[str]
    is_table: bool

    def __str__(self) -> str:
        return f"{self.name} in {self.source}"

    def column(self, wanted: str, option: str) -> str:
        """The column of that name, in any case."""
        if found := _spelt_like(wanted, self.types):
            return found
        raise InputError(
            f'{self} has no column "{shown(wanted)}". {self.listing} Choose one with --{option}.'
        )

    @property
    def listing(self) -> str:
        return f"Its columns are: {listed(self.types, _MOST_LISTED)}." if self.types else "It has no columns."


def find(source: Source, wanted: str, private: Collection[str]) -> Relation:
    """`table` or `schema.table`. In a schema that holds a kanjo, the `private` names are not to be found."""
    with source.transaction() as connection:
        places = _places(source, connection, wanted, private)
        if not (name := _spelt_like(wanted, places)):
            names = listed(sorted(places), _MOST_LISTED)
            choices = f"Choose one of: {names}." if places else "It has none of its own."
            raise NotFoundError(f'There is no table "{shown(wanted)}" in {source}. {choices}')
        schema, own = places[name]
        inspector = inspect(connection)
        # SQLAlchemy warns of each type that it does not know, such as an extension's.
        with catch_warnings(action="ignore", category=exc.SAWarning):
            types = {each["name"]: each["type"] for each in inspector.get_columns(own, schema)}
        primary_key = inspector.get_pk_constraint(own, schema)["constrained_columns"]
        is_table = own in inspector.get_table_names(schema)
    columns: list[ColumnClause[Any]] = [column(quoted_name(each, quote=True)) for each in types]
    clause = table(quoted_name(own, quote=True), *columns, schema=schema and quoted_name(schema, quote=True))
    return Relation(source, name, clause, types, primary_key, is_table)


def _places(
    source: Source, connection: Connection, wanted: str, private: Collection[str]
) -> dict[str, tuple[str | None, str]]:
    """The schema and the name of each table that could be meant, by the name that a user gives it."""

    def names_in(schema: str | None) -> set[str]:
        names = set(source.dialect.relations(connection, schema))
        return names - set(private) if identity.name in names else names

    path = source.dialect.search_path(connection)
    places = {name: (schema, name) for schema in reversed(path) for name in names_in(schema)}
    for schema in source.dialect.schemas(connection):
        if wanted.casefold().startswith(f"{schema.casefold()}."):
            places = {f"{schema}.{name}": (schema, name) for name in names_in(schema)} | places
    return places


def _spelt_like(wanted: str, names: Collection[str]) -> str | None:
    alike = [name for name in names if name.casefold() == wanted.casefold()]
    return wanted if wanted in names else alike[0] if len(alike) == 1 else None
