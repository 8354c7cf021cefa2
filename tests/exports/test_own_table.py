"""A user's table comes back as it went in, with the predictions beside it."""

import csv
import io
import json
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import kanjo
from kanjo_files.originals import restoring
from kanjo_files.reading import Intake
from tests.processes import EXAMPLES, Command

HEADER = [
    "Order ID",
    "ordered",
    "product",
    "qty",
    "gift",
    None,
    "stars",
    "title",
    "body",
    "label",
    "qty",
    2026,
]
ORDERS = [
    ["007", datetime(2026, 1, 5), "kettle", 2, True, None, 5, "Great", "Love it!", "mine", 0.5, time(9, 30)],
    [8, datetime(2026, 1, 31, 9, 30), "=1+1", 1.25, False, None, 3, None, " So-so.\xa0", None, "3", None],
    [None] * 12,
    [
        "009 ",
        datetime(2026, 2, 1),
        "mug",
        None,
        None,
        None,
        "n/a",
        "Broke\nfast",
        None,
        1,
        -1,
        timedelta(hours=30),
    ],
    ["010", None, "mug", 3, True, None, 1, "Terrible", "It broke in a week.", "x", 1e-7, "12"],
    ["Total", None, None, 6.25, None, None, None, None, None, None, None, None],
]


def save_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell in (cell for row in book.active.iter_rows() for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    book.save(path)


def workbook_rows(path):
    return [list(row) for row in openpyxl.load_workbook(path).active.iter_rows(values_only=True)]


def csv_rows(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def exported(k, dataset, *columns):
    rows = k.predict("sentiment", dataset=str(dataset)).result().with_texts(columns)
    return [tuple(row.values()) for row in rows]


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """In a folder with a model of titles and bodies, where job 3 has predicted a workbook of orders."""
    command = Command(tmp_path_factory.mktemp("exports"))
    rows = [(row["text"], "", row["label"]) for row in kanjo.read(EXAMPLES / "reviews_en.csv")]
    save_workbook(command.folder / "train.xlsx", [("title", "body", "label"), *rows])
    command("run", "train.xlsx", "--text", "title", "--text", "body", "--folds", 2, "--name", "m")
    save_workbook(command.folder / "in.xlsx", [["Orders"], [], HEADER, *ORDERS])
    command(
        "predict", "m", "--file", "in.xlsx", "--label", "stars", "--ratings", "1=neg,5=pos", "-o", "out.xlsx"
    )
    return command


def test_a_workbook_comes_back_with_every_cell_in_its_place(command):
    before, after = (workbook_rows(command.folder / name) for name in ("in.xlsx", "out.xlsx"))
    before[2][HEADER.index("label")] = "input_label"
    assert [list(map(repr, row[: len(HEADER)])) for row in after] == [list(map(repr, row)) for row in before]
    assert after[2][len(HEADER) :][:2] == ["label", "probability"]
    added = [dict(zip(after[2], row, strict=True)) for row in after[3:]]
    assert [row["text"] for row in added] == [
        *("Great\nLove it!", "So-so.", None),
        *("Broke\nfast", "Terrible\nIt broke in a week.", None),
    ]
    assert (added[0]["label"], added[2]["label"], added[4]["label"]) == ("positive", None, "negative")
    assert added[0]["probability"] == pytest.approx(json.loads(added[0]["probabilities"])["positive"])


def test_csv_starts_with_its_header_and_json_has_only_the_rows_of_data(command):
    command("predictions", 3, "-o", "out.csv")
    header, *rows = csv_rows(command.folder / "out.csv")
    assert header[:3] == HEADER[:3]
    assert [row[0] for row in rows] == ["007", "8", "", "009 ", "010", "Total"]
    assert rows[1][1:5] == ["2026-01-31 09:30:00", "'=1+1", "1.25", "false"]
    objects = command.json("predictions", 3)
    assert [(row["position"], row["id"], row["qty"]) for row in objects] == [
        *((0, "007", 2), (1, "8", 1.25)),
        *((2, "009", None), (3, "010", 3)),
    ]


def test_the_commands_query_takes_parameters(command):
    assert command.json("sql", "SELECT kind FROM jobs WHERE id = :job", "--param", "job=3") == [
        {"kind": "predict"}
    ]


def test_chosen_columns_may_be_the_users(command):
    printed = command("predictions", 3, "--columns", "product,input_label,id", "--to", "tsv").stdout
    assert printed.splitlines()[:2] == ["product\tinput_label\tid", "kettle\tmine\t007"]
    assert command.json("predictions", 3, "--columns", "product,id")[0] == {"product": "kettle", "id": "007"}


def test_shares_are_printed_by_month(command):
    labels = [row["label"] for row in command.json("predictions", 3)]
    header, _, *lines = map(str.split, command("predictions", 3, "--by", "Ordered:month").stdout.splitlines())
    assert [line[:2] for line in lines] == [["2026-01", "2"], ["2026-02", "1"], ["(none)", "1"]]
    assert float(lines[0][header.index("positive")]) == labels[:2].count("positive") / 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            ["--file", "body.csv"],
            'no column "title", and the text of the model m:1 is made from title + body',
        ),
        (["--file", "in.xlsx", "--columns", "nope"], 'no column "nope". Choose from: Order ID'),
        (["--file", "in.xlsx", "--by", "ordered:decade"], 'no period "decade"'),
        (["great", "--by", "product"], 'no column "product"'),
    ],
)
def test_a_missing_column_is_asked_about_before_anything_is_stored(command, arguments, cause):
    (command.folder / "body.csv").write_text("id,body\n1,great\n")
    assert cause in command.refusal("predict", "m", *arguments)
    with kanjo.connect(f"sqlite:///{command.folder}/kanjo.db") as k:
        assert (len(k.datasets()), len(k.jobs())) == (2, 3)


