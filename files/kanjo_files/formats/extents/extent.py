"""How far a sheet's cells reach, and what they count for against the workbook's budget."""

from dataclasses import dataclass, field

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_files.formats.budget import Budget
from kanjo_files.tables.table import shown

# What a filled cell counts for, beside its text and its place in the sheet.
VALUE_BYTES = 48


def spend(budget: Budget, size: int, cell: tuple[str, int, int] | None = None) -> None:
    """`cell` is the sheet, row and column up to which the workbook has been measured."""
    if not budget.allows(size):
        place = f', by cell {cell_name(*cell[1:])} of its sheet "{shown(cell[0])}"' if cell else ""
        raise budget.refusal(place, "Delete what is not needed, or save the table as CSV.")
    budget.spend(size)


@dataclass(slots=True)
class Extent:
    """A sheet's filled cells. Rows and columns count from 0."""

    sheet: str
    rows: dict[int, int] = field(default_factory=dict)
    """For each row with a filled cell, the column of its last."""
    columns: dict[int, int] = field(default_factory=dict)
    """For each column with a filled cell, the row of its last."""
    size: int = 0
    """The cells' values, in bytes."""

    def add(self, row: int, column: int, text_bytes: int) -> None:
        self.rows[row], self.columns[column] = column, row
        self.size += VALUE_BYTES + text_bytes

    def check(self, budget: Budget) -> None:
        if not self.rows:
            return
        bottom, right = max(self.rows), max(self.columns)
        height, width = bottom + 1, right + 1
        filled_area = len(self.rows) * len(self.columns)
        if height * width > max(limits.SPARSE_SHEET_CELLS, limits.SPARSE_SHEET_RATIO * filled_area):
            is_far_down = height / len(self.rows) >= width / len(self.columns)
            row, column = (bottom, self.rows[bottom]) if is_far_down else (self.columns[right], right)
            raise InputError(
                f"{budget.name} [{shown(self.sheet)}] has a value in {cell_name(row, column)}, far outside "
                "its table. Delete it, or the empty rows and columns before it."
            )
        spend(budget, height * width * limits.CELL_BYTES + self.size, (self.sheet, bottom, right))


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"
