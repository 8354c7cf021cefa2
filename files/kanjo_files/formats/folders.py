"""A folder or archive: a folder per label, a file per label, a file per document, or several tables."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice, starmap
from pathlib import Path, PurePosixPath

from kanjo_contracts.errors import InputError
from kanjo_contracts.normal_forms import normalised
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import storable
from kanjo_files.formats import annotators, archives, detection, encodings, parallel_files
from kanjo_files.formats.budget import Budget
from kanjo_files.formats.source import Source
from kanjo_files.tables.table import Block, Table, in_blocks, shown

HIDDEN = re.compile(r"(^|/)(\.[^/.]|~\$|__MACOSX/|_SUCCESS$|Thumbs\.db$|desktop\.ini$)")
_PAPERWORK = re.compile(r"(readme|licen[cs]e|copying|changes|changelog)(\.\w+)?", re.IGNORECASE)
_SPLITS = {"train", "test", "dev", "val", "valid", "validation"}
_FILES_DETECTED_TOGETHER = 200


def files_in(folder: Path) -> dict[str, Path]:
    def fail(error: OSError) -> None:
        raise error

    walk = os.walk(folder, onerror=fail, followlinks=True)
    paths = (Path(parent, name) for parent, _, names in walk for name in names)
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}


def read(
    name: str,
    found: Mapping[str, Path | bytes],
    label: str | None,
    options: ReadOptions,
    budget: Budget | None = None,
    *,
    is_archive: bool = False,
) -> Iterator[Table]:
    """An archive's members share its `budget`."""
    files, paperwork = _contents(found)
    tables = _tables(name, files, paperwork, label, options, budget, is_archive=is_archive)
    for first in islice(tables, 1):
        for path in paperwork:
            first.skip(storable(path), "not a document")
        yield first
    yield from tables


def _tables(
    name: str,
    files: Mapping[str, Path | bytes],
    paperwork: list[str],
    label: str | None,
    options: ReadOptions,
    budget: Budget | None,
    *,
    is_archive: bool,
) -> Iterator[Table]:
    table = Table(name, "folder", unit="file", label=label)

    def source(path: str) -> Source:
        content, full_name = files[path], f"{name.rstrip('/')}/{path}"
        data = content if isinstance(content, bytes) else content.read_bytes()
        return archives.opened(full_name, data, options.encoding, label, budget)

    # A few files are looked into before they are read, and a member must count against the budget only once.
    if budget and len(files) <= parallel_files.MOST_FILES:
        source = cache(source)

    nested = [path for path in files if "/" in path]
    wants_labels = label is None and options.labelled is not False
    # An archive of one file stands for that file, but in `LABEL=FOLDER` one file is one document.
    lone = len(files) == 1 and (label is None or is_archive)
    if wants_labels:
        parallel_files.refuse(name, list(files), source)
    if nested and wants_labels:
        _check_depth(name, nested)
        for path in sorted(files.keys() - nested):
            table.skip(storable(path), "outside the label folders")
        yield _documents(table, nested, source, labelled=True)
    elif not nested and (lone or any(detection.by_suffix(path) for path in files)):
        tables = (detection.read(source(path), options) for path in files)
        yield from tables if lone else annotators.merged(name, tables)
    elif not nested and label is None and _has_fasttext(list(files), source):
        as_fasttext = options.overridden({"format": "fasttext"})
        yield from annotators.merged(name, (detection.read(source(path), as_fasttext) for path in files))
    elif wants_labels and (names := _label_names(list(map(PurePosixPath, files)))):
        for path, own_name in zip(files, names, strict=True):
            of_file = _labelled_by_name(source(path), own_name, options)
            _check_is_no_label(name, paperwork if of_file.label else [], PurePosixPath(path))
            yield of_file
    else:
        yield _documents(table, list(files), source, labelled=False)


