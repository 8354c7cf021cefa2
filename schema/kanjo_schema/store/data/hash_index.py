"""Find the rows that may have some texts or ids, without reading the dataset.

A B-tree would slow every import. Here each version writes one sorted run, in blocks, and an entry packs the
upper half of a hash with a position. A half can match by chance, and an entry outlives a replaced text, so
callers check the rows themselves.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, delete, func, select, update

from kanjo_contracts.records import Dataset
from kanjo_schema.store import bulk
from kanjo_schema.store.data.datasets import series_of
from kanjo_schema.store.drafts import Draft
from kanjo_schema.tables.datasets import hash_blocks

# A block then fills one page of SQLite, or two TOAST chunks of PostgreSQL.
_ENTRIES = 496
_BATCH = hash_blocks.info["batch"]
_POSITION = 2**32 - 1


class Run(NamedTuple):
    field: str
    """`text` or `external_id`."""
    hashes: NDArray[np.uint64]
    """0 stands for a blank, which is not indexed."""
    positions: NDArray[np.int64]


def fill(draft: Draft, run: Run) -> None:
    """Index the rows of a draft that begins a series."""
    draft.load(hash_blocks, hash_blocks.c.keys()[1:], _blocks(run, draft.id, since=0, first=0))


def extend(connection: Connection, series_id: int, version: int, run: Run) -> None:
    following = select(func.max(hash_blocks.c.block) + 1).filter_by(dataset_id=series_id, field=run.field)
    if rows := list(_blocks(run, series_id, version, connection.scalar(following) or 0)):
        bulk.load(connection, hash_blocks, hash_blocks.c.keys(), rows)


def find(connection: Connection, dataset: Dataset, field: str, hashes: NDArray[np.uint64]) -> list[int]:
    """The ascending positions of every row whose field has one of these hashes, and of a few others."""
    wanted = np.sort(hashes[hashes != 0] >> 32).astype(np.int64)
    if not len(wanted):
        return []
    blocks = hash_blocks.c
    mine = blocks.dataset_id == series_of(dataset), blocks.field == field, blocks.since <= dataset.version
    listed = bulk.columns(connection, select(*blocks["block", "lowest", "highest"]).where(*mine))
    numbers, lowest, highest = np.array(listed, np.int64)
    needed = numbers[wanted.searchsorted(lowest) < wanted.searchsorted(highest, "right")].tolist()
    found = [np.empty(0, np.int64)]
    for chunk in bulk.chunks(needed, _BATCH):
        some = select(blocks.entries).where(*mine, blocks.block.in_(chunk))
        entries = np.frombuffer(b"".join(bulk.columns(connection, some)[0]), "<u8")
        halves = (entries >> 32).astype(np.int64)
        matching = wanted.take(wanted.searchsorted(halves), mode="clip") == halves
        found.append((entries[matching] & _POSITION).astype(np.int64))
    positions: list[int] = np.unique(np.concatenate(found)).tolist()
    return positions


def remove(connection: Connection, series_id: int, positions: Sequence[int]) -> None:
    """Take out the entries of some rows, with those of the texts that they once had."""
    of_series = hash_blocks.c.dataset_id == series_id
    listed = select(*hash_blocks.c["field", "block", "entries"]).where(of_series)
    for field, block, packed in connection.execute(listed).all():
        entries = np.frombuffer(packed, "<u8")
        kept = entries[~np.isin((entries & _POSITION).astype(np.int64), positions)]
        this = of_series, hash_blocks.c.field == field, hash_blocks.c.block == block
        if not len(kept):
            connection.execute(delete(hash_blocks).where(*this))
        elif len(kept) < len(entries):
            ends = {"lowest": int(kept[0]) >> 32, "highest": int(kept[-1]) >> 32}
            connection.execute(update(hash_blocks).where(*this).values(entries=kept.tobytes(), **ends))


def _blocks(run: Run, series_id: int, since: int, first: int) -> Iterator[tuple[Any, ...]]:
    given = run.hashes != 0
    entries = np.sort(run.hashes[given] >> 32 << 32 | run.positions[given].astype(np.uint64))
    for number, start in enumerate(range(0, len(entries), _ENTRIES), first):
        block = entries[start : start + _ENTRIES].astype("<u8")
        yield series_id, run.field, number, since, int(block[0]) >> 32, int(block[-1]) >> 32, block.tobytes()
