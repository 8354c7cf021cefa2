"""The share of each label in each group of a job's predictions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache
from math import inf

from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.prediction_columns import Column
from kanjo_contracts.predictions import GroupShare, Prediction
from kanjo_contracts.rows import Rows
from kanjo_contracts.strings import are_storable
from kanjo_contracts.times import read_time
from kanjo_files.tables import cells, names
from kanjo_files.tables.table import listed, shown
from kanjo_files.writing.sheet import as_json
from kanjo_service.prediction_tables import PredictionTable

PERIODS: dict[str, Callable[[datetime], str]] = {
    "day": lambda time: time.date().isoformat(),
    "week": lambda time: f"{time:%G-W%V}",
    "month": lambda time: f"{time:%Y-%m}",
    "quarter": lambda time: f"{time.year}-Q{(time.month + 2) // 3}",
    "year": lambda time: str(time.year),
}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_OWN_COLUMNS = ("id", "actual", "reason")


def by_group(table: PredictionTable, by: str) -> Rows[GroupShare]:
    """`by` is a column, perhaps with a period: `COLUMN:month`. Groups come in order, and labels by count."""
    column, period = grouping(table.layout.columns, by)
    pairs = Counter[tuple[str, str | None]]()
    given = Column("labels" if table.multi_label else "label", is_users=False)
    for block in table.sheet_of({"group": column, "given": given}).blocks:
        values, answers = block.columns
        pairs.update(zip(values if are_storable(values) else map(as_group, values), answers, strict=True))

    group_of = cache(lambda value: period_of(value, column.source, period) if value and period else value)
    groups: dict[str, Counter[str | None]] = defaultdict(Counter)
    sizes = Counter[str]()
    for (value, cell), count in pairs.items():
        sizes[group := group_of(value.strip())] += count
        labels: Sequence[str | None] = labels_in(cell, table.multi_label)
        groups[group].update(dict.fromkeys(labels or [None], count))
    shares = (
        GroupShare(group=group or None, label=label, count=count, share=count / total, row_count=total)
        for group in sorted(groups, key=group_order)
        for total in [sizes[group]]
        for label, count in groups[group].most_common()
    )
    return Rows(shares, GroupShare.model_fields)


def grouping(users: list[str], by: str) -> tuple[Column, str | None]:
    if by not in users and ":" in by:
        name, _, period = by.rpartition(":")
        if period not in PERIODS:
            raise InputError(f'There is no period "{shown(period)}". Choose from: {", ".join(PERIODS)}.')
        return _column(users, name), period
    return _column(users, by), None


def _column(users: list[str], name: str) -> Column:
    if found := names.like(name, users):
        return Column(found, is_users=True)
    if name in _OWN_COLUMNS and name in Prediction.model_fields:
        return Column(name, is_users=False)
    cure = f"Choose from: {listed(users)}." if users else "Predict a file or a dataset that has it."
    raise InputError(f'These rows have no column "{shown(name)}". {cure}')


def as_group(value: object) -> str:
    return as_json(value).decode() if isinstance(value, dict | list) else cells.string(value)


def period_of(value: str, column: str, period: str) -> str:
    try:
        return PERIODS[period](read_time(value))
    except ValueError:
        raise InputError(
            f'The column "{shown(column)}" holds "{shown(value)}", which is no date. '
            "Give dates with the year first, as in 2026-03-01."
        ) from None


def group_order(group: str) -> tuple[bool, float, str]:
    """Numbers by their size, then words, and last the rows without a value."""
    return not group, float(group) if _NUMBER.fullmatch(group) else inf, group