def test_a_csv_file_keeps_its_cells_and_its_empty_lines(k, name, tmp_path):
    rows = [
        ["", "id", "Review", "text", "probability"],
        ["0", "007", " great\r\nbuy ", "n/a", "1.50"],
        [],
        ["", "", "", "", ""],
        ["1", "", "awful", "", "NA"],
    ]
    with (tmp_path / "in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([*rows, []])
    k.add_dataset(name, kanjo.read(tmp_path / "in.csv", text="Review", labelled=False))
    k.predict("sentiment", dataset=name).result().save(tmp_path / "out.csv")
    header, *back = csv_rows(tmp_path / "out.csv")
    assert [row[:5] for row in back] == rows[1:]
    assert header[:7] == ["", "id", "Review", "input_text", "input_probability", "label", "probability"]
    assert (header.count("id"), back[0][header.index("text")]) == (1, "great\nbuy")


def test_keeping_the_cells_changes_nothing_in_the_documents_view(k, name, tmp_path):
    save_workbook(tmp_path / "in.xlsx", [["id", "text", "n", "day"], [7, " a ", 2, date(2026, 3, 1)]])
    dataset = k.add_dataset(name, kanjo.read(tmp_path / "in.xlsx", labelled=False))
    (row,) = k.sql("SELECT * FROM documents WHERE dataset_id = ?", [dataset.id])
    metadata = json.loads(row["metadata"]) if k.service.database.sqlite else row["metadata"]
    assert (row["external_id"], row["text"], metadata) == ("7", "a", {"n": "2", "day": "2026-03-01"})
    assert exported(k, dataset, "id", "text", "n", "day") == [(7, " a ", 2, date(2026, 3, 1))]


def test_each_version_gives_its_own_cells_through_updates_and_appends(k, name):
    def rated(*rows, **more):
        return [{"id": id, "stars": stars, "body": "fine", **more} for id, stars in rows]

    options = {"ratings": "1-2=neg,4-5=pos"}
    first = k.add_dataset(name, rated((1, 4), (2, 1), (3, 3)), **options)
    second = k.add_dataset(name, rated((1, 5), (2, 1)), update=True, **options)
    third = k.add_dataset(name, rated((4, 2), day=date(2026, 3, 1)), append=True, **options)
    assert exported(k, first, "id", "stars") == [(1, 4), (2, 1)]
    assert exported(k, second, "id", "stars") == [(1, 5), (2, 1)]
    assert exported(k, third, "stars", "body", "day") == [
        *((5, "fine", None), (1, "fine", None)),
        (2, "fine", date(2026, 3, 1)),
    ]


def test_a_label_keeps_its_spelling_until_it_is_corrected(k, name):
    rows = [{"text": "a", "Tone": tone} for tone in ("pos", "pos", "POS", " neg ", 0, 1, 1)]
    first = k.add_dataset(name, rows, label="Tone")
    k.add_dataset(name, [{"text": "b", "label": "Pos"}], append=True)
    k.correct(name, labels={"3": "pos", "4": "1"}).result()
    assert exported(k, first, "Tone") == [(row["Tone"],) for row in rows]
    assert [tone for (tone,) in exported(k, name, "Tone")] == ["pos", "pos", "POS", "pos", 1, 1, 1, "Pos"]


def test_a_cross_validation_gives_the_rows_that_it_scored(k, name):
    rows = [{"text": f"word{n % 3} {n}", "n": n, "label": [None, "a", "b"][n % 3]} for n in range(30)]
    k.add_dataset(name, rows)
    frame = k.cross_validate(name, folds=2).wait().predictions().to_pandas()
    assert list(frame.columns[:5]) == ["text", "n", "input_label", "label", "probability"]
    assert frame[["n", "actual"]].to_numpy().tolist() == [[r["n"], r["label"]] for r in rows if r["label"]]


def test_shares_count_each_groups_labels_and_abstentions(k, name):
    rows = [
        ("great", 10, "2026/3/31"),
        ("terrible", 10, "2026年4月1日"),
        ("", 10, ""),
        ("great", 9, "2026-01-01"),
    ]
    k.add_dataset(name, [{"text": text, "shop": shop, "on": on} for text, shop, on in rows])
    predictions = k.predict("sentiment", dataset=name).result()
    fields = ["familiarity", "reason"]
    assert list(predictions.with_texts(fields)) == [{name: p[name] for name in fields} for p in predictions]
    assert [tuple(each.values()) for each in predictions.shares("shop")] == [
        ("9", "positive", 1, 1, 1),
        *(("10", label, 1, 1 / 3, 3) for label in ("positive", "negative", None)),
    ]
    quarters = predictions.shares("on:quarter").to_pandas().fillna("")
    assert quarters[["group", "count"]].to_numpy().tolist() == [["2026-Q1", 2], ["2026-Q2", 1], ["", 1]]
    with pytest.raises(kanjo.InputError, match='holds "10", which is no date'):
        predictions.shares("shop:month")


CELLS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**20), 10**20),
    st.floats(-1e9, 1e9).filter(lambda number: not number.is_integer()),
    st.text("a0 \n良", min_size=1, max_size=4),
    st.dates(),
    st.datetimes().map(lambda moment: moment.replace(fold=0)),
    st.timedeltas(timedelta(days=-9), timedelta(days=9)),
)


