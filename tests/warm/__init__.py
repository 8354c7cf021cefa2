"""Start kanjo's processes by forking a Python that has already imported kanjo.

Imports are nearly all that a start costs. While `starts()` is active, `subprocess` leaves the `kanjo`
command, `python -m kanjo_...` and `PYTHON` to `tests.warm.server`. Each is still a process of its own, with
its own folder, environment, streams, signals and exit status. But it finds kanjo imported, it ends without
taking its modules apart, and it is no child of its caller, so only `children` finds it. A test that cares
about any of that uses the fixture `cold_start`.
"""

import inspect
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from subprocess import Popen as ColdPopen

import psutil

KANJO = str(Path(sys.executable).with_name("kanjo"))
# Another spelling of `sys.executable`, by which a test says that its program may start warm.
PYTHON = "/./".join(os.path.split(sys.executable))
NUMBER_BYTES = 4
SHARED_SERVER = "TEST_WARM_SERVER"
SECOND_SERVER = "TEST_SECOND_WARM_SERVER"


def python_path(environment):
    """The folders on it that hold a `sitecustomize.py`, which a fork can run too, and the other folders."""
    folders = [folder for folder in environment.get("PYTHONPATH", "").split(os.pathsep) if folder]
    hooks = [folder for folder in folders if Path(folder, "sitecustomize.py").exists()]
    return hooks, [folder for folder in folders if folder not in hooks]


def read_at_start(environment):
    """What a fork cannot change."""
    fixed = {name: value for name, value in environment.items() if name.startswith(("PYTHON", "NUMBA"))}
    return fixed | {"PYTHONPATH": python_path(environment)[1]}


def warm_argv(command, environment):
    """The arguments that the command gives to Python, if it may start warm."""
    match [*map(os.fspath, command)] if isinstance(command, list | tuple) else None:
        case [program, *arguments] if program == PYTHON:
            return arguments
        case [sys.executable, "-m", module, *arguments] | [sys.executable, "-P", "-m", module, *arguments]:
            return ["-P", "-m", module, *arguments] if module.startswith("kanjo_") else None
        case [program, *arguments] if shutil.which(program, path=environment.get("PATH")) == KANJO:
            return [KANJO, *arguments]
    return None


class WarmPopen(ColdPopen):
    """It starts any other program, and anything that a fork cannot imitate, as `Popen` does."""

    server_environment = server_address = _connection = None

    @classmethod
    def use(cls, server_address):
        """Take the place of `Popen`, with a server that has this process's environment."""
        cls.server_environment, cls.server_address = read_at_start(os.environ), staticmethod(server_address)
        subprocess.Popen = cls

    def _execute_child(self, *positional):
        given = inspect.signature(super()._execute_child).bind(*positional).arguments
        if given["shell"] or given["preexec_fn"] or not (request := self._request(given)):
            return super()._execute_child(*positional)
        streams = enumerate(given[name] for name in ("p2cread", "c2pwrite", "errwrite"))
        descriptors = {number: number if end == -1 else end for number, end in streams}
        descriptors |= {number: number for number in given["pass_fds"]}

        self._connection = socket.socket(socket.AF_UNIX)
        self._connection.connect(self.server_address())
        socket.send_fds(self._connection, [b"\0"], list(descriptors.values()))
        self._connection.sendall(json.dumps(request | {"descriptors": list(descriptors)}).encode() + b"\n")
        self.pid, self._child_created = self._receive(), True
        ends = ("p2cread", "p2cwrite", "c2pread", "c2pwrite", "errread", "errwrite")
        return self._close_pipe_fds(*(given[name] for name in ends))

    def _request(self, given):
        environment = {name: os.fspath(value) for name, value in (given["env"] or os.environ).items()}
        argv = warm_argv(given["args"], environment)
        if not argv or read_at_start(environment) != self.server_environment:
            return None
        return {
            "argv": argv,
            "caller": os.getpid(),
            "environment": environment,
            "folder": str(Path(given["cwd"] or "").absolute()),
            "own_group": given["start_new_session"] or given["process_group"] == 0,
        }

    def _receive(self, flags=0):
        number = self._connection.recv(NUMBER_BYTES, flags)
        assert number, "the warm server has died"
        return int.from_bytes(number)

    def _try_wait(self, wait_flags):
        if not self._connection:
            return super()._try_wait(wait_flags)
        try:
            # A fork of the caller may ask too, so the status stays in the socket.
            status = self._receive(socket.MSG_PEEK | (socket.MSG_DONTWAIT if wait_flags else 0))
        except BlockingIOError:
            return 0, 0
        self._connection.close()
        return self.pid, status

    def _internal_poll(self, **options):
        if not self._connection:
            return super()._internal_poll(**options)
        with suppress(subprocess.TimeoutExpired):
            self._wait(0)
        return self.returncode


def children(pid):
    """The living processes that this one has started, warm or cold."""
    found = psutil.Process(pid).children()
    if subprocess.Popen is WarmPopen:
        for note in Path(WarmPopen.server_address()).parent.glob(f"{pid}.*"):
            with suppress(psutil.NoSuchProcess):
                found.append(psutil.Process(int(note.suffix[1:])))
    return found


def descendants(pid):
    return [each for child in children(pid) for each in (child, *child.children(recursive=True))]


@contextmanager
def server(environment, *pytest_arguments):
    """The address of a new server. Those who connect wait until it has loaded."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        with socket.create_server(f"{folder}/warm", family=socket.AF_UNIX) as listener:
            process = ColdPopen(
                [sys.executable, "-m", "tests.warm.server", str(listener.fileno()), *pytest_arguments],
                cwd=Path(__file__).parents[2],
                env=environment | {"OPENBLAS_NUM_THREADS": "1"},
                stdin=subprocess.PIPE,
                pass_fds=[listener.fileno()],
            )
        with process:
            yield f"{folder}/warm"


@contextmanager
def starts():
    """Unless a server is shared with this process, one starts when it is first needed."""
    environment = dict(os.environ)
    with ExitStack() as stack:

        @cache
        def server_address():
            return environment.get(SHARED_SERVER) or stack.enter_context(server(environment))

        WarmPopen.use(server_address)
        stack.callback(setattr, subprocess, "Popen", ColdPopen)
        yield


@contextmanager
def shared_servers():
    """The servers of all the processes that start from now on."""
    with starts():
        # In a fresh clone, the first compiles the kernels while all others wait.
        subprocess.run([KANJO, "--help"], stdout=subprocess.DEVNULL, check=True)
        with server(os.environ) as second:
            os.environ |= {SHARED_SERVER: WarmPopen.server_address(), SECOND_SERVER: second}
            yield


@contextmanager
def another_hash_seed():
    """The forks of one server share a hash seed. A process that starts meanwhile has a different one."""
    second, first = os.environ.get(SECOND_SERVER), WarmPopen.server_address
    WarmPopen.server_address = staticmethod(lambda: second)
    try:
        with nullcontext() if second else cold_starts():
            yield
    finally:
        WarmPopen.server_address = staticmethod(first)


@contextmanager
def cold_starts():
    before, subprocess.Popen = subprocess.Popen, ColdPopen
    try:
        yield
    finally:
        subprocess.Popen = before
