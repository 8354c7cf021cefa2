"""A file's encoding: the one that the user names, or that chardet is confident of, or else a question."""

import codecs
import io
import re
from itertools import filterfalse, islice

from kanjo_contracts.errors import InputError
from kanjo_files.tables.table import shown

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "iso2022_jp"]
LEGACY = ["cp932", "euc-jp", "cp1252", "gb18030", "big5", "cp949", "cp1251"]
CONFIDENCE_FLOOR = 0.15
# chardet scores half-width kana and rare kanji low, and other encodings' text as cp932 lower still.
CP932_FLOOR = 0.04

_SAMPLE_BYTES = 700
_SAMPLE_CELLS = 1_000
# A line's first word may be a label, and so counts as a cell.
_CELL = re.compile(rb'(?m)^[^\s,;"]+|[^\r\n\t,;"]+')
# These tell UTF-16, ISO-2022-JP and what is no text from ASCII.
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x1f]")
_UTF8_CHARACTER_START = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")


def likeliest(data: bytes) -> tuple[str | None, bool]:
    """chardet's choice, which is None if this is not text, and whether it is confident."""
    import chardet

    sample = _sample(data)
    found = chardet.detect(sample, max_bytes=len(sample) or 1, include_encodings=UNICODE + LEGACY)
    encoding = found["encoding"] and found["encoding"].lower()
    floor = CP932_FLOOR if encoding == "cp932" else CONFIDENCE_FLOOR
    is_doubtful = found["confidence"] < floor or (encoding == "windows-1252" and _is_largely_utf8(sample))
    return encoding, data.isascii() or not is_doubtful


def _is_largely_utf8(sample: bytes) -> bool:
    """Nearly any bytes are cp1252, so chardet takes English UTF-8 with a damaged character for it."""
    faults = sample.decode("utf-8", "replace").count("\ufffd")
    return len(_UTF8_CHARACTER_START.findall(sample)) * 4 >= faults


def shared(files: list[bytes]) -> str | None:
    """ASCII or UTF-8, if all of the files are. chardet takes longer to start than to judge a small one."""
    joined = b"\n".join(files)
    if _CONTROL.search(joined):
        return None
    encoding, _ = likeliest(joined)
    is_plain = encoding in ("ascii", "utf-8", "utf-8-sig") and not _undecodable_line(joined, "utf-8")
    return encoding if is_plain else None


def _sample(data: bytes) -> bytes:
    """The first distinct cells that are not ASCII.

    English fits cp1252, so beside English texts chardet is confident of it whatever the labels are in. And it
    rules UTF-8 out for one damaged byte, so the sample is short: the rest is checked by decoding it.
    """
    if data.isascii() or data.startswith((codecs.BOM_LE, codecs.BOM_BE)) or b"\0" in data[:1000]:
        return data
    stream = io.BytesIO(data)
    stream.seek(max(0, _first_not_ascii(data) - _SAMPLE_BYTES))
    lines = (line for line in stream if not line.isascii())
    cells = (match[0] for line in lines for match in _CELL.finditer(line))
    distinct: dict[bytes, None] = {}
    for cell in islice(filterfalse(bytes.isascii, cells), _SAMPLE_CELLS):
        distinct[cell] = None
        if sum(map(len, distinct)) >= _SAMPLE_BYTES:
            break
    return b"\n".join([*distinct, b""])


def _first_not_ascii(data: bytes) -> int:
    try:
        return len(data.decode("ascii"))
    except UnicodeDecodeError as error:
        return error.start


def of(name: str, data: bytes, given: str | None) -> str:
    encoding, is_confident = (given, True) if given else likeliest(data)
    if not encoding:
        raise InputError(
            f"{name} does not look like text. "
            "Save it as CSV, xlsx or JSON Lines, or name its encoding with --encoding."
        )
    if not is_confident:
        raise _question(name, data)
    try:
        # Decoding empty bytes does not check the encoding's name, but encoding an empty string does.
        "".encode(encoding)
        line = _undecodable_line(data, encoding)
    except (LookupError, ValueError):
        raise InputError(f'There is no encoding "{encoding}". Try utf-8, cp932 or cp1252.') from None
    if line:
        raise InputError(
            f"{name}, line {line}: this is not {encoding}, so the file is damaged or has another "
            "encoding. Save it again as UTF-8, or name its encoding with --encoding."
        )
    return encoding.lower()


def _undecodable_line(data: bytes, encoding: str) -> int | None:
    try:
        data.decode(encoding)
    except UnicodeDecodeError as error:
        return error.object[: error.start].decode(encoding, "replace").count("\n") + 1
    return None


def _question(name: str, data: bytes) -> InputError:
    """Show the first words that are not ASCII as UTF-8 reads them, and as each encoding that fits does."""
    first = _first_not_ascii(data)
    start = max(first - 12, data.rfind(b"\n", 0, first) + 1)
    excerpt = re.split(rb"[\r\n]", data[start : first + 200])[0]
    readings = [
        f'"{shown(excerpt.decode(encoding, "replace"))}" in {encoding}'
        for encoding in ["utf-8", *LEGACY]
        if encoding == "utf-8" or not _undecodable_line(data, encoding)
    ]
    line = data.count(b"\n", 0, first) + 1
    return InputError(
        f"{name}, line {_undecodable_line(data, 'utf-8') or line}: this is not UTF-8, and the encoding is "
        f"unclear. The file has {', '.join(readings)}. Name the right one with --encoding, or repair the "
        "line if the rest is UTF-8."
    )
