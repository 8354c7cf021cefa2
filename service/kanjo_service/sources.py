"""A source's table as rows to import."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import kanjo_migrations
from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.reading import Reading
from kanjo_files.reading.columns import NO_COLUMN
from kanjo_files.tables import names
from kanjo_files.tables.table import Block, Table
from kanjo_schema.store.sources import catalog, snapshots
from kanjo_schema.store.sources.catalog import Relation
from kanjo_schema.store.sources.source import Source
from kanjo_schema.tables import metadata


@contextmanager
def opened(source: str, table: str) -> Iterator[Relation]:
    """A source is often kanjo's own database, whose tables and views it must not lay open to every caller."""
    ours = {*metadata.tables, *kanjo_migrations.views("postgresql"), kanjo_migrations.REVISION_TABLE}
    with closing(Source(source)) as connected:
        yield catalog.find(connected, table, ours)


def text_columns(relation: Relation, given: Sequence[str], remembered: Sequence[str]) -> list[str]:
    """Those given, or else those that made a model's or a dataset's text, or else one with a usual name."""
    if given:
        return [relation.column(name, "text") for name in given]
    found = [names.like(name, relation.types) for name in remembered]
    if found and all(found):
        return list(filter(None, found))
    usual = names.likeliest(names.TEXT, relation.types)
    if len(remembered) < 2 and len(usual) == 1:
        return usual
    made_from = f" So far it was made from {' + '.join(remembered)}." if len(remembered) > 1 else ""
    raise InputError(f"Choose the text of {relation} with --text.{made_from} {relation.listing}")


def id_column(relation: Relation, given: str | None) -> str | None:
    """As given, or else the primary key, or else one with a usual name."""
    if given:
        return relation.column(given, "id")
    found = relation.primary_key or names.likeliest(names.ID, relation.types)
    return found[0] if len(found) == 1 else None


@dataclass(frozen=True)
class TableReading(Reading):
    """Only the text, the label, the id and the columns to `keep` are read: the others may be private."""

    source: str
    table: str
    keep: Sequence[str]

    def tables(self, options: ReadOptions) -> Iterator[Table]:
        with opened(self.source, self.table) as relation:
            remembered = options.remembered.columns if options.remembered else []
            wanted = [
                *_named(relation, [options.id], "id"),
                *text_columns(relation, options.text_columns, remembered),
                *_named(relation, options.label or [], "label"),
                *_named(relation, self.keep, "keep"),
            ]
            order = relation.primary_key or _named(relation, [options.id], "id")
            blocks = _blocks(relation, list(dict.fromkeys(wanted)), order)
            with closing(blocks):
                yield Table(str(relation), "table", blocks, unit="row", from_file=False)


def read_table(source: str, table: str, keep: Sequence[str], options: ReadOptions) -> TableReading:
    """The columns that are not named are found by their names alone, and never by what they hold."""
    with opened(source, table) as relation:
        id = options.id if options.id == NO_COLUMN else id_column(relation, options.id)
        label = options.label or _label_column(relation, options)
    found = options.overridden({"id": id or NO_COLUMN, "label": label})
    return TableReading([], found, source, table, keep)


def _label_column(relation: Relation, options: ReadOptions) -> str:
    free = [name for name in relation.types if name not in options.columns]
    usual = names.likeliest(names.RATING if options.ratings else names.LABEL, free)
    if len(usual) > 1 or (options.labelled and not usual):
        raise InputError(f"Choose the label of {relation} with --label, or --label none. {relation.listing}")
    return usual[0] if usual else NO_COLUMN


def _named(relation: Relation, given: Sequence[str | None], option: str) -> list[str]:
    real = (name for name in given if name and (name != NO_COLUMN or name in relation.types))
    return [relation.column(name, option) for name in real]


def _blocks(relation: Relation, wanted: list[str], order: list[str]) -> Generator[Block, None, None]:
    first = 1
    with closing(snapshots.blocks(relation, wanted, order)) as blocks:
        for columns in blocks:
            lines = range(first, first + len(columns[0]))
            yield Block(dict(zip(wanted, map(list, columns), strict=True)), lines)
            first = lines.stop
