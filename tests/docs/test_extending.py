"""What the manual promises of a new kind of job and of a new result field, tried on a copy of the source."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import redis

import kanjo
import kanjo_cli
import kanjo_contracts
import kanjo_worker
from kanjo_contracts.jobs import KINDS
from tests.processes import Command, WorkerProcess
from tests.server.sites import SCRIPT, Site

CONTRACT = '''
from typing import Literal

from kanjo_contracts.descriptions import Remark, Table
from kanjo_contracts.jobs.base import DatasetName, Spec
from kanjo_contracts.results import Result


class LabelCounts(Result):
    counts: dict[str, int]
    """The rows of each common label."""

    @property
    def headline(self):
        return f"{len(self.counts)} common labels"

    def describe(self, positive=None):
        yield Table(("label", "rows"), list(self.counts.items()))
        yield Remark("Rare labels are left out.")


class CountLabels(Spec):
    """Count the rows of each label."""

    result = LabelCounts
    title = "Label count"
    positional = ("dataset",)

    kind: Literal["count_labels"] = "count_labels"
    dataset: DatasetName
    min_rows: int = 1
    """Leave out labels with fewer rows."""
'''
STEP = """
from kanjo_contracts.jobs.count_labels import LabelCounts
from kanjo_worker.running.steps import step


@step("count_labels.start")
def start(work):
    counts = work.dataset.label_counts.items()
    return LabelCounts(counts={label: rows for label, rows in counts if rows >= work.spec.min_rows})
"""
NEW_KIND = {
    "kanjo_contracts/jobs/count_labels.py": lambda _: CONTRACT,
    "kanjo_worker/jobs/count_labels.py": lambda _: STEP,
    "kanjo/methods/jobs.py": lambda source: (
        "from kanjo_contracts.jobs.count_labels import CountLabels\n"
        + source.replace("submits(Train)\n", "submits(Train)\n    count_labels = submits(CountLabels)\n")
    ),
    "kanjo_cli/commands/__init__.py": lambda source: (
        source + 'COMMANDS["count"] = JobCommand("count_labels", "Count labels.", "Counting")\n'
    ),
}
NEW_FIELD = {
    "kanjo_contracts/jobs/add_dataset.py": lambda source: source.replace(
        "    dataset_id: int\n",
        '    origin: str = ""\n    """Where the rows came from."""\n    dataset_id: int\n',
    ),
    "kanjo_worker/jobs/add_dataset.py": lambda source: source.replace(
        "StoredDataset(", 'StoredDataset(origin="a spec", '
    ),
}
ROWS = [{"text": "a", "label": SCRIPT}, {"text": "b", "label": SCRIPT}, {"text": "c", "label": "rare"}]
SPEC = {"kind": "count_labels", "dataset": "rows", "min_rows": 2}


@pytest.fixture(scope="module")
def site(tmp_path_factory, redis_server):
    """A server and a worker of the changed source, which every process that a test starts runs too."""
    folder = tmp_path_factory.mktemp("extended")
    for package in (kanjo, kanjo_cli, kanjo_contracts, kanjo_worker):
        shutil.copytree(Path(package.__file__).parent, folder / package.__name__)
    for name, change in (NEW_KIND | NEW_FIELD).items():
        path = folder / name
        path.write_text(change(path.read_text("utf-8") if path.exists() else ""), "utf-8")
    urls = {"database_url": f"sqlite:///{folder}/kanjo.db", "redis_url": redis_server.new_url()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        with WorkerProcess("--concurrency", 1, **urls), Site(**urls) as served:
            served.jobs["import"] = served.run("add_dataset", name="rows", rows=ROWS)["id"]
            yield served


def python(site, expression):
    script = f"import kanjo; k = kanjo.connect(**{site.settings}); print({expression})"
    return subprocess.check_output([sys.executable, "-c", script], text=True).strip()


def test_a_kind_in_four_files_reaches_python_the_command_and_the_inbox(site, tmp_path):
    assert python(site, "k.count_labels('rows', min_rows=2).result().counts") == str({SCRIPT: 2})

    command = Command(tmp_path, **site.settings)
    printed = command("count", "rows", "--min-rows", 2).stdout.splitlines()
    assert printed[2:] == [f"{SCRIPT}     2", "Rare labels are left out."]
    assert "Leave out labels with fewer rows." in command("count", "--help").stdout

    with redis.from_url(site.settings["redis_url"]) as inbox:
        inbox.lpush("kanjo:inbox", json.dumps(SPEC | {"reply_to": "kanjo:reply:count"}))
        assert json.loads(inbox.blpop("kanjo:reply:count", 60)[1])["result"] == {"counts": {SCRIPT: 2}}


def test_a_kind_in_four_files_reaches_http_the_dashboard_and_the_reference(site):
    job = site.run(**SPEC)
    assert job["result"] == {"counts": {SCRIPT: 2}}
    listed = site.page("/jobs").tables["jobs"][1]
    assert listed[:4] == [f"{job['id']} Label count", "rows:1", "succeeded", "1 common labels"]

    report = site.page(f"/v1/jobs/{job['id']}/report")
    assert report.tables["description"] == [["label", "rows"], [SCRIPT, "2"]]
    assert report.text.count("Rare labels are left out.") == 1
    assert "script" not in {tag for tag, _ in report.tags}

    reference = site.page("/docs")
    assert "Leave out labels with fewer rows." in reference.text
    assert reference.tables["LabelCounts"] == [["counts", "object", "The rows of each common label."]]


def test_a_field_in_two_files_reaches_python_http_and_the_reference(site):
    job = site.jobs["import"]
    assert python(site, f"k.job({job}).result().origin") == "a spec"
    assert site.get(f"/v1/jobs/{job}")["result"]["origin"] == "a spec"
    assert "Where the rows came from." in site.page("/docs").text


@pytest.mark.parametrize("spec", KINDS.values())
def test_every_field_of_a_spec_and_of_its_result_is_described(spec):
    result = spec.result.model_json_schema()
    for schema in (spec.model_json_schema(), result, *result.get("$defs", {}).values()):
        undescribed = {name for name, field in schema["properties"].items() if "description" not in field}
        assert undescribed <= {"kind"}, schema["title"]
