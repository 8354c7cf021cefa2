"""Read the time in a row's own column."""

import re
from datetime import UTC, datetime

from kanjo_contracts.normal_forms import normalised

# The year comes first, so the order of month and day is not in doubt.
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d{1,2})(?:[-/.月](\d{1,2}))?[月日]?(?:[T ]+(\d{1,2}):(.*))?")


def read_time(value: str) -> datetime:
    """`2026-03-01`, `2026/3/1 9:30` or `2026年3月1日`, in UTC unless it names its zone. Else ValueError."""
    match = _YEAR_FIRST.fullmatch(normalised("NFKC", value).strip())
    if not match:
        raise ValueError(value)
    year, month, day, hour, rest = match.groups()
    clock = f"T{hour:0>2}:{rest.removesuffix('UTC').replace(' ', '')}" if hour else ""
    time = datetime.fromisoformat(f"{year}-{month:0>2}-{day or 1:0>2}{clock}")
    return time if time.tzinfo else time.replace(tzinfo=UTC)
