"""`kanjo label`, at a terminal and by spreadsheet."""

import csv
import os
import pty
import re
import select
import signal
import subprocess

import openpyxl
import pytest

from kanjo.labelling import Answer
from kanjo_cli.labelling.asking import Move, ask
from kanjo_cli.labelling.terminal import Session
from kanjo_contracts.jobs.next_to_label import RowsToLabel, RowToLabel
from tests.labelling.samples import stored_labels, tickets
from tests.processes import KANJO, Command

LABELS = ["--labels", "billing, shipping", "--labels", "account=password, login", "--recipe", "default"]


@pytest.fixture
def kanjo(deployed, tmp_path, name):
    deployed.add_dataset(name, [f"={text} \x1b[2J" for text in tickets(60)[0]])
    settings = deployed.service.settings
    return Command(tmp_path, database_url=settings.database_url, redis_url=settings.redis_url)


class Terminal:
    def __init__(self, kanjo, *arguments):
        self.descriptor, theirs = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(
            [KANJO, *arguments], cwd=kanjo.folder, env=kanjo.environment, **streams
        )
        os.close(theirs)
        self.shown, self._seen = "", 0

    def expect(self, pattern):
        while not (found := re.search(pattern, self.shown[self._seen :])):
            assert select.select([self.descriptor], [], [], 60)[0], self.shown
            self.shown += os.read(self.descriptor, 65536).decode()
        self._seen += found.end()
        return found

    def answer(self, keys):
        """Returns the position of the row that the keys were for, and its suggestion."""
        found = self.expect(r"\] id (\d+)\s[^\0]*?Enter: (\w+)\s")
        os.write(self.descriptor, keys.encode())
        return int(found[1]), found[2]

    def end(self):
        try:
            return self.process.wait(60)
        finally:
            os.close(self.descriptor)


def test_each_key_labels_a_row_and_quitting_keeps_them_all(deployed, kanjo, name):
    terminal = Terminal(kanjo, "label", name, "-n", "3", *LABELS)
    first, _ = terminal.answer("\x1b[3~2")
    skipped, _ = terminal.answer("s")
    third, _ = terminal.answer("1")
    fourth, _ = terminal.answer("u")
    assert terminal.answer("/返品\ny")[0] == third
    again, suggested = terminal.answer("\r")
    terminal.answer("q")
    terminal.expect("Stored 3 labels")
    assert terminal.end() == 0
    assert stored_labels(deployed, name) == {first: "shipping", third: "返品", fourth: suggested}
    assert (again, terminal.shown.count(f"id {skipped}\r"), "\x1b[2J" in terminal.shown) == (fourth, 1, False)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_loses_no_answer(deployed, kanjo, name, ending):
    terminal = Terminal(kanjo, "label", name, *LABELS)
    position, _ = terminal.answer("3")
    terminal.answer("")
    deployed.add_dataset(name, ["a row that a colleague adds meanwhile"], append=True)
    terminal.process.send_signal(ending)
    terminal.end()
    assert stored_labels(deployed, name) == {position: "account"}


def test_answers_that_cannot_be_stored_go_to_a_file(deployed, kanjo, name):
    terminal = Terminal(kanjo, "label", name, *LABELS)
    position, _ = terminal.answer("3")
    deployed.add_dataset(name, tickets(60, seed=1)[0])
    terminal.answer("q")
    file = terminal.expect(r"--file (\S+) ")[1]
    assert (terminal.end() != 0, stored_labels(deployed, name)) == (True, {})
    deployed.delete_dataset(f"{name}:2")
    kanjo("label", name, "--file", file, "--new-labels")
    assert stored_labels(deployed, name) == {position: "account"}


