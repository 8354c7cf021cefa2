"""A folder or archive: a folder per label, a file per label, a file per document, or several tables."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import starmap
from pathlib import Path, PurePosixPath

from kanjo_contracts.errors import InputError
from kanjo_contracts.normal_forms import normalised
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import storable
from kanjo_files.formats import annotators, detection, parallel_files
from kanjo_files.formats.archives import decompressed
from kanjo_files.formats.source import Source
from kanjo_files.tables.table import Block, Table, in_blocks, shown

_HIDDEN = re.compile(r"(^|/)(\.[^/.]|~\$|__MACOSX/|_SUCCESS$|Thumbs\.db$|desktop\.ini$)")
_PAPERWORK = re.compile(r"(readme|licen[cs]e|copying|changes|changelog)(\.\w+)?", re.IGNORECASE)
_SPLITS = {"train", "test", "dev", "val", "valid", "validation"}


def files_in(folder: Path) -> dict[str, Path]:
    def fail(error: OSError) -> None:
        raise error

    walk = os.walk(folder, onerror=fail, followlinks=True)
    paths = (Path(parent, name) for parent, _, names in walk for name in names)
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}


def read(
    name: str, found: Mapping[str, Path | bytes], label: str | None, options: ReadOptions
) -> Iterator[Table]:
    table = Table(name, "folder", unit="file", label=label)
    files = _contents(table, found)

    def source(path: PurePosixPath) -> Source:
        content, full_name = files[path], f"{name.rstrip('/')}/{path}"
        data = content if isinstance(content, bytes) else content.read_bytes()
        return Source(full_name, decompressed(full_name, data), options.encoding, label)

    nested = [path for path in files if len(path.parts) > 1]
    wants_labels = label is None and options.labelled is not False
    # An archive of one file stands for that file, but in `LABEL=FOLDER` one file is one document.
    lone = len(files) == 1 and (label is None or all(isinstance(file, bytes) for file in files.values()))
    if wants_labels:
        parallel_files.refuse(name, list(files), source)
    if nested and wants_labels:
        _check_depth(name, nested)
        for path in sorted(files.keys() - nested):
            table.skip(storable(str(path)), "outside the label folders")
        yield _documents(table, nested, source, labelled=True)
    elif not nested and (lone or any(detection.by_suffix(str(path)) for path in files)):
        tables = (detection.read(source(path), options) for path in files)
        yield from tables if lone else annotators.merged(name, tables)
    elif not nested and label is None and _has_fasttext(list(files), source):
        as_fasttext = options.overridden({"format": "fasttext"})
        yield from annotators.merged(name, (detection.read(source(path), as_fasttext) for path in files))
    elif wants_labels and (names := _label_names(list(files))):
        for path, own_name in zip(files, names, strict=True):
            yield _labelled_by_name(source(path), own_name, options)
    else:
        yield _documents(table, list(files), source, labelled=False)


def _contents(table: Table, found: Mapping[str, Path | bytes]) -> dict[PurePosixPath, Path | bytes]:
    """The files that hold data, by their paths below any folders that hold them all."""
    files = {}
    for name in sorted(name for name in found if not _HIDDEN.search(name)):
        path = PurePosixPath(normalised("NFC", name).lstrip("/"))
        if _PAPERWORK.fullmatch(path.name):
            table.skip(storable(name), "not a document")
        else:
            files[path] = found[name]
    top = os.path.commonpath([path.parent for path in files]) if files else ""
    return {path.relative_to(top): content for path, content in files.items()}


def _documents(
    table: Table, paths: list[PurePosixPath], source: Callable[[PurePosixPath], Source], *, labelled: bool
) -> Table:
    """A table with a row for each file."""
    encodings: set[str] = set()

    def text(path: PurePosixPath) -> str:
        file = source(path)
        if detection.by_suffix(file.name):
            raise InputError(f"{file.name} is a table, not one document. Name it itself, or as LABEL=FILE.")
        encodings.add(file.encoding)
        table.encoding = " and ".join(sorted(encodings - {"ascii"})) or "ascii"
        return file.open().read()

    def block(paths: list[PurePosixPath], numbers: range) -> Block:
        labels = {"label": [path.parts[0] for path in paths]} if labelled else {}
        return Block({"text": list(map(text, paths)), "id": list(map(str, paths)), **labels}, numbers)

    table.file_names = [storable(str(path)) for path in paths]
    table.blocks = starmap(block, in_blocks(paths))
    return table


def _has_fasttext(paths: list[PurePosixPath], source: Callable[[PurePosixPath], Source]) -> bool:
    """Whether any of a few files is fastText's. An annotator's file may have no label to show it."""
    sources = map(source, paths if len(paths) <= parallel_files.MOST_FILES else ())
    return any(b"__label__" in file.data and detection.is_fasttext(file) for file in sources)


def _check_depth(name: str, paths: list[PurePosixPath]) -> None:
    if deep := next((path for path in paths if len(path.parts) > 2), None):
        raise InputError(
            f"{name} has folders within folders, such as {shown(deep.parent)}, so its labels are unclear. "
            "Name the folder that holds one folder per label, or give each as LABEL=FOLDER."
        )


def _label_names(paths: list[PurePosixPath]) -> list[str]:
    """`pos.txt` and `neg.txt`, or `rt.pos` and `rt.neg`, name labels. Numbered files are documents."""
    same_stem = len({path.stem for path in paths}) == 1
    names = [path.suffix[1:] if same_stem else path.stem for path in paths]
    return [] if any(re.search(r"\d", name) for name in names) else names


def _labelled_by_name(source: Source, name: str, options: ReadOptions) -> Table:
    plain = (options.format or detection.detect(source, options)) == "lines"
    if plain and name.lower() in _SPLITS:
        raise InputError(f"{source.name} has no labels, and its name is not one. Give it as LABEL=FILE.")
    return detection.read(replace(source, label=name) if plain else source, options)
