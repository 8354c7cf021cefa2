import os
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

import kanjo
from tests import warm
from tests.processes import environment, is_gone
from tests.servers import eventually


def run(app, variables=None, python=warm.PYTHON, **settings):
    """Run one of `forking_apps`, and return what it and its children print."""
    with subprocess.Popen(
        [python, "-m", "tests.faults.forking_apps", app],
        cwd=Path(__file__).parents[2],
        env=environment(**settings) | (variables or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
    ) as process:
        try:
            stdout, stderr = process.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    # An error in a child, a fork hook or a finaliser shows only here.
    assert (process.returncode, "Traceback" in stderr) == (0, False), stderr
    return stdout


def stored(database_url):
    """How many documents each dataset name holds, in a database that is sound."""
    with kanjo.connect(database_url) as k:
        if database_url.startswith("sqlite"):
            assert k.sql("PRAGMA integrity_check") == [{"integrity_check": "ok"}]
        names = {dataset.id: dataset.name for dataset in k.datasets()}
        return Counter(names[row["dataset_id"]] for row in k.sql("SELECT dataset_id FROM documents"))


def test_a_child_loses_nothing_when_its_parent_closes_and_another_process_imports(migrated_url):
    run("child_outlives_the_parents_client", database_url=migrated_url)
    assert stored(migrated_url) == {"parent": 200, "before": 200, "imported": 300, "after": 200}


def test_children_forked_while_threads_write_store_all_of_their_rows(migrated_url):
    run("fork_while_threads_write", database_url=migrated_url)
    assert stored(migrated_url)["child"] == 8 * 200


def test_a_fork_waits_for_another_threads_transaction_and_a_subprocess_does_not(migrated_url):
    run("fork_and_subprocess_during_a_transaction", database_url=migrated_url)
    assert stored(migrated_url) == {"child": 200}


def test_a_fork_waits_for_another_thread_to_finish_importing_a_module(tmp_path):
    database_url = f"sqlite:///{tmp_path}/kanjo.db"
    run("fork_during_a_late_import", python=sys.executable, database_url=database_url)
    assert stored(database_url) == {"thread": 300, "child": 300}


def test_a_child_that_exits_inside_the_rows_of_an_import_leaves_the_import_alone(migrated_url):
    # The child's exit takes its modules apart, as no warm process's does.
    run("fork_inside_the_rows", python=sys.executable, database_url=migrated_url)
    assert stored(migrated_url) == {"parent": 25_001, "child": 200}


def test_a_child_that_inherits_an_open_connection_replaces_it_or_refuses_sqlite(migrated_url):
    run("forks_that_cannot_close_the_connections", database_url=migrated_url)
    assert stored(migrated_url) == {"parent": 400} | ({} if "sqlite" in migrated_url else {"child": 400})


def test_children_hear_of_their_own_jobs_and_of_those_submitted_before_the_fork(site):
    run("pool_of_children_that_run_jobs", **site.settings)


def test_a_server_that_is_loaded_before_the_fork_hears_of_its_jobs(site):
    run("server_loaded_before_the_fork", **site.settings)


def test_an_embedded_child_and_its_parent_each_have_a_worker_that_ends_with_them(migrated_url):
    # Real children take seconds to start, and behave alike on either database.
    python = sys.executable if "sqlite" in migrated_url else warm.PYTHON
    with tempfile.TemporaryDirectory() as folder:
        settings = {"database_url": migrated_url, "concurrency": 1}
        printed = run("embedded_parent_and_children", {"TMPDIR": folder}, python, **settings)
        label, *family = printed.split()

        assert (label, len(family) > 2) == ("positive", True)
        for pid in family:
            with suppress(psutil.NoSuchProcess):
                eventually(partial(is_gone, psutil.Process(int(pid))))
        assert list(Path(folder).iterdir()) == []
