"""Examples of the manual that need more than `test_examples.py` gives them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from tests.processes import EXAMPLES, KANJO, environment
from tests.servers import program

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


def test_the_redis_cli_example_gets_its_reply(deployed, tmp_path):
    program("redis-cli")
    printed = shell(blocks("docs/jobs.md", "sh")[0], tmp_path, redis_url=deployed.service.settings.redis_url)
    assert json.loads(printed.splitlines()[-1])["result"]["predictions"][0]["label"] == "positive"


def test_every_field_of_every_spec_is_listed():
    rows = text_of("docs/jobs.md").splitlines()
    for kind, spec in KINDS.items():
        listed = next(row for row in rows if row.startswith(f"| `{kind}` |"))
        assert set(spec.model_fields) - set(Spec.model_fields) <= set(re.findall(r"`(\w+)`", listed)), kind
