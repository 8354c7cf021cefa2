"""A worker that is told to stop just as it starts a slot stops cleanly."""

from tests.processes import Command

STOP_IN_THE_SECOND_START = """
import os, signal
from multiprocessing import forkserver

connect, starts = forkserver.connect_to_new_process, []

def connect_and_be_stopped(descriptors):
    starts.append(connect(descriptors))
    if len(starts) == 2:
        os.kill(os.getpid(), signal.SIGTERM)
    return starts[-1]

forkserver.connect_to_new_process = connect_and_be_stopped
"""


def test_no_slot_is_left_half_started(tmp_path, redis_server):
    (tmp_path / "sitecustomize.py").write_text(STOP_IN_THE_SECOND_START)
    kanjo = Command(tmp_path, redis_url=redis_server.new_url())
    kanjo.environment["PYTHONPATH"] = str(tmp_path)
    log = kanjo("worker", timeout=200).stderr
    assert "is stopping" in log
    assert "Traceback" not in log
