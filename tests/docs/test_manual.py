"""Examples of the manual that need more than `test_examples.py` gives them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import EXAMPLES, KANJO, environment

ROOT = EXAMPLES.parent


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


def test_the_python_example_runs_as_a_script(clone):
    (clone / "script.py").write_text(blocks("README.md", "python")[0], "utf-8")
    printed = subprocess.check_output([sys.executable, "script.py"], cwd=clone, env=environment(), text=True)
    assert {"positive", "negative"} <= set(printed.split())
