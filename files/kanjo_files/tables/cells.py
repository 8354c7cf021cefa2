"""Cells of any type as storable strings. A cell that cannot be one raises ValueError, with cause and cure."""

import datetime
import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import repeat
from typing import Any

import orjson

from kanjo_contracts import limits
from kanjo_contracts.label_lists import listed_labels, several_labels
from kanjo_contracts.strings import label_key, storable, without_point
from kanjo_files.tables.table import shown

POSTGRESQL_NULL = "\\N"
LONG_INTEGER = 2**63
"""From this size on, an integer is stored as a string."""
_SPREADSHEET_ERRORS = {
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#NAME?",
    "#DIV/0!",
    "#NUM!",
    "#NULL!",
    "#SPILL!",
    "#CALC!",
}
_MISSING_LABELS = {"", POSTGRESQL_NULL, *_SPREADSHEET_ERRORS}
_EDGES = re.compile(r"^[\s\u200b\ufeff]+|(?<![\s\u200b\ufeff])[\s\u200b\ufeff]+$")


def plain(value: Any, depth: int = 0) -> Any:
    """The value in JSON's types alone, with nothing that a database rejects."""
    if isinstance(value, str):
        return storable(str.__str__(value))
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value) if abs(value) < LONG_INTEGER else str(value)
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if depth > limits.NESTING:
        raise ValueError(f"a value is nested more than {limits.NESTING} deep. Flatten it or leave it out.")
    if isinstance(value, Mapping):
        return {storable(str(name)): plain(item, depth + 1) for name, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [plain(item, depth + 1) for item in value]
    return plain(_simpler(value), depth + 1)


def _simpler(value: Any) -> Any:
    if type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, bytes):
        raise ValueError("a value is bytes. Decode it first.")
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Collection) else str(value)


def string(value: Any) -> str:
    """A single value as a spreadsheet shows it. A missing one is empty."""
    if type(value) is int or (type(value) is float and value.is_integer() and 0 < abs(value) < 1e16):
        return str(int(value))
    value = plain(value)
    if isinstance(value, list | dict):
        raise ValueError(f"{shown(value)} is a list or an object. Give a single value.")
    if isinstance(value, bool):
        return str(value).lower()
    # Spreadsheets and frames hold a long id as a float, which Python would print with an exponent.
    if isinstance(value, float) and 1e16 <= abs(value) < 1e30:
        return f"{Decimal(repr(value)):f}"
    return "" if value is None else value if isinstance(value, str) else without_point(str(value))


def loosely(value: Any) -> str:
    """As `string`, for inspecting a column that may hold anything."""
    try:
        return string(value)
    except ValueError:
        return ""


def labels(value: Any) -> list[str]:
    """The distinct labels in a cell."""
    return distinct_labels(map(string, listed_labels(plain(value))))


def distinct_labels(names: Iterable[str]) -> list[str]:
    """Those that are labels, trimmed, in one spelling each."""
    return list(dict(filter(None, map(_keyed_label, names))).values())


def _keyed_label(name: str) -> tuple[str, str] | None:
    # Many sets are made of few labels. Anything longer than a label is not worth keeping.
    return (_remembered_label if len(name) <= limits.LABEL_CHARACTERS else _trimmed_label)(name)


def _trimmed_label(name: str) -> tuple[str, str] | None:
    name = without_point(_EDGES.sub("", name))
    return None if name in _MISSING_LABELS else (label_key(name), name)


_remembered_label = lru_cache(2 * limits.LABELS)(_trimmed_label)


def label(value: Any) -> str | None:
    """The one label in a cell."""
    name, *others = labels(value) or [""]
    if others:
        raise ValueError(f"{several_labels([name, *others])}. Keep one.")
    return name or None


def metadata(columns: Mapping[str, Sequence[Any]]) -> list[str | None]:
    """A JSON object for each row, from columns of plain values. Missing values are left out."""
    rows = map(dict, map(zip, repeat(list(columns)), zip(*columns.values(), strict=True)))
    if any(None in values for values in columns.values()):
        present = ({name: value for name, value in row.items() if value is not None} for row in rows)
        return [orjson.dumps(row).decode() if row else None for row in present]
    return list(map(bytes.decode, map(orjson.dumps, rows)))
