"""The fork server that starts the slots. It has loaded the kernels, and holds no thread or connection."""

import multiprocessing
import os
import tempfile
from multiprocessing import forkserver
from multiprocessing.context import ForkServerContext

from kanjo_contracts.errors import UnavailableError


def start() -> ForkServerContext:
    """Start it without waiting, so that it loads while the supervisor does."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        raise UnavailableError(
            "A worker needs a temporary folder for its sockets. Mount a tmpfs on /tmp, or set TMPDIR."
        ) from None
    # kanjo runs its own threads, within the worker's budget. The user's folder must not shadow a library.
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"}
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["kanjo_worker.processes.preload"])
    forkserver.ensure_running()
    return context
