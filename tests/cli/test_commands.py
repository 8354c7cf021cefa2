"""The `kanjo` command, as a user runs it."""

import csv
import io
import json
import os
import pty
import re
import socket
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import suppress

import pytest

from kanjo_cli.commands import COMMANDS
from kanjo_cli.main import main
from kanjo_contracts.presets import PRESETS, resolve
from tests.processes import EXAMPLES, KANJO, Command
from tests.servers import free_port


@pytest.fixture(scope="module")
def kanjo(tmp_path_factory):
    """The command, in a folder where the main job has run."""
    command = Command(tmp_path_factory.mktemp("cli"))
    command.main_job = command(
        "run", EXAMPLES / "reviews_en.csv", "--test", EXAMPLES / "reviews_en.csv", "--name", "reviews"
    )
    return command


def test_the_main_job_prints_metrics_top_features_and_where_the_results_are(kanjo):
    printed = kanjo.main_job.stdout
    (pooled,) = kanjo.json(
        "sql", "SELECT avg(accuracy) AS a, count(*) AS n FROM fold_metrics WHERE job_id = 1"
    )
    assert re.search(
        rf"Accuracy {pooled['a']:.4f} ± 0\.\d+ over {pooled['n']} folds; .* gives 0\.5000", printed
    )
    assert re.search(r"^positive .*\bgreat\b", printed, re.MULTILINE)
    assert "Test on reviews-test:1" in printed
    assert f"sqlite:///{kanjo.folder}/kanjo.db" in printed
    assert "Read 300 rows" in kanjo.main_job.stderr


def test_a_few_texts_need_a_worker_only_for_a_webhook_or_for_retention(kanjo, monkeypatch):
    def ran_in_the_command(*options):
        job_id = re.search(r"job (\d+)", kanjo("predict", "reviews", "great", *options).stderr)[1]
        (attempt,) = kanjo.json("sql", f"SELECT worker FROM attempts WHERE job_id = {job_id}")
        return attempt["worker"].endswith("-command")

    assert ran_in_the_command()
    with monkeypatch.context() as changed:
        changed.setitem(kanjo.environment, "KANJO_RETENTION_DAYS", "30")
        assert not ran_in_the_command()
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{refusing.getsockname()[1]}"
        monkeypatch.setitem(kanjo.environment, "KANJO_WEBHOOK_APP", address)
        monkeypatch.setitem(kanjo.environment, "KANJO_WEBHOOK_APP_SECRET", "A" * 44)
        assert not ran_in_the_command("--webhook", "app")
    kanjo("webhook", "remove", "app")


def test_help_lists_the_commands_without_loading_pydantic(tmp_path):
    command = Command(tmp_path)
    command.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    done = command("--help")
    assert all(f"\n  {name} " in done.stdout for name in COMMANDS)
    assert "typer" in done.stderr
    assert "pydantic" not in done.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_loads_and_has_help(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["kanjo", name, "--help"])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert capsys.readouterr().out.startswith(f"Usage: kanjo {name} ")


def test_listings_come_as_tables_or_json(kanjo):
    assert [job["kind"] for job in kanjo.json("jobs")][-3:] == ["evaluate", "train", "cross_validate"]
    assert re.search(r"reviews:1 +300 +2 ", kanjo("datasets").stdout)
    assert re.search(r"reviews:1 +svm +reviews:1", kanjo("models").stdout)
    assert kanjo.json("status")["problems"] == []


def test_a_file_is_predicted_row_for_row_under_its_own_ids(kanjo):
    (kanjo.folder / "new.csv").write_text('id,text\nb7,great\nb8,\nb9,"=1+1 terrible,\nit broke"\n')
    kanjo("predict", "reviews", "--file", "new.csv", "-o", "out.csv")
    rows = list(csv.DictReader(io.StringIO((kanjo.folder / "out.csv").read_text("utf-8-sig"))))
    assert [(row["id"], row["text"], row["label"]) for row in rows] == [
        ("b7", "great", "positive"),
        ("b8", "", ""),
        ("b9", "'=1+1 terrible,\nit broke", "negative"),
    ]


def test_a_few_texts_are_predicted_as_a_job_with_no_worker(kanjo):
    job_id = re.search(r"job (\d+)", kanjo("predict", "reviews", "great").stderr)[1]
    (attempt,) = kanjo.json("sql", f"SELECT worker, outcome FROM attempts WHERE job_id = {job_id}")
    assert (attempt["outcome"], attempt["worker"].endswith("-command")) == ("done", True)


def test_the_table_of_predictions_says_why_the_model_abstained(kanjo):
    shown = kanjo("predict", "reviews", "", "great", "--min-probability", "1").stdout
    assert re.findall(r"\(abstained: (\w+)\)", shown) == ["unfamiliar", "low_probability"]


