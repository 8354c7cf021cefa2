"""The texts and ids of a program's table, with no thought for its other columns."""

from itertools import chain
from typing import Any

from kanjo_contracts.read_options import ReadOptions
from kanjo_files.labels.tally import Tally
from kanjo_files.labels.task import Known
from kanjo_files.reading.columns import Finder, Roles
from kanjo_files.reading.documents import Documents
from kanjo_files.tables import records
from kanjo_files.tables.table import Block


def of_table(rows: Any, options: ReadOptions) -> tuple[list[str], list[str | None], Roles]:
    """A text for every row of a frame or a list of dicts, its id if it has one, and where they were found."""
    table, options = records.table_of(rows), options.overridden({"labelled": False})
    blocks = iter(table.blocks)
    if not (first := next(blocks, None)):
        return [], [], Roles(["text"], None, None)
    roles = Finder(table, first, options).roles()
    needed = {*roles.text, roles.id}
    table.blocks = (
        Block({name: values for name, values in block.columns.items() if name in needed}, block.lines)
        for block in chain([first], blocks)
    )
    texts: list[str] = []
    ids: list[str | None] = []
    for batch, _ in Documents(table, options, Tally(options, Known()), roles=roles):
        texts += batch.texts
        ids += batch.ids
    return texts, ids, roles
