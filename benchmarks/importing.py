"""Importing a CSV file, beside Python's `csv` merely reading it."""

import csv
import random
import tempfile
from collections import deque
from pathlib import Path

import kanjo
from benchmarks import service
from benchmarks.tables import seconds, table
from tests.processes import EXAMPLES


def write_rows(path, count):
    examples, draw = list(kanjo.read(EXAMPLES / "reviews_en.csv")), random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = (
            (f"{row['text'][:70]} {n}", row["label"]) for n, row in enumerate(draw.choices(examples, k=count))
        )
        csv.writer(file).writerows([("text", "label"), *rows])


def read_with_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        deque(csv.reader(file), maxlen=0)


def measure(path, database):
    with service.servers(database) as urls, kanjo.connect(**urls) as k:
        return service.timed(lambda: k.add_dataset("rows", kanjo.read(path)))


def run():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.csv")
        for count in (100_000, 1_000_000):
            write_rows(path, count)
            plain = service.median_of(3, lambda: service.timed(lambda: read_with_csv(path)))
            times = [
                service.median_of(3, lambda d=database: measure(path, d))
                for database in ("sqlite", "postgresql")
            ]
            rows.append(
                [
                    f"{count:,}",
                    seconds(plain),
                    *(f"{seconds(time)}, {time / plain:.1f} times as long" for time in times),
                ]
            )
    return table(["rows", "`csv.reader`", "SQLite", "PostgreSQL"], rows)
