"""The manual's examples run, and it leaves out nothing public."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import kanjo
import kanjo_migrations
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from tests.processes import EXAMPLES, KANJO, Command, environment
from tests.servers import program

ROOT = EXAMPLES.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), EXAMPLES / "README.md"]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def shell(script, folder, **settings):
    """Run commands from a page, with this installation's `kanjo` in place of uv's."""
    variables = environment(**settings)
    variables["PATH"] = f"{Path(KANJO).parent}:{variables['PATH']}"
    command = ["bash", "-ec", script.replace("uv run ", "")]
    return subprocess.check_output(command, cwd=folder, env=variables, text=True)


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    return tmp_path


def line_by_line(script, folder):
    """As `shell` does, but sooner, for a script of nothing but `uv run kanjo` commands."""
    lines = [shlex.split(line, comments=True) for line in script.splitlines()]
    assert all(words[:3] == ["uv", "run", "kanjo"] for words in lines)
    return "".join(Command(folder)(*words[3:]).stdout for words in lines)


@pytest.mark.parametrize(("page", "run"), [("README.md", shell), ("README.ja.md", line_by_line)])
def test_the_quick_start_trains_predicts_and_reports(clone, page, run):
    printed = run(blocks(page, "sh")[0], clone)
    assert re.search(r"^0 +positive ", printed, re.MULTILINE)
    assert (clone / "report-1.html").exists()


def test_the_python_example_runs_as_a_script(clone):
    (clone / "script.py").write_text(blocks("README.md", "python")[0], "utf-8")
    printed = subprocess.check_output([sys.executable, "script.py"], cwd=clone, env=environment(), text=True)
    assert {"positive", "negative"} <= set(printed.split())


@pytest.mark.parametrize("page", ["README.ja.md", "docs/usage.md"])
def test_the_other_python_examples_run_too(clone, page, monkeypatch, capsys):
    monkeypatch.chdir(clone)
    exec(blocks(page, "python")[0], {})
    assert {"positive", "negative"} <= set(capsys.readouterr().out.split())


def test_every_documented_query_answers(database_url):
    with kanjo.connect(database_url) as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.cross_validate("reviews").result()
        k.train("reviews").result()
        labels = [p.label for p in k.predict("reviews", dataset="reviews").result()]
        other = "-- PostgreSQL" if k.service.database.sqlite else "-- SQLite"
        queries = [
            query
            for page in ("README.md", "docs/sql.md")
            for query in blocks(page, "sql")
            if other not in query and "JOIN kanjo.followed" not in query
        ]
        answers = {query: k.sql(query) for query in queries}
    assert [query for query, rows in answers.items() if not rows] == []
    ((week,),) = [rows for query, rows in answers.items() if "AS week" in query]
    assert week["negative_share"] == pytest.approx(labels.count("negative") / 300)


def test_the_redis_cli_example_gets_its_reply(deployed, tmp_path):
    program("redis-cli")
    printed = shell(blocks("docs/jobs.md", "sh")[0], tmp_path, redis_url=deployed.service.settings.redis_url)
    assert json.loads(printed.splitlines()[-1])["result"]["predictions"][0]["label"] == "positive"


def test_every_public_column_is_described(embedded):
    tables = [table for page in PAGES for table in text_of(page).split("\n\n")]
    tables += text_of("docs/decisions.md").splitlines()
    for view in kanjo_migrations.views("sqlite"):
        described = " ".join(table for table in tables if table.startswith(f"| `{view}` |"))
        columns = {row["name"] for row in embedded.sql(f"SELECT name FROM pragma_table_info('{view}')")}
        assert columns <= set(re.findall(r"\w+", described)), view


def test_every_field_of_every_spec_is_listed():
    rows = text_of("docs/jobs.md").splitlines()
    for kind, spec in KINDS.items():
        listed = next(row for row in rows if row.startswith(f"| `{kind}` |"))
        assert set(spec.model_fields) - set(Spec.model_fields) <= set(re.findall(r"`(\w+)`", listed)), kind


def test_every_command_is_listed(tmp_path):
    commands = re.findall(r"^  ([a-z][\w-]+)  ", Command(tmp_path)("--help").stdout, re.MULTILINE)
    assert len(commands) > 20
    assert set(commands) <= set(re.findall(r"`(?:kanjo )?([\w-]+)", text_of("docs/usage.md")))
