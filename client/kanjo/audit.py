"""The rows of an audit, as Python gets them."""

import os

from kanjo_contracts.audits import AuditRow, DrawnAudit
from kanjo_contracts.rows import Rows


class Audit(Rows[AuditRow]):
    """A list of rows to label, in random order. Give their labels to `feedback`."""

    def __init__(self, drawn: DrawnAudit) -> None:
        super().__init__(drawn.rows, AuditRow.model_fields)
        self.drawn = drawn
        self.id = drawn.id
        self.row_count = drawn.row_count
        """The served rows that it was drawn from."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a .xlsx, .csv, .tsv or .jsonl file to fill in, and to send back through `kanjo.read`."""
        from kanjo_files import writing
        from kanjo_files.writing import audits

        format = writing.format_of(path)
        with writing.replacing(path) as stream:
            writing.write(audits.sheet(self.drawn), stream, format)
