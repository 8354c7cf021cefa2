"""Compressed files and archives, unpacked within the limits."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO

from kanjo_contracts.errors import InputError
from kanjo_files.formats import encodings
from kanjo_files.formats.budget import Budget
from kanjo_files.formats.source import Source

# Each group is named for the module that reads it.
_COMPRESSION = re.compile(rb"(?P<gzip>\x1f\x8b)|(?P<bz2>BZh\d(?:1AY&SY|\x17rE8P))|(?P<lzma>\xfd7zXZ\0)")


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    """Decompressors raise errors of many unrelated types, and all of them mean a damaged file."""
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{name} cannot be opened ({cause}). Save or copy it again.") from None


def opened(
    name: str, data: bytes, encoding: str | None, label: str | None, budget: Budget | None = None
) -> Source:
    """The file, decompressed. Unless it is a member of an archive, it has a budget of its own."""
    budget = budget or Budget(name, len(data))
    return Source(name, _decompressed(name, data, budget), budget, encoding, label)


def _decompressed(name: str, data: bytes, budget: Budget) -> bytes:
    if not (magic := _COMPRESSION.match(data)):
        return data
    with unpacking(name), import_module(str(magic.lastgroup)).open(io.BytesIO(data)) as stream:
        return _drained(stream, budget)


def _drained(stream: IO[bytes], budget: Budget) -> bytes:
    unpacked = io.BytesIO()
    while piece := stream.read(2**22):
        budget.spend(len(piece))
        unpacked.write(piece)
    return unpacked.getvalue()


def is_archive(source: Source) -> bool:
    """Whether this is a tar, or a zip that is not an office document."""
    if source.data.startswith(b"PK\3\4"):
        import zipfile

        with unpacking(source.name):
            names = zipfile.ZipFile(io.BytesIO(source.data)).namelist()
        return {"[Content_Types].xml", "mimetype"}.isdisjoint(names)
    return source.data[257:265] in (b"ustar\x0000", b"ustar  \0")


def members(source: Source) -> dict[str, bytes]:
    """The regular files of a zip or tar archive, by path. Nothing is written to disk."""
    with unpacking(source.name):
        return _zip_members(source) if source.data.startswith(b"PK\3\4") else _tar_members(source)


def _tar_members(source: Source) -> dict[str, bytes]:
    import tarfile

    with tarfile.open(fileobj=io.BytesIO(source.data), mode="r:") as archive:
        files = [member for member in archive if member.isfile()]
        # Only a sparse file is larger than its share of the archive.
        source.budget.spend(max(0, sum(file.size for file in files) - len(source.data)))
        return {file.name: stream.read() for file in files if (stream := archive.extractfile(file))}


def _zip_members(source: Source) -> dict[str, bytes]:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        files = [member for member in archive.infolist() if not member.is_dir()]
        source.budget.spend(sum(file.file_size for file in files))
        # Windows and macOS write names in their own encodings, without the flag that says UTF-8.
        unflagged = [file for file in files if not file.flag_bits & 0x800]
        names = _decoded_names(source, [file.filename.encode("cp437") for file in unflagged])
        renamed = dict(zip(unflagged, names, strict=True))
        return {renamed.get(file, file.filename): archive.read(file) for file in files}


def _decoded_names(source: Source, names: list[bytes]) -> list[str]:
    encoding, is_confident = encodings.likeliest(b"\n".join(names))
    # The name of a lone file is no label or id, so a wrong guess costs nothing.
    if not is_confident and len(names) > 1:
        raise InputError(
            f"The names in {source.name} have an unclear encoding. Unpack it, and name the folder."
        )
    return [name.decode(encoding or "cp437", "replace") for name in names]
