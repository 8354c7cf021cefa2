"""Files, frames and rows in; documents out.

A format's reader turns a `Source` into a `Table`. `columns` finds the table's text, label and id,
`documents` turns its cells into strings, and `Intake` counts them on their way to the store.
"""

from kanjo.reading.files import Reading, read
from kanjo.reading.intake import Intake, preview
from kanjo.reading.report import describe

__all__ = ["Intake", "Reading", "describe", "preview", "read"]
