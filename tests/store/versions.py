"""A version's rows, as the public view shows them."""

import json
from typing import Any, NamedTuple


class Row(NamedTuple):
    id: str | None
    text: str
    label: str | None
    metadata: Any

    @classmethod
    def of(cls, id, text, label, metadata):
        return cls(id, text, label, json.loads(metadata) if isinstance(metadata, str) else metadata)


def pooled(k, query):
    """A query's rows. On PostgreSQL, `k.sql` would open a connection for each of thousands of calls."""
    with k.service.database.read() as connection:
        return connection.exec_driver_sql(query).all()


def shown(k, dataset):
    query = f"SELECT external_id, text, label, metadata FROM documents WHERE dataset_id = {dataset.id}"
    return [Row.of(*row) for row in pooled(k, f"{query} ORDER BY position")]
