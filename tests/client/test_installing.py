"""The client and the engine each install alone, and work outside the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib

import pytest

import kanjo
from tests.client.served import TOKEN, served
from tests.processes import EXAMPLES, environment
from tests.servers import program

ROOT = EXAMPLES.parent


def installed(folder, part, *options):
    """A function that runs Python in a new environment, and the packages that it has."""
    uv, python = program("uv"), folder / "venv/bin/python"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, folder / "venv"], check=True)
    subprocess.run(
        [uv, "pip", "install", "-q", "--python", python, ROOT / part, *options], check=True, cwd=folder
    )
    listed = subprocess.check_output([uv, "pip", "freeze", "-q", "--python", python], text=True)

    def run(script, **settings):
        variables = {name: value for name, value in environment(**settings).items() if name != "PYTHONPATH"}
        done = subprocess.run(
            [python, "-c", script], cwd=folder, env=variables, text=True, capture_output=True
        )
        return done.stdout + done.stderr

    return run, {re.split("[= ]", line)[0] for line in listed.splitlines()}


def examples_of(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("resolution", ["highest", "lowest-direct"])
def test_the_light_client_runs_the_readmes_example(fresh_server, tmp_path, resolution):
    run, packages = installed(tmp_path, "client", "--resolution", resolution)
    assert len(packages) <= 15
    assert not packages & {"celery", "sqlalchemy", "numpy", "redis"}
    shutil.copytree(EXAMPLES, tmp_path / "examples", ignore=shutil.ignore_patterns("clients"))
    scripts = [examples_of("README.md")[0], *examples_of("docs/how-to/connect-from-python.md")]
    for script in scripts:
        printed = run(
            script.replace("http://localhost:8000", fresh_server), url=fresh_server, api_token=TOKEN
        )
        assert "positive" in printed.split(), printed
    assert not list(tmp_path.glob("kanjo.db*"))
    for call, cure in [
        ("connect()", "pip install .`"),
        ("load('model.kanjo')", "pip install ./engine"),
        ("read('examples/reviews_en.csv').__iter__().__next__()", "client[files]"),
    ]:
        assert cure in run(f"import kanjo; kanjo.{call}").splitlines()[-1]


def test_the_engine_alone_predicts_with_an_exported_model(embedded, tmp_path):
    embedded.export_model("sentiment:1", tmp_path / "model.kanjo")
    run, packages = installed(tmp_path, "engine", "--constraints", ROOT / "constraints.txt")
    assert not packages & {"celery", "sqlalchemy", "redis", "fastapi", "matplotlib"}
    printed = run("import kanjo; print(kanjo.load('model.kanjo').predict(['I love it'])[0].probability)")
    assert printed.splitlines()[-1] == str(embedded.load("sentiment:1").predict(["I love it"])[0].probability)


@pytest.mark.parametrize("part", ["client", "engine"])
def test_the_parts_are_of_the_same_release_as_the_whole(part):
    whole, own = (tomllib.loads((ROOT / at / "pyproject.toml").read_text())["project"] for at in (".", part))
    assert own["version"] == whole["version"]


def test_the_engine_asks_for_the_versions_that_the_whole_is_tested_with():
    whole, own = (
        tomllib.loads((ROOT / at / "pyproject.toml").read_text())["project"] for at in (".", "engine")
    )
    assert set(own["dependencies"]) - set(whole["dependencies"]) == {"httpx>=0.25", "xlsxwriter>=3.2"}
    assert own["optional-dependencies"].items() <= whole["optional-dependencies"].items()
    assert own["requires-python"] == whole["requires-python"]


@pytest.fixture(scope="module")
def fresh_server(tmp_path_factory):
    """The examples store things under names that other tests rely on."""
    with kanjo.connect(f"sqlite:///{tmp_path_factory.mktemp('fresh')}/kanjo.db") as k, served(k) as url:
        yield url