def _contents(found: Mapping[str, Path | bytes]) -> tuple[dict[str, Path | bytes], list[str]]:
    """The files that hold data, by their paths below any folders that hold them all, and the paperwork."""
    files, paperwork = {}, []
    for name in sorted(name for name in found if not HIDDEN.search(name)):
        path = "/".join([part for part in normalised("NFC", name).split("/") if part not in ("", ".")])
        if _PAPERWORK.fullmatch(path.rpartition("/")[2]) and not detection.by_suffix(path):
            paperwork.append(name)
        else:
            files[path] = found[name]
    top = posixpath.commonpath(list({path.rpartition("/")[0] for path in files})) if files else ""
    return {path.removeprefix(f"{top}/"): content for path, content in files.items()}, paperwork


def _documents(table: Table, paths: list[str], source: Callable[[str], Source], *, labelled: bool) -> Table:
    """A table with a row for each file."""
    found: set[str] = set()

    def texts(paths: list[str]) -> Iterator[str]:
        for group, _ in in_blocks(map(source, paths), _FILES_DETECTED_TOGETHER):
            shared = None if group[0].given_encoding else encodings.shared([file.data for file in group])
            for file in group:
                _check_is_document(file)
                file.given_encoding = file.given_encoding or shared
                found.add(file.encoding)
                yield file.open().read()
        table.encoding = " and ".join(sorted(found - {"ascii"})) or "ascii"

    def block(paths: list[str], numbers: range) -> Block:
        labels = {"label": [path.partition("/")[0] for path in paths]} if labelled else {}
        return Block({"text": list(texts(paths)), "id": paths, **labels}, numbers)

    table.file_names = list(map(storable, paths))
    table.blocks = starmap(block, in_blocks(paths))
    return table


def _check_is_document(file: Source) -> None:
    if detection.by_suffix(file.name):
        raise InputError(f"{file.name} is a table, not one document. Name it itself, or as LABEL=FILE.")


def _has_fasttext(paths: list[str], source: Callable[[str], Source]) -> bool:
    """Whether any of a few files is fastText's. An annotator's file may have no label to show it."""
    sources = map(source, paths if len(paths) <= parallel_files.MOST_FILES else ())
    return any(b"__label__" in file.data and detection.is_fasttext(file) for file in sources)


def _check_depth(name: str, paths: list[str]) -> None:
    if deep := next((path for path in paths if path.count("/") > 1), None):
        folder = posixpath.dirname(deep)
        raise InputError(
            f"{name} has folders within folders, such as {shown(folder)}, so its labels are unclear. "
            "Name the folder that holds one folder per label, or give each as LABEL=FOLDER."
        )


def _label_names(paths: list[PurePosixPath]) -> list[str]:
    """`pos.txt` and `neg.txt`, or `rt.pos` and `rt.neg`, name labels. Numbered files are documents."""
    same_stem = len({path.stem for path in paths}) == 1
    names = [path.suffix[1:] if same_stem else path.stem for path in paths]
    return [] if any(re.search(r"\d", name) for name in names) else names


def _check_is_no_label(name: str, paperwork: list[str], of_label: PurePosixPath) -> None:
    """Beside `billing.txt`, `license.txt` may be one more label. `LICENSE.txt` and `readme.txt` are not."""
    for path in map(PurePosixPath, paperwork):
        looks_alike = (path.suffix, path.stem.isupper()) == (of_label.suffix, of_label.stem.isupper())
        if looks_alike and path.stem.lower() != "readme":
            raise InputError(
                f"{name} has a file for each label, and {shown(path.name)} may or may not be one of them. "
                "Give each label's file as LABEL=FILE."
            )


def _labelled_by_name(source: Source, name: str, options: ReadOptions) -> Table:
    plain = (options.format or detection.detect(source, options)) == "lines"
    if plain and name.lower() in _SPLITS:
        raise InputError(f"{source.name} has no labels, and its name is not one. Give it as LABEL=FILE.")
    return detection.read(replace(source, label=name) if plain else source, options)
