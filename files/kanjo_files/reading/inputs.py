"""Files, folders and streams as one sequence of tables."""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TypeAlias

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats import archives, detection, folders
from kanjo_files.tables.table import Table

Readable: TypeAlias = str | os.PathLike[str] | IO[bytes]


@dataclass(frozen=True)
class Files:
    """What is to be read, and how."""

    inputs: Sequence["Input"]
    options: ReadOptions

    def tables(self, options: ReadOptions) -> Iterator[Table]:
        for each in self.inputs:
            try:
                yield from each.tables(options)
            except OSError as error:
                raise InputError(f"{error.filename or each.name} cannot be read: {error.strerror}.") from None


@dataclass(frozen=True, repr=False)
class Input:
    name: str
    content: Path | bytes
    label: str | None = None
    is_folder: bool = False
    """Whether the bytes are a folder that was zipped only to be sent."""

    def __repr__(self) -> str:
        return self.name

    @classmethod
    def of(cls, source: Readable) -> "Input":
        if not isinstance(source, str | os.PathLike):
            name = getattr(source, "name", None)
            return cls(name if isinstance(name, str) else "the file", _whole(source))
        label, name = None, os.fspath(source)
        if "=" in name[1:] and not _exists(name):
            label, _, name = name.partition("=")
        if name == "-":
            return cls("standard input", _whole(sys.stdin.buffer), label)
        if not _exists(name):
            raise InputError(f'There is no file "{name}". Check its name and folder.')
        return cls(name, Path(name).expanduser(), label)

    def tables(self, options: ReadOptions) -> Iterator[Table]:
        if isinstance(self.content, Path) and self.content.is_dir():
            yield from folders.read(self.name, folders.files_in(self.content), self.label, options)
            return
        source = archives.opened(self.name, self._data(), options.encoding, self.label)
        if archives.is_archive(source):
            members, is_archive = archives.members(source), not self.is_folder
            yield from folders.read(
                self.name, members, self.label, options, source.budget, is_archive=is_archive
            )
        else:
            yield detection.read(source, options)

    def _data(self) -> bytes:
        if isinstance(self.content, bytes):
            return self.content
        if self.content.stat().st_size > limits.FILE_BYTES:
            raise InputError(f"{self.name} is over the limit of {limits.FILE_BYTES >> 20:,} MB. Split it.")
        return self.content.read_bytes()


def _exists(name: str) -> bool:
    return os.path.exists(os.path.expanduser(name))  # noqa: PTH110, PTH111 (pathlib raises on odd names)


def _whole(stream: IO[bytes]) -> bytes:
    """A stream is read at once, as its owner may close it before the rows are wanted."""
    data = stream.read() if hasattr(stream, "read") else None
    if not isinstance(data, bytes):
        raise InputError(f"kanjo reads paths and files opened as binary, not a {type(stream).__name__}.")
    return data
