"""An audit, laid out as a spreadsheet."""

from typing import Any

from kanjo_contracts.audits import AuditRow, DrawnAudit
from kanjo_contracts.descriptions import listed
from kanjo_contracts.strings import clipped
from kanjo_files.writing.sheet import Block, Sheet

_CELL_CHARACTERS = 30_000


def sheet(audit: DrawnAudit) -> Sheet:
    """For a reviewer to fill in. A workbook has the instructions above its header."""
    rows = audit.rows
    texts = [row.text and clipped(row.text, _CELL_CHARACTERS) for row in rows]
    labels = ["none of these" if row.label == [] else row.label for row in rows]
    columns: list[list[Any]] = [[row.id for row in rows], texts, labels, [row.served_row for row in rows]]
    how = "its labels, with ; between them" if audit.multi_label else "its label"
    titles = [
        [f"Audit {audit.id} of {audit.name}. Beside every text, write {how}."],
        [f'The labels are: {listed(audit.labels)}. You may also write a new one, or "none of these".'],
    ]
    return Sheet(list(AuditRow.model_fields), [Block(columns)], len(rows), titles=titles)
