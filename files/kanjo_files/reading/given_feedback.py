"""The ids and right labels in what a user gives as feedback: a mapping, or a table such as an audit's."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any, NamedTuple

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


class Answer(NamedTuple):
    id: str
    label: Any
    """As it was given. A missing label is BLANK, but a mapping's None stays None."""
    text: str | None = None


def is_mapping(given: Any) -> bool:
    return hasattr(given, "items") and not hasattr(given, "columns")


def read(given: Any, text_columns: Sequence[str] = ()) -> Iterator[Answer]:
    """A table's texts are in the `text_columns` of the model, or in the column `text`."""
    if isinstance(given, Files):
        for table in given.tables(given.options):
            yield from _of_table(table, given.options, text_columns)
    elif is_mapping(given):
        try:
            for id, label in given.items():
                yield Answer(cells.string(id), None if label is None else _or_blank(label))
        except ValueError as problem:
            raise InputError(f"The feedback cannot be read: {problem}") from None
    else:
        yield from _of_table(records.table_of(given), ReadOptions(), text_columns)


def _of_table(table: Table, options: ReadOptions, text_columns: Sequence[str]) -> Iterator[Answer]:
    if len(options.label or ()) > 1:
        raise InputError("Feedback has its labels in one column. Give --label once.")
    is_guarded = table.from_file and table.format in ("csv", "tsv")
    for block in table.blocks:
        columns = block.columns
        ids = _column(table, columns, options.id, [frozenset({names.key(OWN_ID)}), *names.ID], "id")
        labels = _column(table, columns, options.label[0] if options.label else None, _LABEL, "label")
        texts = _texts(columns, text_columns) or repeat(None, len(block.lines))
        for line, id, label, text in zip(block.lines, columns[ids], columns[labels], texts, strict=True):
            try:
                id, label = cells.string(id), _or_blank(label)
            except ValueError as problem:
                raise table.error(line, problem) from None
            if id:
                yield Answer(unguarded(id), unguarded(label), text) if is_guarded else Answer(id, label, text)
            elif label != BLANK:
                raise table.error(line, f'this row has a label, and nothing under "{ids}". Fill in its id.')


def _texts(columns: Mapping[str, Sequence[Any]], text_columns: Sequence[str]) -> list[str] | None:
    for wanted in filter(None, (text_columns, ["text"])):
        found = [columns[own] for name in wanted if (own := names.like(name, columns))]
        if len(found) == len(wanted):
            return ["\n".join(map(cells.loosely, parts)).strip() for parts in zip(*found, strict=True)]
    return None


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
