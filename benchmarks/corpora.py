"""The public corpora, from the folder that KANJO_TEST_DATA names."""

import gzip
import json
import os
import random
import tarfile
from collections import defaultdict
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

NAMES = ("mr", "webis-ja-books", "banking77", "emoji", "imdb", "livedoor")
FURTHER = ("banking50", "reuters", "banking77, 10 rows a label")
"""Corpora that the default recipe was also chosen on."""
UNSEEN = ("ag-news", "airline", "chabsa", "ag-news, 10 rows a label")
TAGGED = ("goemotions", "reuters", "cooking", "chabsa")
JAPANESE = ("webis-ja-books", "livedoor", "chabsa")


class Split(NamedTuple):
    texts: list[str]
    labels: list[str] | list[list[str]]

    def rows(self):
        key = "labels" if isinstance(self.labels[0], list) else "label"
        return ({"text": text, key: label} for text, label in zip(self.texts, self.labels, strict=True))

    def take(self, indexes):
        return Split([self.texts[i] for i in indexes], [self.labels[i] for i in indexes])


def folder():
    if "KANJO_TEST_DATA" not in os.environ:
        raise SystemExit("Set KANJO_TEST_DATA to the folder of corpora. docs/benchmarks.md describes it.")
    return Path(os.environ["KANJO_TEST_DATA"]).resolve()


def polarity_files():
    return [folder() / "files" / "mr" / f"rt-polarity.{side}" for side in ("pos", "neg")]


def load(name, split):
    """Of a corpus with several labels a text, the rows that have just one."""
    name, _, few = name.partition(", ")
    if few and split == "train":
        rows, places = load(name, split), defaultdict(count)
        return rows.take([i for i, label in enumerate(rows.labels) if next(places[label]) < 10])
    if name == "livedoor":
        articles = _livedoor()
        return articles.take([i for i in range(len(articles.texts)) if (i % 5 == 0) == (split == "test")])
    rows = [(row["text"], row.get("labels", [row.get("label")])) for row in records(name, split)]
    return Split(*map(list, zip(*((text, str(own[0])) for text, own in rows if len(own) == 1), strict=True)))


def tagged(name, split):
    """Every row of a corpus with several labels a text."""
    rows = records(name, split)
    return Split([row["text"] for row in rows], [row["labels"] for row in rows])


def texts(name, split):
    return load(name, split).texts if name == "livedoor" else [row["text"] for row in records(name, split)]


def records(name, split):
    with gzip.open(folder() / "corpora" / name / f"{split}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


@cache
def _livedoor():
    """Each article without its first two lines, a date and a URL that gives the label away."""
    articles = []
    with tarfile.open(folder() / "files" / "livedoor.tar.xz") as archive:
        for member in archive:
            path = Path(member.name)
            if member.isfile() and len(path.parts) == 3 and path.name != "LICENSE.txt":
                articles.append(
                    (archive.extractfile(member).read().decode().split("\n", 2)[2], path.parts[1])
                )
    articles.sort()
    random.Random(0).shuffle(articles)
    return Split(*map(list, zip(*articles, strict=True)))
