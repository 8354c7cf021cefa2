"""Every way to save rows of text and label. Each gives a file name and its bytes."""

import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pandas

HEADER = [("text", "label")]
STARS = {"negative": 2.0, "positive": 4.0}


def table(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if isinstance(cell.value, str)):
            cell.data_type = "s"
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def tarred(files):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content.encode())
            archive.addfile(member, io.BytesIO(content.encode()))
    return stream.getvalue()


def pairs_of(rows):
    """Each row's text, and its label or its list of labels."""
    return [tuple(row.values())[:2] for row in rows]


def records(rows):
    return [{"text": text, "label": label} for text, label in rows]


def json_lines(objects, **options):
    return "".join(json.dumps(each, **options) + "\n" for each in objects)


def task(text, *annotations):
    results = [{"result": [{"type": "choices", "value": {"choices": choices}}]} for choices in annotations]
    return {"id": 7, "data": {"text": text}, "annotations": results, "predictions": []}


def by_folder(rows):
    return {f"top/{label}/{number:04}.txt": text for number, (text, label) in enumerate(rows)}


def plain_csv(rows):
    return table(HEADER + rows).encode()


def pandas_json(rows, orient):
    return pandas.DataFrame(records(rows)).to_json(orient=orient)


# These hold any text.
GENERAL = {
    "comma.csv": plain_csv,
    "semicolon.csv": lambda rows: table(HEADER + rows, delimiter=";"),
    "pipe.txt": lambda rows: table(HEADER + rows, delimiter="|"),
    "tab.tsv": lambda rows: table(HEADER + rows, delimiter="\t"),
    "quote-all.csv": lambda rows: table(HEADER + rows, quoting=csv.QUOTE_ALL),
    "single-quotes.csv": lambda rows: table(HEADER + rows, quotechar="'", quoting=csv.QUOTE_ALL),
    "crlf-inside.csv": lambda rows: table(HEADER + rows, lineterminator="\n").replace("\n", "\r\n"),
    "old-mac.csv": lambda rows: table(HEADER + rows, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "bom.csv": lambda rows: table(HEADER + rows).encode("utf-8-sig"),
    "excel-unicode.txt": lambda rows: table(HEADER + rows, delimiter="\t").encode("utf-16"),
    "sep-line.csv": lambda rows: "sep=;\r\n" + table(HEADER + rows, delimiter=";"),
    "titled.csv": lambda rows: table([("Report", ""), (), ("Exported", "today"), *HEADER, *rows]),
    "trailing.csv": lambda rows: table([(*row, "") for row in [*HEADER, *rows, ("", "")]]),
    "japanese-names.csv": lambda rows: table([("ラベル", "本文")] + [row[::-1] for row in rows]),
    "tabs-named.xls": lambda rows: table(HEADER + rows, delimiter="\t"),
    "no-extension": plain_csv,
    "packed.CSV.gz": lambda rows: gzip.compress(plain_csv(rows)),
    "packed.csv.bz2": lambda rows: bz2.compress(plain_csv(rows)),
    "packed.csv.xz": lambda rows: lzma.compress(plain_csv(rows), preset=0),
    "packed.zip": lambda rows: zipped({"reviews.csv": plain_csv(rows), "__MACOSX/._reviews.csv": "\0"}),
    "book.xlsx": lambda rows: workbook(data=HEADER + rows),
    "titled.xlsx": lambda rows: workbook(
        notes=[("About",)], data=[("Report",), (), *((None, *row) for row in HEADER + rows)]
    ),
    "lines.jsonl": lambda rows: json_lines(records(rows), ensure_ascii=False),
    "lines-named.json": lambda rows: json_lines(records(rows)),
    "array.json": lambda rows: json.dumps(records(rows), indent=2),
    "wrapped.json": lambda rows: json.dumps({"count": len(rows), "data": records(rows)}),
    "pandas-columns.json": lambda rows: pandas_json(rows, "columns"),
    "pandas-split.json": lambda rows: pandas_json(rows, "split"),
    "pandas-index.json": lambda rows: pandas_json(rows, "index"),
    "headed-pairs.json": lambda rows: json.dumps(HEADER + rows),
    "table.parquet": lambda rows: pandas.DataFrame(records(rows)).to_parquet(),
    "spacy.jsonl": lambda rows: json_lines(
        {"text": text, "cats": {"other": 0.0, label: 1.0}} for text, label in rows
    ),
    "prodigy.jsonl": lambda rows: json_lines(
        {"text": text, "accept": [label], "answer": "accept"} for text, label in rows
    ),
    "doccano.jsonl": lambda rows: json_lines({"text": text, "label": [label]} for text, label in rows),
    "label-studio.json": lambda rows: json.dumps([task(text, [label]) for text, label in rows]),
}
# These put the rows in the order of their labels.
BY_LABEL = {
    "folders.zip": lambda rows: zipped(by_folder(rows)),
    "folders.tar.gz": lambda rows: tarred(by_folder(rows)),
}
# These need texts of one line, and labels of one word.
ONE_LINE = {
    "fasttext.train": lambda rows: "".join(f"__label__{label} {text}\n" for text, label in rows),
    "label-last.txt": lambda rows: "".join(f"{text} __label__{label}\n" for text, label in rows),
    "unquoted.tsv": lambda rows: "".join(f"{text}\t{label}\n" for text, label in HEADER + rows),
}
# These need rows that look like real texts and labels.
BY_CONTENT = {
    "headerless.csv": table,
    "headerless.txt": table,
    "label-first.csv": lambda rows: table((row[::-1] for row in rows), delimiter=";"),
    "numbered.csv": lambda rows: table((number, *row) for number, row in enumerate(rows)),
    "headerless.xlsx": lambda rows: workbook(data=rows),
    "pairs.json": lambda rows: json.dumps(rows, indent=1),
    "pairs.jsonl": json_lines,
    "spacy-pairs.json": lambda rows: json.dumps([(text, {"cats": {label: True}}) for text, label in rows]),
    "odd-names.csv": lambda rows: table([("Answer", "Mood"), *rows]),
    "single-quotes-if-needed.csv": lambda rows: table(HEADER + rows, quotechar="'"),
    "backslashes.csv": lambda rows: table(
        HEADER + rows, doublequote=False, escapechar="\\", quoting=csv.QUOTE_ALL
    ),
    "prefixed.txt": lambda rows: "".join(f"{label} {text}\n" for text, label in rows),
    "webis.review": lambda rows: "<items>{}</items>".format(
        "".join(
            f"<item><text>{escape(escape(text))}</text><rating>{STARS[label]}</rating></item>"
            for text, label in rows
        )
    ),
}
