"""Find a file's format, and read it with that format's module, which is imported when first needed."""

import re
from importlib import import_module

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats import delimited, prefixed, unread
from kanjo_files.formats.source import Source, suffix_of
from kanjo_files.tables.table import Table, shown

FORMATS = {
    "csv": "delimited",
    "tsv": "delimited",
    "xlsx": "workbook",
    "json": "json_records",
    "jsonl": "json_records",
    "fasttext": "fasttext",
    "prefixed": "prefixed",
    "lines": "lines",
    "webis": "webis",
    "parquet": "parquet",
}
_SUFFIXES = {
    **{f".{name}": name for name in ("csv", "tsv", "xlsx", "json", "jsonl", "parquet")},
    ".ndjson": "jsonl",
    ".xls": "xlsx",
    ".ods": "xlsx",
    ".xml": "webis",
    ".review": "webis",
}
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_JSON_START = re.compile(r'\s*((\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"[^"\n]*"\s*,\s*"|\[\s*\[\s*")')
_MARKUP_START = re.compile(r"\s*<(\?xml|items|!doctype|html|table)", re.IGNORECASE)
_FASTTEXT_START = re.compile(
    r'\s*"?__label__[^\s,"]+(\s|,__label__)|[^\n]*[ \t]__label__\S+ *$', re.MULTILINE
)
_FASTTEXT_LINE = re.compile(r'\n"?__label__[^\s,"]+ ')


def read(source: Source, options: ReadOptions) -> Table:
    name = (options.format or detect(source, options)).lower()
    if name not in FORMATS:
        raise InputError(f'There is no format "{shown(name)}". Choose from: {", ".join(FORMATS)}.')
    if not source.data or source.data.isspace():
        return Table(source.name, name)
    table: Table = import_module(f"{__package__}.{FORMATS[name]}").read(source, options)
    table.label = source.label
    return table


def by_suffix(name: str) -> str | None:
    return _SUFFIXES.get(suffix_of(name))


def detect(source: Source, options: ReadOptions) -> str:
    """A file's content outranks its name: shops export tab-separated text as `.xls`."""
    if source.data.startswith(b"PAR1") and (source.data.endswith(b"PAR1") or source.suffix == ".parquet"):
        return "parquet"
    unread.refuse_by_name(source)
    if source.data.startswith(_WORKBOOK_STARTS):
        return "xlsx"
    if source.head.startswith("```"):
        raise InputError(f"{source.name} is wrapped in a Markdown code fence. Remove the ``` lines.")
    named = by_suffix(source.name)
    if named == "webis" or _MARKUP_START.match(source.head):
        return "webis"
    if named in ("json", "jsonl") or _JSON_START.match(source.head):
        return "json"
    if is_fasttext(source):
        return "fasttext"
    if named or delimited.recognises(source, options):
        return "csv"
    unread.refuse_by_content(source)
    if source.label is None and options.labelled is not False and prefixed.recognises(source):
        return "prefixed"
    return "lines"


def is_fasttext(source: Source) -> bool:
    """In a file that is not named as a table, the first lines may have no label."""
    is_labelled_later = not by_suffix(source.name) and _FASTTEXT_LINE.search(source.head)
    return bool(is_labelled_later or _FASTTEXT_START.match(source.head))