@settings(max_examples=150)
@example([dict.fromkeys("abc") | {"d": 2**63}], False)
@given(st.lists(st.fixed_dictionaries(dict.fromkeys("abcd", CELLS)), min_size=1, max_size=4), st.booleans())
def test_any_cells_of_any_role_come_back_as_they_were(rows, joined):
    intake = Intake(rows, text=["c", "a"] if joined else "c", id="b", labelled=False)
    (batch,) = intake.batches()
    columns = restoring.columns(intake.layout, batch, intake.layout.columns)
    assert repr(
        [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    ) == repr([{name: row[name] for name in rows[0]} for row in rows])


def test_blank_rows_and_sparse_columns_keep_their_places_in_a_long_workbook(embedded, name, tmp_path):
    rows = [[None] * 3 if n % 201 == 200 else [f"text {n}", n, 1.5 if n < 3 else None] for n in range(700)]
    save_workbook(tmp_path / "in.xlsx", [["text", "n", "sparse"], *rows])
    embedded.add_dataset(name, kanjo.read(tmp_path / "in.xlsx", labelled=False))
    predictions = embedded.predict("sentiment", dataset=name).result()
    predictions.save(tmp_path / "out.xlsx")
    assert [row[:3] for row in workbook_rows(tmp_path / "out.xlsx")[1:]] == rows
    assert predictions.to_pandas()["sparse"].sum() == 4.5


@pytest.mark.parametrize(("ending", "cell"), [("csv", f"\n{10**20},"), ("jsonl", f'"id":{10**20},')])
def test_an_id_of_over_64_bits_is_saved_whole(embedded, name, tmp_path, ending, cell):
    embedded.add_dataset(name, [{"id": 10**20, "on": date(2026, 1, 5), "text": "great"}])
    embedded.predict("sentiment", dataset=name).result().save(path := tmp_path / f"out.{ending}")
    assert cell in path.read_text()
    assert "2026-01-05" in path.read_text()
