"""Results go to standard output and everything else to standard error. Users' text is shown as text."""

import sys
from collections.abc import Iterable, Sequence

import orjson

from kanjo_contracts.descriptions import Table
from kanjo_contracts.drawing import jsonable, lines, plain

YES_NO = {True: "yes", False: "no"}


def say(*said: str) -> None:
    show(said)


def note(*noted: str) -> None:
    for line in noted:
        print(plain(line), file=sys.stderr)


def json(value: object) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(orjson.dumps(value, jsonable, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))


def show(description: Iterable[str | Table]) -> None:
    for line in lines(description):
        print(line)


def result(value: object, *description: str | Table, as_json: bool) -> None:
    """Print the value for a program, or its description for a person."""
    if as_json:
        json(value)
    else:
        show(description)


def listing(
    records: object, columns: Sequence[str], rows: Iterable[Sequence[object]], *, as_json: bool
) -> None:
    """Print the records for a program, or a table of them for a person."""
    if as_json:
        json(records)
    else:
        table(columns, rows)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    show([Table(columns, list(rows))])
