"""Divide served rows by when they were served, or by a column of the datasets that they came from."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import cache

import numpy as np
import orjson

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.monitor import Every
from kanjo_contracts.records import Dataset
from kanjo_engine import execution
from kanjo_engine.monitoring.sampling import Rows
from kanjo_files.tables import names
from kanjo_files.tables.table import shown
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring.population import POSITIONS
from kanjo_service import shares
from kanjo_service.prediction_tables import layout_of
from kanjo_worker.monitoring.traffic import Traffic

Groups = dict[str | None, Rows]
"""The rows of each group, in order. Those without a value come last, under None."""

MOST_GROUPS = 1_000
_DAY = 86_400_000
_MOST_DAYS: dict[Every, int] = {"day": 92, "week": 730}


def suitable_period(traffic: Traffic) -> Every:
    days = np.ptp(traffic.times) // _DAY if len(traffic) else 0
    return next((every for every, most in _MOST_DAYS.items() if days <= most), "month")


def by_time(traffic: Traffic, every: Every) -> Groups:
    days = traffic.times // _DAY
    first = days.min() if len(days) else 0
    starts = (datetime.fromtimestamp(day * 86_400, UTC) for day in range(first, days.max(initial=-1) + 1))
    return _split(
        [shares.PERIODS[every](start) for start in starts],
        days - first,
        f"The period has over {MOST_GROUPS:,} {every}s. Shorten it, or choose a longer `every`.",
    )


def by_column(database: Database, traffic: Traffic, of_jobs: Mapping[int, Dataset], by: str) -> Groups:
    """`of_jobs` has the dataset of each job that has one. Other rows have no value."""
    layouts = {dataset.id: layout_of(database, dataset).columns for dataset in of_jobs.values()}
    column, period = shares.grouping(
        list(dict.fromkeys(name for each in layouts.values() for name in each)), by
    )
    too_many = (
        f'The column "{shown(column.source)}" has over {MOST_GROUPS:,} values. '
        "Choose one with fewer, or for dates a period, as in COLUMN:month."
    )
    code_of_group, codes = {"": 0}, np.zeros(len(traffic), np.intp)

    @cache
    def code_of(value: str) -> int:
        group = shares.period_of(value, column.source, period) if value and period else value
        if len(code_of_group) > MOST_GROUPS + 1:
            raise InputError(too_many)
        return code_of_group.setdefault(group, len(code_of_group))

    for job_id, dataset in of_jobs.items():
        if not (name := names.like(column.source, layouts[dataset.id])):
            continue
        start, stop = traffic.keys.searchsorted([job_id * POSITIONS, (job_id + 1) * POSITIONS])
        positions = (traffic.keys[start:stop] % POSITIONS).tolist()
        with database.read() as connection:
            for span, (metadata,) in datasets.read_spans(connection, dataset, positions, "metadata"):
                execution.checkpoint()
                values = (orjson.loads(row or "{}").get(name) for row in metadata)
                strings = (value if type(value) is str else shares.as_group(value) for value in values)
                codes[start : start + len(span)] = list(map(code_of, map(str.strip, strings)))
                start += len(span)
    if not codes.any():
        raise InputError(f'No row has a value in a metadata column "{shown(column.source)}". Choose another.')
    return _split(list(code_of_group), codes, too_many)


def _split(name_of_code: Sequence[str], codes: Rows, too_many: str) -> Groups:
    used = sorted(
        {name_of_code[code] for code in np.flatnonzero(np.bincount(codes)).tolist()}, key=shares.group_order
    )
    if len(used) > MOST_GROUPS:
        raise InputError(too_many)
    place_of = {name: place for place, name in enumerate(used)}
    # numpy sorts 16-bit numbers in linear time.
    places = np.array([place_of.get(name, 0) for name in name_of_code], np.uint16)[codes]
    members = np.split(np.argsort(places, kind="stable"), np.bincount(places).cumsum())
    return {name or None: rows for name, rows in zip(used, members, strict=False)}
