"""Do what each block of a page says."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import tomllib
from contextlib import ExitStack, chdir, closing, redirect_stdout
from io import StringIO
from unittest import mock

import psycopg
import pytest
import yaml

import kanjo
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.presets import resolve
from tests.docs.runner import output
from tests.docs.runner.blocks import blocks_of, needs_of
from tests.docs.runner.services import Services
from tests.docs.runner.shell import Shell
from tests.processes import EXAMPLES, environment
from tests.servers import program

ROOT = EXAMPLES.parent
DATABASES = ("sqlite", "postgresql")


def databases_of(text):
    return [kind for kind in DATABASES if kind in needs_of(text)] or ["sqlite"]


def follow(text, database, request):
    """Run a page's blocks. The first that fails raises its error, with a note of its line."""
    if not (blocks := blocks_of(text)):
        return
    with ExitStack() as stack:
        reader = Reader(needs_of(text), database, request, stack)
        for block in blocks:
            try:
                reader.read(block)
            except BaseException as error:
                error.add_note(f"In the block at line {block.line}:\n{block.code}")
                raise


class Reader:
    def __init__(self, needs, database, request, stack):
        self.services, self.needs = Services(request), needs
        self.namespace, self.printed = {"__name__": "__main__"}, ""
        scratch = request.getfixturevalue("tmp_path_factory").mktemp("page")
        self.folder = scratch / "clone"
        self.folder.mkdir()
        (self.folder / "examples").symlink_to(EXAMPLES)
        # A bare psql must not find this machine's own server, and no encoder is downloaded.
        variables = {"PAGE_PORT": str(self.services.port), "PGHOST": str(scratch), "HF_HUB_OFFLINE": "1"}
        variables |= environment(concurrency=1, **self._settings(database))
        stack.enter_context(chdir(self.folder))
        stack.enter_context(mock.patch.dict(os.environ, variables))
        self.shell = stack.enter_context(closing(Shell(self.folder, scratch, dict(os.environ))))
        stack.callback(self._close_clients)
        for need, command in (("worker", "kanjo worker"), ("server", "kanjo serve")):
            if need in needs:
                self._shell(command)

    def _settings(self, database):
        settings = {"redis_url": self.services.redis()} if self.needs & {"redis", "worker"} else {}
        start = self.services.examples(database) if "examples" in self.needs else None
        if database == "postgresql":
            settings["database_url"] = self.services.postgresql("kanjo", copy_of=start or "template1")
        elif start:
            shutil.copy(start.removeprefix("sqlite:///"), self.folder / "kanjo.db")
        return settings

    def _close_clients(self):
        for value in self.namespace.values():
            if isinstance(value, kanjo.Client):
                value.close()

    def read(self, block):
        if "not run" in block.markers:
            return _check_without_running(block)
        if "file" in block.markers:
            (self.folder / block.markers["file"]).write_text(self.services.redirect(block.code), "utf-8")
            if block.language != "toml":
                return None
        run = getattr(self, f"run_{block.language}", None)
        assert run, f"The runner does not know the language {block.language!r}."
        if "fails" in block.markers:
            with pytest.raises(Exception, match=block.markers["fails"]) as failure:
                run(block)
            self.printed = str(failure.value)
        elif (printed := run(block)) is not None:
            self.printed = printed
        for pattern in block.prints:
            assert re.search(pattern, self.printed, re.MULTILINE), f"{pattern!r} is not in:\n{self.printed}"
        return None

    def run_sh(self, block):
        for name in set(re.findall(r"\b(?:curl|jq|openssl|psql|redis-cli|sqlite3)\b", block.code)):
            program(name)
        return self._shell(self.services.redirect(block.code), may_fail="fails" in block.markers)

    def _shell(self, script, **options):
        before = self.shell.environment
        printed = self.shell.run(script, **options)
        for name in before.keys() - self.shell.environment.keys():
            os.environ.pop(name, None)
        os.environ.update({name: value for name, value in self.shell.environment.items() if name != "PATH"})
        return printed

    def run_python(self, block):
        code = compile("\n" * block.line + self.services.redirect(block.code), "the page", "exec")
        with redirect_stdout(StringIO()) as printed:
            exec(code, self.namespace)
        return printed.getvalue()

    def run_sql(self, block):
        url = os.environ.get("KANJO_DATABASE_URL", "sqlite:///kanjo.db")
        other = "postgresql" if url.startswith("sqlite") else "sqlite"
        marked = {name.lower() for name in re.findall(r"-- (SQLite|PostgreSQL)", block.code)}
        runs_on_each = self.needs >= set(DATABASES)
        if marked == {other}:
            return None if runs_on_each else _execute(block.code, self.services.examples(other), commit=False)
        printed = _execute(block.code, url)
        if printed and not marked and not runs_on_each:
            _execute(block.code, self.services.examples(other), needs_rows=False, commit=False)
        return printed

    def run_json(self, block):
        value = json.loads(block.code)
        if not (isinstance(value, dict) and "kind" in value and "state" not in value):
            return output.check_json(value, self.printed)
        spec = parse_spec({name: field for name, field in value.items() if name != "reply_to"})
        if "submit" not in block.markers:
            return None
        with kanjo.connect() as k:
            (job := k.submit(spec)).result()
        return self._shell(f"kanjo wait {job.id}")

    def run_toml(self, block):
        resolve(tomllib.loads(block.code))

    def run_yaml(self, block):
        known = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]
        services = yaml.safe_load(block.code).get("services", {})
        assert {name for name, service in services.items() if "extends" not in service} <= set(known)

    def run_text(self, block):
        output.check_text(block.code, self.printed)


def _execute(script, url, *, needs_rows=True, commit=True):
    """The rows that the script's queries return, as lines under a line of column names."""
    is_sqlite = url.startswith("sqlite")
    lines = []
    connection = sqlite3.connect(url.removeprefix("sqlite:///")) if is_sqlite else psycopg.connect(url)
    with closing(connection):
        if is_sqlite:
            connection.execute("BEGIN")
        for statement in filter(str.strip, re.split(r"; *(?:--.*)?$", script, flags=re.MULTILINE)):
            if (cursor := connection.execute(statement)).description:
                rows = cursor.fetchall()
                assert rows or not needs_rows, f"It returns no rows:\n{statement}"
                lines += [[column[0] for column in cursor.description], *rows]
        if commit:
            connection.commit()
    return "\n".join(" ".join(map(str, line)) for line in lines)


def _check_without_running(block):
    named = re.findall(r"(?:tests|benchmarks|\.ci)/[\w/.]*\w", block.markers["not run"])
    assert named, "Name the file that checks this block."
    assert all((ROOT / path).exists() for path in named), f"One of {named} does not exist."
    if block.language == "sh":
        subprocess.run(["bash", "-n"], input=block.code, text=True, check=True)
    elif block.language == "python":
        compile(block.code, "the page", "exec")
