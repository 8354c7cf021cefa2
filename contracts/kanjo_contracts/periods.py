"""The stretch of time whose served rows an audit or a monitor job looks at."""

from datetime import UTC, datetime, timedelta
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from kanjo_contracts.errors import InputError
from kanjo_contracts.language import _
from kanjo_contracts.times import read_time
from kanjo_contracts.validation import Strict

USUAL_DAYS = 30
_YEARS = range(1970, 3000)


def _in_utc(time: object) -> str:
    try:
        if (found := read_time(str(time))).year in _YEARS:
            return found.astimezone(UTC).isoformat()
    except ValueError:
        pass
    raise ValueError("give a time with the year first, as in 2026-03-01 or 2026-03-01T09:30+09:00")


Time = Annotated[str, BeforeValidator(_in_utc)]


class Period(Strict):
    days: float | None = Field(None, gt=0, le=36_500)
    """The period's length in days. By default the period is the last 30 days."""
    since: Time | None = None
    """The period's start, such as `2026-03-01`. It is in UTC unless it names its zone."""
    until: Time | None = None
    """The period's end, which is not included. By default it is the present."""

    @model_validator(mode="after")
    def _is_one_period(self) -> Self:
        if self.days and self.since and self.until:
            raise ValueError("give no more than two of days, since and until")
        if self.since and self.until and self.since >= self.until:
            raise ValueError("give a since that comes before until")
        return self

    @property
    def has_period(self) -> bool:
        return bool(self.days or self.since or self.until)

    def bounds(self, present: datetime) -> tuple[datetime, datetime]:
        """The start and the end, which is never later than the present."""
        since, until = (datetime.fromisoformat(time) if time else None for time in (self.since, self.until))
        length = timedelta(days=self.days or USUAL_DAYS)
        if since is None:
            since = (until or present) - length
        elif self.days:
            until = since + length
        if since >= present:
            raise InputError(f"The period starts at {since:%Y-%m-%d %H:%M} UTC, which is still to come.")
        return since, min(until or present, present)


def in_words(since: datetime, until: datetime) -> str:
    return _("from {:%Y-%m-%d %H:%M} to {:%Y-%m-%d %H:%M} UTC", since, until)
