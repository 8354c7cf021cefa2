"""When a schedule's periods begin."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kanjo import InputError
from kanjo_contracts.schedules import Interval, first_start

NOW = datetime(2027, 1, 2, 15, 0, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("30s", "30s"), ("15 mins", "15m"), ("1 day", "1d"), ("2 weeks", "2w"), ("1month", "1mo")],
)
def test_an_interval_may_be_spelt_out(text, meant):
    assert str(Interval.parse(text)) == meant


@pytest.mark.parametrize("text", ["", "1", "0d", "-1d", "1.5h", "1M", "500ms", "13mo", "999999999w", "1\0d"])
def test_a_bad_interval_is_refused_with_examples(text):
    with pytest.raises(InputError, match="such as 30s"):
        Interval.parse(text)


@given(st.integers(1, 400), st.integers(-(10**6), 10**8))
def test_the_next_start_is_the_first_of_the_grid_after_any_outage(hours, seconds):
    after, period = NOW + timedelta(seconds=seconds), timedelta(hours=hours)
    start = Interval(hours, "h").next_start(NOW, after)
    assert start > after
    assert (start - NOW) % period == timedelta()
    assert start == NOW or start - period <= after


@pytest.mark.parametrize(
    ("starting", "days"),
    [
        ("2027-01-31 09:00", ["02-28", "03-31", "04-30"]),
        ("2027-03-01 00:00+09:00", ["04-01", "05-01", "06-01"]),
    ],
)
def test_months_follow_the_calendar_where_they_start(starting, days):
    first = time = first_start(starting, NOW)
    assert [f"{(time := Interval(1, 'mo').next_start(first, time)):%m-%d}" for _ in days] == days


@pytest.mark.parametrize(
    ("starting", "hours"), [(None, 0), ("16:00", 1), ("3:00", 12), ("03:00+09:00", 3), ("23:00-08:00", 16)]
)
def test_a_time_of_day_means_the_next_time_that_it_comes(starting, hours):
    assert first_start(starting, NOW) == NOW + timedelta(hours=hours)


@pytest.mark.parametrize("starting", ["", "monday", "25:00", "1/2/2027", "0001-01-01 00:00+09:00"])
def test_a_bad_start_is_refused_with_examples(starting):
    with pytest.raises(InputError, match="such as 03:00"):
        first_start(starting, NOW)
