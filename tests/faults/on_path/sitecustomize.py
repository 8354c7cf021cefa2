"""Python runs this in every process of a test's worker. It stops parts at the gates of `tests.faults.gates`.

A gate stands just before a part's commit, when its work is done and most of its rows are written.
"""

import ctypes
import os
import signal
import sys
import time
from contextlib import suppress
from functools import wraps
from inspect import unwrap
from pathlib import Path

FOLDER = Path(os.environ["TEST_GATES"])


def wait_at(gate, mode, claim):
    from kanjo_engine import execution

    arrival = FOLDER / f"{claim.job_id}-{claim.number}-{claim.claims}-{os.getpid()}-{execution.threads()}.at"
    arrival.touch()
    if mode == "kill the slot":
        os.kill(os.getpid(), signal.SIGKILL)
    if mode == "kill the worker":
        os.killpg(0, signal.SIGKILL)
    if mode == "raise":
        raise ValueError(f"cannot handle {claim.spec}")
    if mode == "run out of memory":
        bytearray(2**60)
    if mode == "hold the GIL":
        ctypes.PyDLL(None).sleep(600)
    while gate.exists() and arrival.exists():
        if mode == "wait with checkpoints":
            execution.checkpoint(0.5)
        time.sleep(0.01)


def closed_gate(claims):
    """The first of the claims that has a closed gate, with that gate and its mode."""
    for claim in claims:
        ids = [text.get("id") for text in claim.spec.get("texts", ()) if isinstance(text, dict)]
        for gate in (FOLDER / name for name in [claim.spec.get("name", claim.step), *filter(None, ids[:1])]):
            with suppress(OSError):
                return claim, gate, gate.read_text()
    return None


def gated(finish):
    @wraps(finish)
    def gated_finish(database, claims, conclude, planned):
        if not (closed := closed_gate(claims)):
            return finish(database, claims, conclude, planned)
        claim, gate, mode = closed

        def conclude_late(connection, job_ids):
            wait_at(gate, mode, claim)
            return conclude(connection, job_ids)

        ending = "committed"
        try:
            if mode == "wait in the commit":
                return finish(database, claims, conclude_late, planned)
            wait_at(gate, mode, claim)
            return finish(database, claims, conclude, planned)
        except BaseException as error:
            ending = type(error).__name__
            raise
        finally:
            # A link takes no byte of a full disk, and nobody can find it half written.
            (FOLDER / f"{claim.job_id}-{claim.number}-{claim.claims}.left").symlink_to(ending)

    return gated_finish


def install():
    if "kanjo_worker.runner" in sys.modules:
        parts = sys.modules["kanjo_schema.store.queue.parts"]
        parts.finish = gated(unwrap(parts.finish))


os.register_at_fork(after_in_child=install)
