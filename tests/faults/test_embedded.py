import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

import kanjo
from tests import warm
from tests.faults.gates import Gates
from tests.processes import EXAMPLES, Command, is_gone
from tests.servers import eventually

# Ctrl-C reaches a process group, which only a real child can inherit.
with_real_children = pytest.mark.usefixtures("cold_start")


@pytest.fixture
def k(tmp_path):
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db", workers=1) as client:
        client.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        yield client


@pytest.fixture
def gates(tmp_path):
    return Gates(tmp_path)


@pytest.fixture
def temporary():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def command(tmp_path, gates, temporary):
    command = Command(tmp_path, concurrency=1)
    command.environment |= gates.variables | {"TMPDIR": str(temporary)}
    yield command
    for process in command.started:
        process.kill()


def start_training(command, gates):
    gates.close("held", "hold the GIL")
    client = command.start("train", "reviews", "--name", "held")
    gates.arrivals(1)
    return client, warm.descendants(client.pid)


@with_real_children
def test_ctrl_c_cancels_the_job_and_leaves_no_process_and_no_folder(k, command, gates, temporary):
    client, family = start_training(command, gates)
    assert [path.stat().st_mode & 0o777 for path in temporary.iterdir()] == [0o700]
    os.killpg(client.pid, signal.SIGINT)
    _, stderr = client.communicate(timeout=60)

    assert (client.returncode, stderr.splitlines()[-1]) == (130, "Cancelled job 1.")
    eventually(lambda: all(map(is_gone, family)))
    assert (k.job(1).state, list(temporary.iterdir())) == ("cancelled", [])


@with_real_children
def test_ctrl_c_while_the_worker_is_still_loading_is_as_quiet(k, command, gates, temporary):
    gates.close("reviews")
    client = command.start("train", "reviews", "--name", "reviews")
    family = eventually(lambda: len(found := psutil.Process(client.pid).children(True)) > 1 and found)
    os.killpg(client.pid, signal.SIGINT)
    _, stderr = client.communicate(timeout=60)

    assert "Traceback" not in stderr
    eventually(lambda: all(map(is_gone, family)))
    assert list(temporary.iterdir()) == []
    assert k.jobs(state="running") == []


def test_ctrl_c_ends_a_command_even_if_it_lands_in_a_finaliser():
    program = """if True:
        import signal, time, weakref
        from kanjo_cli import main

        def wait(*_, **__):
            weakref.finalize(set(), signal.raise_signal, signal.SIGINT)
            time.sleep(30)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        main.app_for = lambda _: wait
        main.main()
    """
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, "Exception ignored" in ended.stderr) == (-signal.SIGINT, False)


def test_a_killed_client_leaves_nothing_behind_and_the_next_resumes_its_job(k, command, gates, temporary):
    client, family = start_training(command, gates)
    client.kill()
    client.communicate(timeout=60)

    eventually(lambda: all(map(is_gone, family)))
    assert (k.job(1).state, list(temporary.iterdir()), k.status().workers) == ("queued", [], [])
    assert (k.job(1).result(120).version, k.job(1).record.attempts) == (1, 1)


def test_a_worker_that_is_stopped_under_its_client_is_replaced(k, command, gates):
    client, family = start_training(command, gates)
    gates.open()
    family[0].terminate()
    _, stderr = client.communicate(timeout=120)

    assert client.returncode == 0, stderr
    assert [row["outcome"] for row in k.sql("SELECT * FROM attempts ORDER BY attempt")] == [
        "handed back",
        "done",
    ]


def test_two_commands_share_one_new_sqlite_file(command, gates, tmp_path):
    deep = tmp_path / ("a folder too deep for a socket " * 4)
    deep.mkdir()
    command.environment["TMPDIR"] = str(deep)
    gates.close("cross_validate.score_fold")
    clients = [command.start("run", EXAMPLES / "reviews_en.csv", "--json") for _ in range(2)]
    eventually(lambda: len(list(tmp_path.glob("gates/*.at"))) == 2, 120)
    gates.open()
    outputs = [client.communicate(timeout=120) for client in clients]

    assert [client.returncode for client in clients] == [0, 0], outputs
    assert all(json.loads(stdout) for stdout, _ in outputs)
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db") as k:
        assert [(job.state, job.attempts) for job in k.jobs()] == [("succeeded", 1)] * 4
        assert sorted(model.version for model in k.models()) == [1, 2]
        folds = k.sql("SELECT count(*) AS jobs FROM fold_metrics GROUP BY fold, accuracy, log_loss")
        assert folds == [{"jobs": 2}] * 5