def test_a_terminal_gets_a_progress_bar_and_a_users_text_cannot_steer_it(kanjo):
    screen, terminal = pty.openpty()
    command = [KANJO, "predict", "reviews", "great \x1b]0;title\x07[bold]"]
    environment = kanjo.environment | {"TERM": "xterm"}
    with subprocess.Popen(command, cwd=kanjo.folder, env=environment, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 65_536):
                shown += chunk
    os.close(screen)
    assert b"Predicting" in shown
    assert b"0%" in shown
    assert b"great  ]0;title [bold]" in shown


def test_a_model_made_from_saved_weights_predicts_the_same(kanjo):
    kanjo("train", "reviews", "--name", "sgd", "--recipe", "stemmed-sgd")
    assert "export-model" in kanjo("weights", "reviews", "-o", "weights.tsv").stderr
    assert kanjo("weights", "sgd", "-o", "weights.tsv").stderr == ""
    saved = [float(line.split("\t")[1]) for line in (kanjo.folder / "weights.tsv").read_text().splitlines()]
    assert saved == sorted(saved, reverse=True)
    kanjo(
        "import-weights", "weights.tsv", "--name", "copy", "--positive", "positive", "--negative", "negative"
    )
    ours, theirs = (kanjo.json("predict", model, "--dataset", "reviews") for model in ("sgd", "copy"))
    assert [row["label"] for row in ours] == [row["label"] for row in theirs]
    assert [row["probability"] for row in ours] == pytest.approx(
        [row["probability"] for row in theirs], abs=1e-6
    )
    flipped = kanjo.json("weights", "sgd", "--top", 1, "--positive", "negative")
    assert [row["weight"] for row in flipped] == [-saved[-1], -saved[0]]


def test_a_printed_recipe_is_a_recipe_file(kanjo):
    assert [row["name"] for row in kanjo.json("recipes")] == list(PRESETS)
    printed = kanjo("recipes", "nbsvm").stdout
    assert resolve(tomllib.loads(printed)) == resolve("nbsvm")
    (kanjo.folder / "mine.toml").write_text('preset = "nbsvm"\n[model]\nbeta = 0.5\n')
    assert kanjo.json("recipes", "mine.toml")["model"]["beta"] == 0.5


def test_preview_prints_rows_and_stores_nothing(tmp_path):
    (tmp_path / "good.txt").write_text("fine\nlovely\n")
    printed = Command(tmp_path)("preview", "pos=good.txt").stdout
    assert [(row["text"], row["label"]) for row in map(json.loads, printed.splitlines())] == [
        ("fine", "pos"),
        ("lovely", "pos"),
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["good.txt"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cv", "nope"], 'no dataset "nope"'),
        (["predict", "nope", "--file", "one.csv"], 'no model "nope"'),
        (["run", "one.csv"], 'only one label, "a"'),
        (["run", "empty.csv"], "empty.csv has no rows"),
        (["run", EXAMPLES / "reviews_en.csv", "--test", "empty.csv"], "empty.csv has no rows"),
        (["run", EXAMPLES / "reviews_en.csv", "--recipe", "bad.toml"], 'unknown key "modle"'),
        (["run", EXAMPLES / "reviews_en.csv", "--seed", 2**32], "bad --seed: it is 4294967296"),
        (["train", "reviews", "--no-wait"], "nothing would run the job"),
        (["cv", "reviews", "--folds", "many"], "--folds"),
        (["run", EXAMPLES / "reviews_en.csv", "--folds", 1], "bad --folds: it is 1"),
        (["predict", "reviews", "--file", "one.csv", "--min-probability", 2], "bad --min-probability"),
        (["predict", "reviews", "great", "-o", "out.pdf"], "Cannot write out.pdf"),
        (["cancel", "999"], "no job 999"),
        (["worker"], "needs KANJO_REDIS_URL"),
    ],
)
def test_a_mistake_is_one_line_and_stores_nothing(kanjo, arguments, cause):
    def contents():
        with sqlite3.connect(kanjo.folder / "kanjo.db") as database:
            return [
                database.execute(f"SELECT count(*) FROM {table}").fetchone()
                for table in ("dataset_records", "document_records", "jobs")
            ]

    (kanjo.folder / "one.csv").write_text("text,label\n" + "fine,a\n" * 9)
    (kanjo.folder / "empty.csv").write_text("text,label\n")
    (kanjo.folder / "bad.toml").write_text("[modle]\nc = 1\n")
    before = contents()
    assert cause in kanjo.refusal(*arguments)
    assert contents() == before


def test_a_command_says_that_it_does_not_use_the_address_of_a_server(tmp_path):
    address = f"http://127.0.0.1:{free_port()}"
    assert "do not use KANJO_URL" in Command(tmp_path, url=address)("jobs").stderr
    assert Command(tmp_path, url=address, database_url="sqlite:///kanjo.db")("jobs").stderr == ""


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    (tmp_path / "notes.txt").write_text("no database\n" * 100)
    for url in (
        f"postgresql://kanjo:s3cret@127.0.0.1:{free_port()}/kanjo",
        "sqlite:///no/such.db",
        "sqlite:///notes.txt",
    ):
        line = Command(tmp_path, database_url=url).refusal("jobs")
        assert line.startswith("Cannot use the database at")
        assert "s3cret" not in line
