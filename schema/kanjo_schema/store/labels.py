"""Test a cell of labels in SQL."""

from sqlalchemy import ColumnElement, or_

from kanjo_contracts.label_sets import cell_of


def holds(cell: ColumnElement[str], label: str, multi_label: bool) -> ColumnElement[bool]:
    if not multi_label:
        return cell == label
    # A quote inside a label is escaped, so only an item of the array can match.
    item = cell_of([label])[1:-1]
    return or_(*(cell.contains(f"{before}{item}", autoescape=True) for before in "[,"))
