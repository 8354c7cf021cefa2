import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent.parent


@pytest.fixture
def env_command():
    """The command that the manual gives for writing `.env`."""
    page = (ROOT / "docs/how-to/deploy-with-compose.md").read_text()
    (command,) = re.findall(r"^\(umask .*?> \.env\)$", page, re.M | re.S)
    return command


@pytest.fixture
def project(tmp_path, env_command):
    """A folder with the compose file and a fresh `.env`."""
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    subprocess.run(["sh", "-c", env_command], cwd=tmp_path, check=True)
    return tmp_path


@pytest.fixture
def secrets(project):
    return dict(line.split("=") for line in (project / ".env").read_text().splitlines())


@pytest.fixture
def compose(project, secrets):
    """The file with its variables filled in. Where docker-compose is installed, a test compares the two."""

    def fill(match):
        name, rule, default = match.groups()
        return secrets.get(name, default) if rule == "-" else secrets[name]

    return yaml.safe_load(
        re.sub(r"\$\{(\w+):([-?])(.*?)\}", fill, (project / "docker-compose.yml").read_text())
    )
