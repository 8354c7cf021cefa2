"""Compressed files and archives, unpacked within the limits."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import IO

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_files.formats import encodings
from kanjo_files.formats.source import Source

_COMPRESSIONS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh\d(1AY&SY|\x17rE8P)", "lzma": rb"\xfd7zXZ\0"}


def most_unpacked(packed: int) -> int:
    return min(limits.FILE_BYTES, max(limits.UNPACKED_FLOOR, packed * limits.UNPACKED_RATIO))


def check_unpacked_size(name: str, packed: int, unpacked: int) -> None:
    if unpacked > (most := most_unpacked(packed)):
        raise InputError(
            f"{name} unpacks to more than {most >> 20:,} MB, the limit for its size. "
            "Unpack it yourself, or split it."
        )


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


def decompressed(name: str, data: bytes) -> bytes:
    for module, magic in _COMPRESSIONS.items():
        if re.match(magic, data):
            with unpacking(name), import_module(module).open(io.BytesIO(data)) as stream:
                return _drained(name, stream, len(data))
    return data


def _drained(name: str, stream: IO[bytes], packed: int) -> bytes:
    unpacked = io.BytesIO()
    while piece := stream.read(2**22):
        unpacked.write(piece)
        check_unpacked_size(name, packed, unpacked.tell())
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
        check_unpacked_size(source.name, len(source.data), sum(file.size for file in files))
        return {file.name: stream.read() for file in files if (stream := archive.extractfile(file))}


def _zip_members(source: Source) -> dict[str, bytes]:
    import zipfile

    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        files = [member for member in archive.infolist() if not member.is_dir()]
        check_unpacked_size(source.name, len(source.data), sum(file.file_size for file in files))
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
