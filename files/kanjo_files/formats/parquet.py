"""Parquet, through pyarrow."""

from collections.abc import Iterator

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
        table.check_width(len(names))
        table.admit(names, file.metadata.num_rows, file.metadata.num_rows * len(names))
        groups = list(map(file.metadata.row_group, range(file.num_row_groups)))
        values = sum(group.column(index).num_values for group in groups for index in range(group.num_columns))
        sizes = [group.total_byte_size for group in groups]
        source.budget.check(max(sum(sizes), values * _VALUE_BYTES))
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
