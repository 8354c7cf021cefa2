"""Stream a table as it is at one moment."""

from collections.abc import Generator, Sequence
from typing import Any

from sqlalchemy import select

from kanjo_schema.store.sources.catalog import Relation

_FIRST_ROWS, _MOST_ROWS = 50, 10_000
_CHARACTERS_AT_ONCE = 4_000_000


def blocks(
    relation: Relation, names: Sequence[str], order: Sequence[str]
) -> Generator[list[tuple[Any, ...]], None, None]:
    """Some rows at a time, column by column. They come from one statement, which sees one snapshot."""
    columns = relation.clause.c
    query = select(*(columns[name] for name in names)).order_by(*(columns[name] for name in order))
    streamed = {"stream_results": True, "max_row_buffer": _FIRST_ROWS}
    with (
        relation.source.transaction() as connection,
        connection.execute(query, execution_options=streamed) as result,
    ):
        count = _FIRST_ROWS
        while rows := result.fetchmany(count):
            block = list(zip(*rows, strict=True))
            yield block
            characters = sum(len(cell) for cells in block for cell in cells if type(cell) is str)
            count = min(8 * count, _MOST_ROWS, 1 + count * _CHARACTERS_AT_ONCE // (characters + 1))
