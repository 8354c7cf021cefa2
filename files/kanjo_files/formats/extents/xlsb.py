"""The extents of an xlsb file's sheets. The records are those of Microsoft's [MS-XLSB]."""

from collections.abc import Iterator, Sequence

from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import VALUE_BYTES, Extent, spend
from kanjo_files.formats.extents.package import Package, Sheet

_ROW, _SHARED_CELL, _SHARED_STRING, _SHEET = 0, 7, 19, 156
_FILLED_CELLS = range(2, 12)


def check(package: Package, book: str, wanted: str | None, budget: Budget) -> None:
    lengths = []
    for kind, body in _records(package.shared_strings(book)):
        if kind == _SHARED_STRING:
            spend(budget, VALUE_BYTES)
            lengths.append(len(body))
    sheets = (_sheet(body) for kind, body in _records(package.read(book)) if kind == _SHEET)
    for name, part in package.contents(book, sheets, wanted):
        spend(budget, len(part))
        _extent(name, part, lengths).check(budget)


def _sheet(body: bytes) -> Sheet:
    """Its state and its number, then two strings in UTF-16, each after its length."""
    end = 12 + 2 * _integer(body, 8)
    name = body[end + 4 : end + 4 + 2 * _integer(body, end)]
    return Sheet(name.decode("utf-16-le"), body[12:end].decode("utf-16-le"), _integer(body, 0) == 0)


def _extent(name: str, part: bytes, lengths: Sequence[int]) -> Extent:
    extent, row = Extent(name), 0
    for kind, body in _records(part):
        if kind == _ROW:
            row = _integer(body, 0)
        elif kind in _FILLED_CELLS:
            extent.add(row, _integer(body, 0), lengths[_integer(body, 8)] if kind == _SHARED_CELL else 0)
    return extent


def _records(part: bytes) -> Iterator[tuple[int, bytes]]:
    position = 0
    while position < len(part):
        kind, position = _varint(part, position)
        size, position = _varint(part, position)
        yield kind, part[position : position + size]
        position += size


def _varint(part: bytes, start: int) -> tuple[int, int]:
    """A number in up to four bytes of seven bits, and the position after it."""
    number = 0
    for count, byte in enumerate(part[start : start + 4]):
        number |= (byte & 0x7F) << 7 * count
        if byte < 0x80:
            return number, start + count + 1
    raise ValueError("a record is cut short")


def _integer(body: bytes, start: int) -> int:
    return int.from_bytes(body[start : start + 4], "little")
