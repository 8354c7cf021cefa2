"""`kanjo.read`: files, folders and streams as one sequence of rows."""

from collections.abc import Iterator
from typing import Any

from kanjo_contracts import extras
from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.reading.inputs import Files, Input, Readable
from kanjo_files.reading.intake import preview


class Reading(Files):
    """Rows still to be read. Give it to `add_dataset`, or iterate it for a dict of each row."""

    def __iter__(self) -> Iterator[dict[str, Any]]:
        with extras.needed("files"):
            yield from preview(self)


def read(*sources: Readable, **options: Any) -> Reading:
    """The options are the fields of `ReadOptions`."""
    if not sources:
        raise InputError("There is nothing to read. Name a file, a folder, or - for standard input.")
    checked = ReadOptions().overridden(options)
    return Reading([Input.of(source) for source in sources], checked)
