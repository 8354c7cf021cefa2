"""Rows as a request's body. Files go as they are, so that the server's readers are the only ones needed."""

import json
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import storable
from kanjo_files import transfer
from kanjo_files.formats import folders
from kanjo_files.reading.inputs import Files, Input
from kanjo_files.tables import records


class Upload(NamedTuple):
    parameters: dict[str, Any]
    content: dict[str, Any]
    """Keyword arguments for httpx."""


def _are_files(rows: Any) -> bool:
    """What `kanjo.read_table` returns is a `Files` too, but has no inputs."""
    return isinstance(rows, Files) and bool(rows.inputs)


def of(rows: Any, overrides: Mapping[str, Any]) -> Upload:
    options = (rows.options if isinstance(rows, Files) else ReadOptions()).overridden(overrides)
    parameters = dict(options)
    if isinstance(options.ratings, Mapping):
        parameters["ratings"] = json.dumps(
            {str(key): label for key, label in options.ratings.items()}, default=str
        )
    if _are_files(rows):
        labels = [each.label or "" for each in rows.inputs]
        files = [("file", _form_file(each)) for each in rows.inputs]
        return Upload(parameters | {"file_label": labels if any(labels) else None}, {"files": files})
    tables = rows.tables(options) if isinstance(rows, Files) else [records.table_of(rows)]
    lines = (line for table in tables for line in transfer.table_lines(table))
    return Upload(parameters, {"content": lines, "headers": {"Content-Type": transfer.MEDIA_TYPE}})


def _form_file(given: Input) -> tuple[str, bytes, str]:
    """A file's name, its bytes and their media type."""
    name, content = storable(given.name), given.content
    try:
        if isinstance(content, Path) and content.is_dir():
            return name, _zipped(content), transfer.FOLDER_MEDIA_TYPE
        if isinstance(content, Path):
            _check_size(name, content.stat().st_size)
            content = content.read_bytes()
    except OSError as error:
        raise InputError(f"{error.filename or name} cannot be read: {error.strerror}.") from None
    return name, content, "application/octet-stream"


def _zipped(folder: Path) -> bytes:
    """Hidden files, which no import reads, stay on this machine."""
    files = {name: path for name, path in folders.files_in(folder).items() if not folders.HIDDEN.search(name)}
    if not files:
        raise InputError(f"The folder {folder} has no files.")
    _check_size(str(folder), sum(path.stat().st_size for path in files.values()))
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, path in files.items():
            archive.writestr(storable(name), path.read_bytes())
    return packed.getvalue()


def _check_size(name: str, size: int) -> None:
    if size > transfer.UPLOAD_BYTES:
        raise InputError(
            f"{name} is over the {transfer.UPLOAD_BYTES >> 20} MB that one request may have. "
            "Compress it, or split it and send the rest with append=True."
        )