def test_a_workbook_goes_out_and_comes_back_partly_filled(deployed, kanjo, name):
    kanjo("label", name, "-n", 10, "-o", "rows.xlsx", *LABELS)
    assert "has a label yet" in kanjo.refusal("label", name, "--file", "rows.xlsx")
    book = openpyxl.load_workbook(kanjo.folder / "rows.xlsx")
    header, *rows = book.active.rows
    assert [cell.value for cell in header] == ["id", "position", "text", "suggested", "label"]
    rows[0][4].value, rows[7][4].value = "Billing ", "account"
    book.save(kanjo.folder / "rows.xlsx")
    assert kanjo.json("label", name, "--file", "rows.xlsx")["labelled_rows"] == 2
    assert stored_labels(deployed, name) == {rows[0][1].value: "billing", rows[7][1].value: "account"}


@pytest.mark.parametrize("command", ["label", "correct"])
def test_a_sheet_labels_no_row_that_has_taken_the_place_of_its_own(deployed, kanjo, name, command):
    texts = ["first", "1/2", "third", "fourth"]
    deployed.add_dataset(name, [{"text": text, "label": "ab"[n % 2]} for n, text in enumerate(texts)])
    lines = ["id,position,text,suggested,label", "0,0,First,b,b", "1,1,2-Jan,a,a", "2,2,removed since,b,b"]
    (kanjo.folder / "rows.csv").write_text("\n".join(lines))
    assert "their texts have changed: 2." in kanjo(command, name, "--file", "rows.csv").stderr
    assert stored_labels(deployed, name) == dict(enumerate("baab"))

    deployed.add_dataset(name, [{"text": text, "label": "ab"[n % 2]} for n, text in enumerate(texts[1:])])
    assert "These rows are not those of" in kanjo.refusal(command, name, "--file", "rows.csv")


def test_a_sheet_takes_several_labels_a_row(deployed, kanjo, name):
    deployed.add_dataset(name, tickets(30)[0], multi_label=True)
    kanjo("label", name, "-n", 4, "-o", "rows.csv", *LABELS)
    with (kanjo.folder / "rows.csv").open(encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    with (kanjo.folder / "rows.csv").open("w") as file:
        cells = ["billing, account", "[]", "", "shipping"]
        csv.writer(file).writerows(
            [header, *([*row[:4], cell] for row, cell in zip(rows, cells, strict=True))]
        )
    kanjo("label", name, "--file", "rows.csv")
    stored = stored_labels(deployed, name)
    assert [stored.get(int(row[1])) for row in rows] == ['["account","billing"]', "[]", None, '["shipping"]']


def row_with(suggested, likeliest=(), position=0):
    return RowToLabel(
        id="a", position=position, text="t", suggested=suggested, likeliest=likeliest, reason="varied"
    )


MANY = [
    f"card_{word}"
    for word in ["arrival", "lost", "fee", "limit", "swallowed", "linking", "expiry", "pin", "colour", "type"]
]


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("2", "card_fee"),
        ("２", "card_fee"),
        ("0x\n", "card_pin"),
        ("/swx\x7fal\n", "card_swallowed"),
        ("/card li\n2", "card_linking"),
        ("/nothing\nn/lost\x1bq", Move.QUIT),
        ("", Move.QUIT),
    ],
)
def test_among_many_labels_digits_are_the_likeliest_and_any_other_is_found_by_name(keys, answer):
    assert ask(row_with("card_pin", ["card_pin", "card_fee"]), list(MANY), False, iter(keys)) == answer


@pytest.mark.parametrize(
    ("keys", "answer"), [("\n", ["a"]), ("3\n", ["a", "c"]), ("12\n", ["b"]), ("20\n", [])]
)
def test_digits_add_and_remove_labels_of_a_set(keys, answer):
    assert ask(row_with(["a"]), ["a", "b", "c"], True, iter(keys)) == answer


def test_an_answer_that_is_undone_after_it_was_stored_is_taken_back():
    def picked(position):
        rows = [row_with("a", position=position)]
        return RowsToLabel.model_construct(labels=["a", "b"], multi_label=False, rows=rows)

    session = Session()
    assert session.go_through(picked(4), iter("2"))
    session.saved = {4: "b"}
    assert not session.go_through(picked(9), iter("uq"))
    assert session.unsaved == {4: Answer("t", None)}
