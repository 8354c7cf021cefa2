"""The one statement that changes a source: it sets one column of a followed table."""

from collections.abc import Mapping

from sqlalchemy import ARRAY, update

from kanjo_contracts.label_sets import labels_in
from kanjo_schema.store import bulk
from kanjo_schema.store.sources.dialects import untyped
from kanjo_schema.store.sources.followed_table import FollowedTable, Row


def write(table: FollowedTable, column: str, cell: str | None, states: Mapping[str, int]) -> list[Row]:
    """Give one answer to those of the rows that are still in these states, and return them as they then are.

    A row that the app has locked is passed over, so kanjo never holds some rows while it waits for others.
    """
    name = table.relation.column(column, "write-to")
    is_array = cell is not None and isinstance(table.relation.types[name], ARRAY)
    unlocked = (
        table.with_states().where(table.has_id(states)).with_for_update(skip_locked=True, key_share=True)
    )
    with table.source.transaction(writes=True) as connection:
        keys, found = bulk.columns(connection, unlocked)
        ids = [id for id, state in zip(table.ids(keys), found, strict=True) if states.get(id) == state]
        if not ids:
            return []
        value = {table.column(name, "write-to"): untyped(labels_in(cell) if is_array else cell)}
        connection.execute(update(table.relation.clause).where(table.has_id(ids)).values(value))
        return table.found(connection, ids)
