"""One file's bytes, and their decoded text."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from os.path import splitext

from kanjo_files.formats import encodings
from kanjo_files.formats.budget import Budget

HEAD_CHARACTERS = 100_000
COMPRESSED_SUFFIXES = {".gz", ".bz2", ".xz"}


def suffix_of(name: str) -> str:
    """The extension that tells the format: `.csv` for `Reviews.CSV.gz`."""
    stem, suffix = splitext(name.lower())  # noqa: PTH122 (pathlib takes longer than reading a small file)
    return splitext(stem)[1] if suffix in COMPRESSED_SUFFIXES else suffix  # noqa: PTH122


@dataclass
class Source:
    name: str
    data: bytes
    budget: Budget
    """That of the archive, if this is a member of one."""
    given_encoding: str | None = None
    label: str | None = None

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @cached_property
    def encoding(self) -> str:
        return encodings.of(self.name, self.data, self.given_encoding)

    def open(self, newline: str | None = None) -> io.TextIOWrapper:
        """The text, from after any byte-order mark."""
        stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding, newline=newline)
        if stream.read(1) != "\ufeff":
            stream.seek(0)
        return stream

    @cached_property
    def head(self) -> str:
        """The first lines: enough to tell the format by."""
        stream = self.open()
        return stream.read(HEAD_CHARACTERS) + stream.readline(HEAD_CHARACTERS)

    def lines(self) -> Iterator[str]:
        """Each line with its end. A lone CR ends a line only in a file that has no LF."""
        return self.open("\n" if b"\n" in self.data else None)
