"""Parquet, through pyarrow."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats.archives import unpacking
from kanjo_files.formats.source import Source
from kanjo_files.tables.grid import distinct_names
from kanjo_files.tables.table import BLOCK_ROWS, Block, Table

_BATCH_ROWS = 500
_VALUE_BYTES = 4


def read(source: Source, options: ReadOptions) -> Table:
    table = Table(source.name, "parquet", unit="row")
    table.blocks = _blocks(table, source)
    return table


def _blocks(table: Table, source: Source) -> Iterator[Block]:
    try:
        import pyarrow.parquet
    except ImportError:
        raise InputError(
            f"{source.name} is Parquet, which needs pyarrow. "
            "Save it as CSV, or install that from a clone of kanjo: pip install '.[parquet]'."
        ) from None

    with unpacking(source.name):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(source.data))
        names = distinct_names(file.schema_arrow.names)
        if not names:
            return
        table.admit(names, file.metadata.num_rows, file.metadata.num_rows * len(names))
        groups = list(map(file.metadata.row_group, range(file.num_row_groups)))
        values = sum(group.column(index).num_values for group in groups for index in range(group.num_columns))
        sizes = [group.total_byte_size for group in groups]
        source.budget.check(max(sum(sizes), values * _VALUE_BYTES))
        source.budget.check(_bytes_in_lists(source, file.metadata))
        # Parquet keeps a repeated value once, so each row of a batch may be as large as its whole group.
        batch_rows = min(_BATCH_ROWS, source.budget.most // max([1, *sizes]))
        batches, start, end = [], 1, 1
        for batch in file.iter_batches(batch_rows, use_threads=False):
            batches.append(batch)
            end += len(batch)
            source.budget.spend(batch.nbytes)
            if end - start >= BLOCK_ROWS or end > file.metadata.num_rows:
                columns = (column.to_pylist() for column in pyarrow.Table.from_batches(batches).columns)
                yield Block(dict(zip(names, columns, strict=True)), range(start, end))
                batches, start = [], end


def _bytes_in_lists(source: Source, metadata: Any) -> int:
    """The size of the strings in lists, found without unpacking them. One row may repeat a huge string."""
    import pyarrow.compute
    import pyarrow.parquet

    leaves = {index: leaf for index, leaf in enumerate(metadata.schema) if leaf.max_repetition_level}
    strings = [index for index, leaf in leaves.items() if leaf.physical_type == "BYTE_ARRAY"]
    # As a dictionary, a column holds each distinct string once.
    file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(source.data), read_dictionary=strings)
    size = 0
    for group, index in product(range(metadata.num_row_groups), leaves):
        chunk = metadata.row_group(group).column(index)
        if index not in strings or not chunk.has_dictionary_page or "DELTA" in str(chunk.encodings):
            size += chunk.num_values * max(0, leaves[index].length)
            continue
        for values in file.reader.read_row_group(group, [index], use_threads=False).column(0).chunks:
            while pyarrow.types.is_nested(values.type):
                values = values.field(0) if pyarrow.types.is_struct(values.type) else values.values
            if pyarrow.types.is_dictionary(values.type):
                lengths = pyarrow.compute.binary_length(values.dictionary).take(values.indices)
                size += pyarrow.compute.sum(lengths).as_py() or 0
    return size
