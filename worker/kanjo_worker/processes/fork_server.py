"""The fork server that starts the slots. It has loaded the kernels, and holds no thread or connection."""

import multiprocessing
import os
import re
import tempfile
from multiprocessing import forkserver
from multiprocessing.context import ForkServerContext

from kanjo_contracts.errors import UnavailableError

# These are meant for an app's own Celery. They override settings, and some are read at import.
_CELERYS_VARIABLES = re.compile(
    r"(CELERY|KOMBU)_.*|C_(BENCH.*|IMPDEBUG|REMDEBUG|STRICT_APP|WARN_APP)|FORKED_BY_MULTIPROCESSING|MP_LOG"
)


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
    for name in list(filter(_CELERYS_VARIABLES.fullmatch, os.environ)):
        del os.environ[name]
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["kanjo_worker.processes.preload"])
    forkserver.ensure_running()
    return context
