"""Import kanjo once, and fork for each `WarmPopen` that connects. It ends when its standard input does.

Given arguments for pytest, it imports those tests instead. Its forks are then the processes that run them.
"""

import atexit
import fcntl
import gc
import json
import os
import runpy
import select
import signal
import socket
import sys
import tempfile
import threading
import traceback
from contextlib import redirect_stdout, suppress
from importlib import import_module
from io import StringIO
from itertools import pairwise
from multiprocessing import util
from pathlib import Path
from types import ModuleType

from tests import warm

MODULES = (
    "alembic.command",
    "chardet",
    "fakeredis",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "kanjo",
    "kanjo_cli.main",
    "kanjo_server.serving",
    "kanjo_worker.processes.supervisor",
    "kanjo_worker.processes.preload",
)
MAX_DESCRIPTOR = 4096
FIRST_ENVIRONMENT = dict(os.environ)


def main():
    listener = socket.socket(fileno=int(sys.argv[1]))
    del sys.path[0]
    gc.disable()
    import_tests(sys.argv[2:]) if sys.argv[2:] else import_kanjo()

    signal.signal(signal.SIGCHLD, lambda *_: reap())
    while listener in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as connection:
            if not os.fork():
                exit_after(watch, connection, listener)


def import_tests(arguments):
    """A file that cannot be imported is left for the forks to report."""
    import pytest

    with redirect_stdout(StringIO()):
        pytest.main(["--collect-only", "-qq", "-n0", "-pno:cacheprovider", *arguments])
    assert threading.active_count() == 1, "A test file starts a thread when it is imported."
    gc.collect()
    gc.freeze()
    gc.enable()


def import_kanjo():
    import_the_stemmer()
    for module in MODULES:
        import_module(module)


def import_the_stemmer():
    """Without NLTK's optional libraries, which take ten times as long and which no stemmer uses."""
    optional = ("scipy", "sklearn")
    sys.modules.update(dict.fromkeys(optional))
    import_module("nltk.stem.porter")
    for name in optional:
        del sys.modules[name]


def reap():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def watch(connection, listener):
    """Be the new process's parent, and report how it ends."""
    address = listener.getsockname()
    listener.close()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _, received, _, _ = socket.recv_fds(connection, 1, 16)
    request = json.loads(connection.makefile("rb").readline())

    def note_of(pid):
        """What `warm.children` looks for."""
        return Path(address).with_name(f"{request.get('caller')}.{pid}")

    if not (pid := os.fork()):
        if request["own_group"]:
            os.setpgid(0, 0)
        note_of(os.getpid()).touch()
        connection.sendall(os.getpid().to_bytes(warm.NUMBER_BYTES))
        connection.close()
        take_descriptors(dict(zip(request["descriptors"], received, strict=True)))
        exit_after(run, request["argv"], request["environment"], request["folder"], address)
    for descriptor in received:
        os.close(descriptor)
    _, status = os.waitpid(pid, 0)
    note_of(pid).unlink(missing_ok=True)
    # The caller may have ended by now, and then nobody needs to be told.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    connection.sendall(status.to_bytes(warm.NUMBER_BYTES))


def take_descriptors(sources):
    """Give each its wanted number, and close all others."""
    clear = max(*sources, *sources.values()) + 1
    copies = {number: fcntl.fcntl(source, fcntl.F_DUPFD, clear) for number, source in sources.items()}
    for number, copy in copies.items():
        os.dup2(copy, number)
    keep_only(sources)


def keep_only(descriptors):
    kept = sorted({0, 1, 2, *descriptors, MAX_DESCRIPTOR})
    for low, high in pairwise(kept):
        os.closerange(low + 1, high)


def run(argv, environment, folder, address):
    os.chdir(folder)
    set_by_imports = dict(os.environ.items() - FIRST_ENVIRONMENT.items())
    os.environ.clear()
    os.environ.update(environment | set_by_imports)
    tempfile.tempdir = None
    warm.WarmPopen.use(lambda: address)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    util.spawnv_passfds = forking_the_fork_server(util.spawnv_passfds)
    for hook in warm.python_path(environment)[0][:1]:
        sys.path.insert(0, hook)
        sys.modules.pop("sitecustomize", None)
        import_module("sitecustomize")
    try:
        run_as_python(argv)
    finally:
        threading._shutdown()
        atexit._run_exitfuncs()


def run_as_python(argv, safe_path=False):
    match argv:
        case ["-P" | "-u" as option, *rest]:
            run_as_python(rest, safe_path or option == "-P")
        case ["-c", code, *arguments]:
            sys.argv, sys.path[:0] = ["-c", *arguments], [] if safe_path else [""]
            sys.modules["__main__"] = module = ModuleType("__main__")
            exec(code, vars(module))
        case ["-m", module, *arguments]:
            sys.argv, sys.path[:0] = [module, *arguments], [] if safe_path else [str(Path.cwd())]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case [script, *_]:
            sys.argv, sys.path[:0] = argv, [] if safe_path else [str(Path(script).absolute().parent)]
            runpy.run_path(script, run_name="__main__")


def forking_the_fork_server(spawn):
    """A worker's first fork server is warm too. Later the worker has threads, and cannot fork safely."""

    def start(python, arguments, descriptors):
        if "forkserver" not in arguments[-1] or threading.active_count() > 1:
            return spawn(python, arguments, descriptors)
        if not (pid := os.fork()):
            keep_only(descriptors)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            exit_after(exec, arguments[-1], {})
        return pid

    return start


def exit_after(function, *arguments):
    """End as Python would, but without taking every module apart."""
    status = 1
    try:
        function(*arguments)
        status = 0
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        else:
            status = stop.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        try:
            sys.stdout.flush()
        finally:
            os._exit(status)


if __name__ == "__main__":
    exit_after(main)
