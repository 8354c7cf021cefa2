"""A job spec that is submitted once in each period, and how its periods are counted."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import Name
from kanjo_contracts.states import State
from kanjo_contracts.strings import clipped, storable
from kanjo_contracts.times import read_time
from kanjo_contracts.validation import Strict

_DAY = 86_400
_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": _DAY, "w": 7 * _DAY, "mo": 31 * _DAY}
_UNITS = {"second": "s", "min": "m", "minute": "m", "hour": "h", "day": "d", "week": "w", "month": "mo"}
_LONGEST_SECONDS = 12 * _SECONDS["mo"]
_YEARS = range(2000, 2200)


class NewSchedule(Strict):
    """Submit a job spec once in each period."""

    name: Name
    """What the schedule, and each job that it submits, goes by."""
    spec: dict[str, Any]
    """Any job spec. Its names resolve anew at each run."""
    every: str = Field(max_length=40)
    """The length of a period, such as 30s, 15m, 6h, 1d, 2w or 1mo."""
    starting: str | None = Field(None, max_length=60)
    """When a period begins, such as 03:00 or 2027-01-04 03:00+09:00. By default now, and in UTC."""


@dataclass(frozen=True, slots=True)
class Schedule:
    """A job spec that is submitted once in each period."""

    name: str
    spec: dict[str, Any]
    every: str
    """The length of a period."""
    starting: str
    """The time from which periods are counted, with its offset from UTC."""
    paused: bool
    next_run_at: datetime | None
    """None while it is paused."""
    last_run_at: datetime | None
    job_id: int | None
    """The job of the last run, unless it could not be submitted or has been deleted."""
    job_state: State | None
    """That job's state."""
    error: str | None
    """Why the last run could not be submitted, or why its job failed."""
    skipped: int
    """How many periods were skipped because that job was still unfinished."""
    created_at: datetime

    @property
    def summary(self) -> str:
        """The spec's kind, and what it works on."""
        return " ".join(self.spec[key] for key in ("kind", "model", "dataset") if self.spec.get(key))

    def next_start(self, after: datetime) -> datetime:
        return Interval.parse(self.every).next_start(datetime.fromisoformat(self.starting), after)


@dataclass(frozen=True, slots=True)
class Interval:
    count: int
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Interval":
        if match := re.fullmatch(r"([0-9]{1,9}) ?([a-z]+)", text.strip()):
            count, unit = int(match[1]), _UNITS.get(match[2].removesuffix("s"), match[2])
            if 0 < count * _SECONDS.get(unit, 0) <= _LONGEST_SECONDS:
                return cls(count, unit)
        raise InputError(
            f'"{storable(clipped(text))}" is no interval from a second to a year. '
            "Give one such as 30s, 15m, 6h, 1d, 2w or 1mo."
        )

    def __str__(self) -> str:
        return f"{self.count}{self.unit}"

    def next_start(self, starting: datetime, after: datetime) -> datetime:
        """The first start of a period that is later than `after`, however many have been missed."""
        # A month counts as its longest, so this never overshoots.
        periods = max(0, (after - starting) // timedelta(seconds=self.count * _SECONDS[self.unit]))
        while (start := self._start(starting, periods)) <= after:
            periods += 1
        return start

    def _start(self, starting: datetime, periods: int) -> datetime:
        if self.unit != "mo":
            return starting + timedelta(seconds=periods * self.count * _SECONDS[self.unit])
        year, month = divmod(12 * starting.year + starting.month - 1 + periods * self.count, 12)
        return starting.replace(year, month + 1, min(starting.day, monthrange(year, month + 1)[1]))


def first_start(starting: str | None, now: datetime) -> datetime:
    """What `starting` means at this moment. A time of day means the next time that it comes."""
    if starting is None:
        return now
    try:
        if re.match(r"\s*\d{1,2}:", starting):
            return (today := read_time(f"{now:%Y-%m-%d} {starting}")) - timedelta((today - now).days)
        if (start := read_time(starting)).year in _YEARS:
            return start
    except ValueError:
        pass
    raise InputError(
        f'A schedule cannot start at "{storable(clipped(starting))}". '
        "Give a time such as 03:00, or a date such as 2027-01-04 03:00+09:00."
    )
