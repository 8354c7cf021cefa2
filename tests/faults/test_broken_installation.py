"""A worker whose slots cannot start says so and stops."""

from tests.processes import EXAMPLES, Command

BREAK_EVERY_FORK = """
import os, sys
os.register_at_fork(after_in_child=lambda: sys.modules.update({"kanjo_worker.running.cache": None}))
"""


def test_a_command_fails_rather_than_waiting_for_ever(cold_start, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(BREAK_EVERY_FORK)
    kanjo = Command(tmp_path)
    kanjo.environment["PYTHONPATH"] = str(tmp_path)
    done = kanjo("run", EXAMPLES / "reviews_en.csv", check=False, timeout=200)
    assert done.returncode == 1
    assert "The worker's processes keep crashing" in done.stderr
    assert done.stderr.splitlines()[-1].startswith("The embedded worker stopped")
