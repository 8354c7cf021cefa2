"""The whole loop in a browser: by keyboard on SQLite, and on a phone with PostgreSQL and real workers."""

import csv
from contextlib import ExitStack

import openpyxl
import pytest

from tests.processes import EXAMPLES, WorkerProcess
from tests.server.browsing import PHONE, expect, press, signed_in
from tests.server.sites import Site


@pytest.fixture(scope="module", params=["sqlite by keyboard", "postgresql on a phone"])
def page(request, browser, tmp_path_factory):
    """On a database that is empty for the first test."""
    with ExitStack() as stack:
        urls, options = {"database_url": f"sqlite:///{tmp_path_factory.mktemp('empty')}/kanjo.db"}, {}
        if "postgresql" in request.param:
            servers = map(request.getfixturevalue, ("postgres_server", "redis_server"))
            urls = dict(zip(("database_url", "redis_url"), (each.new_url() for each in servers), strict=True))
            stack.enter_context(WorkerProcess("--concurrency", 1, **urls))
            options = PHONE
        yield stack.enter_context(signed_in(browser, stack.enter_context(Site(**urls)), **options))


def reviews():
    with (EXAMPLES / "reviews_en.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def choose_file(page, path):
    expect(page.get_by_label("File", exact=True)).to_be_visible()
    # Only a page that has its script answers a chosen file with a preview.
    page.wait_for_load_state()
    page.get_by_label("File", exact=True).set_input_files(path)
    wait_for_preview(page)


def choose_label_column(page, column):
    page.get_by_role("group", name="Label").get_by_label(column).check()
    wait_for_preview(page)


def wait_for_preview(page):
    """It moves the buttons as it arrives, and so could take one from under a tap."""
    expect(page.locator("#upload:not([aria-busy])")).to_be_visible()


def start(page, **choices):
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    for name, value in choices.items():
        page.locator(f"[name={name}]").select_option(value)
    press(page, "Start")
    expect(page.locator("header .tag").first).to_have_text("succeeded")


def test_from_an_empty_database_to_a_promoted_model_and_a_labelled_file(page, tmp_path):
    def cells(rows):
        return [
            ["ref", "body", "first pass", "second pass"],
            *([r["id"], r["text"], "?", r["label"]] for r in rows),
        ]

    rows = reviews()
    press(page, "Upload a file")
    choose_file(page, workbook(tmp_path / "my reviews.xlsx", cells(rows[:20])))
    choose_label_column(page, "second pass")
    expect(page.locator("#preview")).to_contain_text("2 labels")
    expect(page.locator("#preview")).to_contain_text(rows[0]["text"])
    press(page, "Store")
    expect(page.locator("h1")).to_have_text("Dataset my-reviews:1")
    press(page, "Train a model")
    start(page)
    expect(page.locator("#standing")).to_contain_text("It is the newest version")

    page.goto("/datasets/my-reviews")
    press(page, "Add rows")
    choose_file(page, workbook(tmp_path / "more.xlsx", cells(rows[20:220])))
    choose_label_column(page, "second pass")
    press(page, "Store")
    press(page, "Browse rows")
    page.get_by_role("searchbox").fill(rows[200]["text"])
    press(page, "Search")
    expect(page.locator("#rows tbody tr")).to_have_count(1)

    page.goto("/upload")
    choose_file(
        page,
        workbook(
            tmp_path / "check.xlsx", [["body", "label"], *([r["text"], r["label"]] for r in rows[220:])]
        ),
    )
    press(page, "Store")
    press(page, "Train a model")
    page.get_by_label("Name", exact=True).fill("my-reviews")
    page.get_by_label("Precision").fill("95")
    press(page, "Start")
    expect(page.locator("#problem")).to_contain_text("a number below 1")
    page.get_by_label("Precision").fill("")
    start(page, dataset="my-reviews:2")
    press(page, "Evaluate")
    start(page, dataset="check:1")
    page.goto("/models/my-reviews:2")
    press(page, "Compare")
    start(page, against="my-reviews:1", dataset="check:1")
    expect(page.locator("#verdict")).to_contain_text("Better.")
    page.goto("/models/my-reviews:2")
    press(page, "Promote")
    start(page, if_better="check:1")
    page.goto("/models")
    expect(page.locator("#models tbody tr").first).to_contain_text("served")
    expect(page.locator("#models tbody tr").first).to_contain_text("% right")
    press(page, "my-reviews:2")
    expect(page.locator("#standing")).to_contain_text("is better than my-reviews:1")

    press(page, "Label a file")
    choose_file(page, workbook(tmp_path / "new.xlsx", [["shop", "body"], *(["A", r["text"]] for r in rows)]))
    expect(page.locator("#preview")).to_contain_text("300 rows")
    press(page, "Label all rows")
    with page.expect_download() as started:
        press(page, "Download all rows")
    with started.value.path().open("rb") as file:
        header, *labelled = openpyxl.load_workbook(file).active.values
    assert (header[:3], len(labelled)) == (("shop", "body", "label"), 300)

    page.goto("/models/my-reviews")
    press(page, "Roll back")
    start(page)
    page.goto("/models/my-reviews")
    expect(page.locator("#standing")).to_contain_text("when version 2 was rolled back")


def test_from_texts_without_labels_to_a_model_that_is_audited_and_watched(page, tmp_path):
    rows = reviews()[:90]
    truth = {row["id"]: row["label"] for row in rows}

    def answer(count, of):
        for left in range(of, of - count, -1):
            expect(page.locator("#counts")).to_contain_text(f"{left} left")
            label = truth[page.locator("#row").inner_text()]
            if page.viewport_size == PHONE["viewport"]:
                press(page, label)
            else:
                page.wait_for_load_state()
                page.keyboard.press({"negative": "1", "positive": "2"}[label])

    page.goto("/upload")
    given = ([row["id"], row["text"], row["label"] if n < 60 else None] for n, row in enumerate(rows))
    choose_file(page, workbook(tmp_path / "inbox.xlsx", [["id", "text", "label"], *given]))
    press(page, "Store")
    press(page, "Label rows")
    press(page, "Pick rows to label")
    first = page.locator("#row").inner_text()
    press(page, "Skip")
    press(page, "Undo")
    expect(page.locator("#row")).to_have_text(first)
    answer(2, of=20)
    press(page, "Store the answers (2)")
    expect(page.locator("#kept")).to_be_hidden()
    page.goto("/datasets/inbox")
    press(page, "Cross-validate")
    start(page)
    press(page, "Check suspect labels")
    press(page, "Take the suggestion")
    press(page, "Store the answers (1)")
    expect(page.locator("#kept")).to_be_hidden()
    page.goto("/datasets/inbox")
    expect(page.locator("#import")).to_contain_text("Made from inbox:2. Labels corrected: 1.")
    press(page, "Tune")
    start(page)
    expect(page.locator("#trials")).to_be_visible()

    served = {"texts": [{"id": row["id"], "text": row["text"]} for row in rows]}
    assert page.request.post(
        "/v1/models/inbox/predict", data=served, headers={"Origin": page.url.rsplit("/", 2)[0]}
    ).ok
    press(page, "Production")
    press(page, "Audit")
    page.get_by_label("Rows to draw").fill("2")
    press(page, "Draw an audit")
    answer(2, of=2)
    press(page, "Store the answers (2)")
    press(page, "Monitor")
    start(page)
    press(page, "Production")
    expect(page.locator("#findings")).to_contain_text("audit")
    expect(page.locator("#accuracy svg")).to_be_visible()

    press(page, "Retrain weekly")
    press(page, "Start")
    press(page, "Pause")
    expect(page.locator("#schedules")).to_contain_text("retrain-inbox")
    expect(page.locator("#schedules")).to_contain_text("paused")
