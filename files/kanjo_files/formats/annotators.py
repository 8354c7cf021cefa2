"""A file for each annotator, as doccano exports a project: the same rows, each with that person's labels."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from kanjo_contracts.label_lists import listed_labels
from kanjo_files.labels.entries import agreed
from kanjo_files.tables.cells import loosely
from kanjo_files.tables.records import block_of
from kanjo_files.tables.table import Block, Table, in_blocks


def merged(name: str, tables: Iterator[Table]) -> Iterator[Table]:
    """One table with each row once, if these tables are annotators' copies. Otherwise the tables."""
    first_tables, first_blocks = [], list[Block]()
    for table in tables:
        first_tables.append(table)
        blocks = iter(table.blocks)
        top = list(islice(blocks, 1))
        table.blocks = chain(top, blocks)
        first_blocks += filter(lambda block: block.lines, top)
        if len(first_blocks) == 2:
            break
    if _may_be_copies(first_blocks):
        yield from _merge(name, [*first_tables, *tables])
    else:
        yield from chain(first_tables, tables)


def _may_be_copies(blocks: list[Block]) -> bool:
    if not blocks or not all("label" in block.columns and _text_column(block) for block in blocks):
        return False
    # An export of approved rows alone gives each member different rows, or none.
    first = blocks[0].columns
    if "id" in first and ("Comments" in first or isinstance(first["label"][0], list)):
        return True
    return len(blocks) == 2 and _keys(blocks[0]) == _keys(blocks[1])


def _text_column(block: Block) -> str | None:
    return next((name for name in ("text", "data") if name in block.columns), None)


def _keys(block: Block) -> list[tuple[str, str]]:
    ids, texts = (
        block.columns.get(name or "") or [None] * len(block.lines) for name in ("id", _text_column(block))
    )
    return [(loosely(id), loosely(text).strip()) for id, text in zip(ids, texts, strict=True)]


def _merge(name: str, tables: list[Table]) -> Iterator[Table]:
    """Each row gets the labels of those annotators who gave it any."""
    whole = Table(name, tables[0].format, encoding=tables[0].encoding, unit="file", label=tables[0].label)
    rows: dict[tuple[tuple[str, str], int], dict[str, Any]] = {}
    places = []
    for table in tables:
        table.blocks = list(table.blocks)
        # A text that one file repeats is a row each time.
        seen = Counter[tuple[str, str]]()
        for block in table.blocks:
            for key, line, *values in zip(_keys(block), block.lines, *block.columns.values(), strict=True):
                row = dict(zip(block.columns, values, strict=True))
                place = table.place(line).removeprefix(f"{name.rstrip('/')}/")
                is_answered = any(label not in ("", None) for label in listed_labels(row.get("label")))
                labels = [row["label"]] if is_answered else []
                seen[key] += 1
                if (earlier := rows.get((key, seen[key]))) is not None:
                    earlier["label"] = [*earlier["label"], *labels]
                    whole.skip(place, "in another annotator's file too")
                else:
                    rows[key, seen[key]] = row | {"label": labels}
                    places.append(place)
    if not whole.skip_counts:
        yield from (table for table in tables if table.blocks)
        return
    whole.file_names = places
    settled = (row | {"label": agreed(row["label"]) if row["label"] else ""} for row in rows.values())
    whole.blocks = (block_of(whole, *part) for part in in_blocks(settled))
    yield whole
