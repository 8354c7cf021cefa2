"""Paths, folders, archives and JSON, and the limits on all of them."""

import gzip
import io
import subprocess
import sys

import pytest

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_files.reading import describe, read
from tests.reading.savers import tarred, workbook, zipped


def test_importing_the_readers_loads_no_heavy_library():
    code = "import sys, kanjo_files.reading; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"kanjo_files.reading"} == {
        "kanjo_files.reading",
        "chardet",
        "numpy",
        "pandas",
        "pyarrow",
        "python_calamine",
    } & set(loaded.split())


def test_a_file_may_have_an_equals_sign_in_its_name(save):
    path = save("day=1.txt", "1 star, never again\n5 stars, superb\n")
    assert [row["label"] for row in read(str(path))] == ["1", "5"]
    assert [(row["text"], row["label"]) for row in read(f"x={path}")][1] == ("5 stars, superb", "x")


def test_only_line_ends_end_a_line(pairs):
    assert [text for text, _ in pairs("a.txt", "a\x85b\u2028c\r\nd\x0ce\n")] == ["a\x85b\u2028c", "d\x0ce"]


@pytest.mark.parametrize(
    ("sources", "options", "message"),
    [
        (["pos=missing.txt"], {}, 'There is no file "missing.txt"'),
        ([], {}, "nothing to read"),
        ([io.StringIO("good")], {}, "opened as binary"),
        ([io.BytesIO(b"good")], {"format": "doc"}, 'no format "doc"'),
        ([io.BytesIO(gzip.compress(b"good" * 99)[:-9])], {}, "cannot be opened"),
        ([io.BytesIO(workbook(data=[("good",)])[:-99])], {}, "cannot be opened"),
        ([io.BytesIO(b'{"text": "a"}\n\n{"text": "b}\n')], {}, "line 3: this is not valid JSON"),
        ([io.BytesIO(b'{"train": [{"text": "a"}], "test": [{"text": "b"}]}')], {}, "several lists of rows"),
        ([io.BytesIO(b"PAR1 cut PAR1")], {}, "cannot be opened"),
        ([io.BytesIO(b"<items><item></items>")], {}, "not well-formed XML"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(sources, options, message):
    with pytest.raises(InputError, match=message):
        list(read(*sources, **options))


def test_json_as_python_writes_it_is_read_exactly(save):
    content = (
        '{"id": 123456789012345678901234, "text": "良い\\u0000でも最高\\ud83d", "label": 1.0, "score": NaN}\n'
    )
    row = {"id": "123456789012345678901234", "text": "良い\ufffdでも最高\ufffd", "label": "1"}
    assert list(read(save("a.jsonl", content * 2))) == [row, row]


def test_a_folder_per_label_leaves_out_paperwork_and_names_what_it_skips(save, report, tmp_path):
    files = {"pos/1.txt": "good\nreally", "neg/1.txt": "bad", "neg/2.txt": "", "neg/.DS_Store": "\0"}
    for name, content in (files | {"pos/LICENSE.txt": "terms", "urls.txt": "x"}).items():
        save(name, content)
    assert list(read(tmp_path)) == [
        {"text": "bad", "label": "neg", "id": "neg/1.txt"},
        {"text": "good\nreally", "label": "pos", "id": "pos/1.txt"},
    ]
    skipped = report(tmp_path)["sources"][0]["skipped_rows"]
    assert [skip["line"] for skip in skipped] == ["urls.txt", "pos/LICENSE.txt", "neg/2.txt"]
    assert [row["text"] for row in read(f"fine={tmp_path / 'pos'}")] == ["good\nreally"]


@pytest.mark.parametrize(
    "files",
    [
        {"billing.csv": "text,label\npay,billing\n", "changes.csv": "text,label\nmove,changes\n"},
        {"a.txt": "__label__billing pay\n", "b.txt": "__label__changes move\n", "license.txt": "terms"},
        {"billing.txt": "pay\n", "moves.txt": "move\n", "LICENSE.txt": "terms", "license.md": "terms"},
        {"all.csv": "text,label\npay,billing\nmove,changes\n"},
    ],
    ids=["tables", "fastText", "a file per label", "one table"],
)
def test_every_layout_reads_its_data_and_names_the_paperwork_that_it_leaves_out(save, report, files):
    archive = save("a.zip", zipped(files | {"readme.txt": "about"}))
    assert [row["text"] for row in read(archive)] == ["pay", "move"]
    paperwork = sorted(["readme.txt", *(name for name in files if files[name] == "terms")])
    assert f"Skipped {len(paperwork)} (not a document): file {', '.join(paperwork)}." in describe(
        report(archive)
    )


@pytest.mark.parametrize("names", ["billing.txt bug.txt license.txt", "BILLING BUG CHANGES"])
def test_a_file_that_may_be_a_label_or_paperwork_is_asked_about(pairs, names):
    with pytest.raises(InputError, match=f"{names.split()[-1]} may or may not be one of them.*LABEL=FILE"):
        pairs("a.zip", zipped(dict.fromkeys(names.split(), "please help me\n")))


def test_folders_within_folders_are_refused(pairs):
    with pytest.raises(InputError, match="folders within folders"):
        pairs("a.tgz", tarred({"train/pos/1.txt": "good", "test/neg/1.txt": "bad"}))


@pytest.mark.parametrize(
    "names",
    [
        ("train_text.txt", "train_labels.txt"),
        ("a/seq.in", "a/seq.out"),
        ("x1.txt", "x2.txt"),
        ("x.csv", "y.csv"),
    ],
)
def test_texts_with_their_labels_in_another_file_are_refused(pairs, names):
    texts = "".join(f"the review number {number}\n" for number in range(6))
    with pytest.raises(InputError, match=f"parallel files, which are not read: {names[1]} seems"):
        pairs("a.zip", zipped({names[0]: texts, names[1]: "joy\nrage\n" * 3, "mapping.txt": "0 joy"}))


def test_files_named_for_splits_do_not_name_labels(pairs):
    with pytest.raises(InputError, match=r"test\.txt has no labels"):
        pairs("a.zip", zipped({"train.txt": "so good\nvery bad\n", "test.txt": "just fine\n"}))


INTENTS = 'version: "3.1"\n\nnlu:\n' + "- intent: ask\n  examples: |\n    - how much\n    - what price\n" * 9


@pytest.mark.parametrize("labelled", [None, True, False])
@pytest.mark.parametrize(
    ("name", "content", "layout"),
    [
        ("nlu.yaml", INTENTS, "YAML"),
        ("upload", INTENTS, "YAML"),
        ("rows.txt", "- text: good\n  label: pos\n", "YAML"),
        ("a.arff", "@relation a\n@data\n'good',pos\n", "ARFF"),
        ("a.docx", zipped({"[Content_Types].xml": ""}), "a Word document"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_a_layout_that_is_not_read_is_refused_by_name(pairs, name, content, layout, labelled):
    with pytest.raises(InputError, match=f"is {layout}, which is not read. Save its [^-]*$"):
        pairs(name, content, labelled=labelled)


def test_prefixed_is_advised_only_with_the_labels_that_it_would_give(pairs):
    with pytest.raises(InputError, match=r"LABEL=FILE\.$"):
        pairs("a.csv", "- good\n- bad\n- fine\n", labelled=True)
    with pytest.raises(InputError, match=r"first words \(joy, rage\) are labels, use --format prefixed"):
        pairs("a.txt", "joy so good\nrage so bad\njoy at last\n", labelled=True)


def test_parquet_without_its_library_names_the_extra(pairs, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(InputError, match=r"is Parquet, .*\[parquet\]"):
        pairs("a.parquet", b"PAR1PAR1")


def test_a_zip_from_japanese_windows_keeps_its_folder_names(pairs):
    content = zipped({"xxxxxxxx/1.txt": "good", "yyyyyyyy/1.txt": "bad"})
    content = content.replace(b"x" * 8, "よい評価".encode("cp932")).replace(
        b"y" * 8, "悪い評価".encode("cp932")
    )
    assert pairs("a.zip", content) == [("good", "よい評価"), ("bad", "悪い評価")]


@pytest.mark.parametrize("entity", ['"ha ha"', 'SYSTEM "other.txt"'])
def test_xml_entities_are_refused(pairs, entity):
    content = f"<!DOCTYPE items [<!ENTITY a {entity}>]><items><item><text>&a;</text></item></items>"
    with pytest.raises(InputError, match="declares XML entities"):
        pairs("a.review", content)


@pytest.mark.parametrize(
    "pack",
    [gzip.compress, lambda data: zipped({"a.txt": data}), lambda data: zipped({"[Content_Types].xml": data})],
)
def test_a_file_that_unpacks_past_the_limit_is_refused(pairs, monkeypatch, pack):
    monkeypatch.setattr(limits, "UNPACKED_FLOOR", 2**20)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        pairs("a", pack(b"a" * 2**22))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("text.txt", "a\n" + "a" * (limits.TEXT_CHARACTERS + 1), "line 2: the text is over the limit"),
        ("id.csv", f"id,text\n{'1' * 501},a\n", "line 2: the id is over the limit"),
        ("label.csv", f"text,label\na,{'b' * 201}\n", "line 2: the label .* is over 200"),
        (
            "labels.csv",
            "text,label\n" + "".join(f"a,{n}\n" for n in range(10_001)),
            "line 10002: .* 10,000 labels",
        ),
        ("wide.csv", "text,label" + ",a" * 2_000 + "\nb,c\n", "over 2,000 columns"),
        ("deep.json", "[" * 100_000, "nested more than 50 deep"),
        ("deep.jsonl", '{"text": "a", "b": ' + "[" * 60 + "]" * 60 + "}", "nested more than 50 deep"),
    ],
    ids=lambda value: value[:12],
)
def test_input_past_a_limit_is_refused(pairs, name, content, message):
    with pytest.raises(InputError, match=message):
        pairs(name, content)
