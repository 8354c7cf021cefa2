"""Print or save a job's predictions, or their labels' shares by group."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from pathlib import Path
from typing import IO, Any

from kanjo import Job
from kanjo_cli.output import screen
from kanjo_cli.parameters.options import Export
from kanjo_contracts.errors import InputError
from kanjo_contracts.predictions import GroupShare, answer_in_words
from kanjo_contracts.rows import Rows
from kanjo_contracts.strings import clipped
from kanjo_files import writing
from kanjo_files.tables.cells import string
from kanjo_files.writing.sheet import Sheet, as_json

_ROWS_ON_SCREEN = 30
_FEATURES_ON_SCREEN = 5
_LABELS_ACROSS = 8
_SHOWN = ("id", "label", "labels", "probability", "reason", "text", "explanation")
_NO_GROUP = "(none)"


def check(export: Export) -> writing.Format:
    """The format to write. Called before a job, too, so that a mistake is found before the wait."""
    format = writing.format_of(export.output or "", export.to or (None if export.output else "csv"))
    if export.by and export.columns:
        raise InputError("Give --by or --columns, not both.")
    if format == "xlsx" and not export.output and sys.stdout.isatty():
        raise InputError("A terminal cannot show a workbook. Name a file with -o.")
    return format


def opened(path: Path | None) -> AbstractContextManager[IO[bytes]]:
    """A file to write, or standard output."""
    return writing.replacing(path) if path else nullcontext(sys.stdout.buffer)


def write(sheet: Sheet, export: Export) -> None:
    with opened(export.output) as stream:
        writing.write(sheet, stream, check(export))


def predictions(job: Job[Any], export: Export, *, json: bool) -> None:
    """Print a table on a terminal, or for texts given as arguments. Otherwise write every row as a file."""
    stored = job.predictions()
    if export.by:
        _shares(job, stored.shares(export.by), export, json=json)
    elif export.output or export.to or (export.columns and not json):
        write(stored.sheet(export.column_names), export)
        _say_written(job, len(stored), "predictions", export, json=json)
    elif json:
        _json_array(stored.with_texts(export.column_names), sys.stdout.buffer)
    elif job.record.dataset_id is None:
        _table(stored.with_texts(_SHOWN))
    elif sys.stdout.isatty():
        _table(islice(stored.with_texts(_SHOWN), _ROWS_ON_SCREEN))
        screen.note(f"Save all {len(stored):,} rows with `kanjo predictions {job.id} -o predictions.xlsx`.")
    else:
        write(stored.sheet(), export)


def _shares(job: Job[Any], shares: Rows[GroupShare], export: Export, *, json: bool) -> None:
    if export.output or export.to:
        write(Sheet.of(shares.columns, shares), export)
        _say_written(job, len(shares), "shares", export, json=json)
    elif json:
        screen.json(shares)
    else:
        _share_table(str(export.by), shares, "(no label)" if job.predictions().multi_label else "(abstained)")


def _share_table(by: str, shares: Rows[GroupShare], no_label: str) -> None:
    """A row for each group and a column for each label, unless there are too many labels for that."""
    labels = sorted({each.label for each in shares}, key=lambda label: (label is None, label))
    if len(labels) > _LABELS_ACROSS:
        rows = [(s.group or _NO_GROUP, s.label or no_label, s.count, s.share) for s in shares]
        screen.table((by, "label", "rows", "share"), rows)
        return
    sizes = {each.group: each.row_count for each in shares}
    share = {(each.group, each.label): each.share for each in shares}
    screen.table(
        (by, "rows", *(label or no_label for label in labels)),
        [
            (group or _NO_GROUP, size, *(share.get((group, label), 0.0) for label in labels))
            for group, size in sizes.items()
        ],
    )


def _say_written(job: Job[Any], count: int, what: str, export: Export, *, json: bool) -> None:
    if export.output:
        screen.note(f"Wrote {count:,} {what} to {export.output}.")
        if json:
            screen.json({"job_id": job.id, "row_count": count, "output": str(export.output)})


def _json_array(rows: Iterator[dict[str, Any]], stream: IO[bytes]) -> None:
    """A row at a time, so that memory stays flat."""
    stream.write(b"[")
    stream.writelines((b",\n" if n else b"\n") + as_json(row) for n, row in enumerate(rows))
    stream.write(b"\n]\n")


def _table(rows: Iterable[dict[str, Any]]) -> None:
    cells = [
        (string(row["id"]), answer_in_words(row), row["probability"], clipped(string(row["text"])))
        + ((_strongest(row["explanation"]),) if row["explanation"] else ())
        for row in rows
    ]
    columns = "id", "label", "probability", "text"
    is_explained = any(len(row) > len(columns) for row in cells)
    screen.table((*columns, "because") if is_explained else columns, cells)


def _strongest(explanation: dict[str, Any]) -> str:
    strongest = explanation["contributions"][:_FEATURES_ON_SCREEN]
    return " | ".join(f"{each['feature']} {each['contribution']:+.2f}" for each in strongest)
