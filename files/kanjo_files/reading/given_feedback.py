"""The ids and right labels in what a user gives as feedback: a mapping, or a table such as an audit's."""

from collections.abc import Collection, Iterator
from typing import Any

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.reading.inputs import Files
from kanjo_files.tables import cells, names, records
from kanjo_files.tables.table import Table, listed, shown
from kanjo_files.writing.formulas import unguarded

OWN_ID = "served_row"
"""An audit's column of kanjo's own ids, which no spreadsheet turns into numbers or dates."""
BLANK = ""

# Beside any of these, a column called `label` holds what the model said.
_RIGHT_LABEL = [frozenset({"actual", "rightlabel", "correctlabel", "truelabel", "正解", "正解ラベル"})]
_LABEL = [*_RIGHT_LABEL, frozenset({"labels"}), *names.LABEL]


def read(given: Any) -> Iterator[tuple[str, Any]]:
    """Each id and its label as it was given. A missing label is BLANK, but a mapping's None stays None."""
    if isinstance(given, Files):
        for table in given.tables(given.options):
            yield from _of_table(table, given.options)
    elif hasattr(given, "items") and not hasattr(given, "columns"):
        try:
            for id, label in given.items():
                yield cells.string(id), None if label is None else _or_blank(label)
        except ValueError as problem:
            raise InputError(f"The feedback cannot be read: {problem}") from None
    else:
        yield from _of_table(records.table_of(given), ReadOptions())


def _of_table(table: Table, options: ReadOptions) -> Iterator[tuple[str, Any]]:
    if len(options.label or ()) > 1:
        raise InputError("Feedback has its labels in one column. Give --label once.")
    is_guarded = table.from_file and table.format in ("csv", "tsv")
    for block in table.blocks:
        columns = block.columns
        ids = _column(table, columns, options.id, [frozenset({names.key(OWN_ID)}), *names.ID], "id")
        labels = _column(table, columns, options.label[0] if options.label else None, _LABEL, "label")
        for line, id, label in zip(block.lines, columns[ids], columns[labels], strict=True):
            try:
                id, label = cells.string(id), _or_blank(label)
            except ValueError as problem:
                raise table.error(line, problem) from None
            if id:
                yield (unguarded(id), unguarded(label)) if is_guarded else (id, label)
            elif label != BLANK:
                raise table.error(line, f'this row has a label, and nothing under "{ids}". Fill in its id.')


def _or_blank(label: Any) -> Any:
    plain = cells.plain(label)
    return BLANK if plain is None else plain


def _column(
    table: Table, columns: Collection[str], wanted: str | None, usual: list[frozenset[str]], role: str
) -> str:
    by_position = {str(position): name for position, name in enumerate(columns, 1)}
    if wanted and (found := names.like(wanted, columns) or by_position.get(wanted)):
        return found
    if not wanted and len(likely := names.likeliest(usual, columns)) == 1:
        return likely[0]
    problem = f'no column "{shown(wanted)}"' if wanted else f"no one column that is clearly the {role}"
    raise InputError(
        f"{table.name} has {problem}. Its columns are: {listed(columns)}. Choose one with --{role}."
    )
