"""Refuse texts in one file with their labels in another, which would pass for a file per label."""

import re
from collections.abc import Callable
from itertools import permutations
from pathlib import PurePosixPath

from kanjo_contracts.errors import InputError
from kanjo_files.formats import detection
from kanjo_files.formats.source import Source
from kanjo_files.tables.content import Content
from kanjo_files.tables.table import shown

MOST_FILES = 50
_LABELS_NAME = re.compile(r"(?<![a-z])(labels?|targets?|y)(?![a-z])|ラベル", re.IGNORECASE)
_HEAD_BYTES = 5_000


def refuse(name: str, names: list[str], source: Callable[[str], Source]) -> None:
    if not 1 < len(names) <= MOST_FILES:
        return
    paths = list(map(PurePosixPath, names))
    if all(detection.by_suffix(path.name) and not _LABELS_NAME.search(path.name) for path in paths):
        return
    line_counts, has_labels = {}, {}
    for path in paths:
        data = source(str(path)).data
        line_counts[path] = data.count(b"\n") + (not data.endswith(b"\n")) - data.endswith(b"\n\n")
        has_labels[path] = _holds_labels(path, data[:_HEAD_BYTES].decode(errors="replace").splitlines())
    for texts, labels in permutations(paths, 2):
        are_parallel = texts.parent == labels.parent and line_counts[texts] == line_counts[labels] > 1
        if are_parallel and has_labels[labels] and not has_labels[texts]:
            raise InputError(
                f"{name} has parallel files, which are not read: {shown(labels)} seems to hold a label for "
                "each line of a file beside it. Join the two as columns of one table, as `paste` does, or "
                "give a file for each label as LABEL=FILE."
            )


def _holds_labels(path: PurePosixPath, lines: list[str]) -> bool:
    content = Content.of(lines)
    if _LABELS_NAME.search(path.name) and (content.like_labels or content.mean_length < 15):
        return True
    return content.like_labels and all(len(line.split()) == 1 and len(line) < 30 for line in content.counts)
