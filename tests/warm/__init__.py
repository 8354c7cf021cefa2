"""Start kanjo's processes by forking a Python that has already imported kanjo.

Imports are nearly all that a start costs. While `starts()` is active, `subprocess` leaves the `kanjo` command
and `python -m kanjo_...` to `tests.warm.server`. Each is still a process of its own, with its own folder,
environment, streams, signals and exit status. But it is no child of its caller, and it finds kanjo imported.
A test that cares about either uses the fixture `cold_start`.
"""

import inspect
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from subprocess import Popen as ColdPopen

KANJO = str(Path(sys.executable).with_name("kanjo"))
NUMBER_BYTES = 4
SHARED_SERVER = "TEST_WARM_SERVER"


def python_path(environment):
    """The folders on it that hold a `sitecustomize.py`, which a fork can run too, and the other folders."""
    folders = [folder for folder in environment.get("PYTHONPATH", "").split(os.pathsep) if folder]
    hooks = [folder for folder in folders if Path(folder, "sitecustomize.py").exists()]
    return hooks, [folder for folder in folders if folder not in hooks]


def read_at_start(environment):
    """What a fork cannot change."""
    fixed = {name: value for name, value in environment.items() if name.startswith(("PYTHON", "NUMBA"))}
    return fixed | {"PYTHONPATH": python_path(environment)[1]}


def kanjos_argv(command, environment):
    """The script or module of kanjo's that the command runs, if any, and its arguments."""
    match [*map(os.fspath, command)] if isinstance(command, list | tuple) else None:
        case [sys.executable, "-m", module, *arguments] | [sys.executable, "-P", "-m", module, *arguments]:
            return [module, *arguments] if module.startswith("kanjo_") else None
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
        argv = kanjos_argv(given["args"], environment)
        if not argv or read_at_start(environment) != self.server_environment:
            return None
        return {
            "argv": argv,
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


@contextmanager
def starts():
    """Unless a server is shared with this process, one starts when it is first needed."""
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with ExitStack() as stack:

        @cache
        def server_address():
            if SHARED_SERVER in environment:
                return environment[SHARED_SERVER]
            address = f"{stack.enter_context(tempfile.TemporaryDirectory(dir='/tmp'))}/warm"
            with socket.create_server(address, family=socket.AF_UNIX) as listener:
                command = [sys.executable, "-m", "tests.warm.server", str(listener.fileno())]
                options = {"cwd": Path(__file__).parents[2], "env": environment, "stdin": subprocess.PIPE}
                stack.enter_context(ColdPopen(command, pass_fds=[listener.fileno()], **options))
            return address

        WarmPopen.use(server_address)
        stack.callback(setattr, subprocess, "Popen", ColdPopen)
        yield


@contextmanager
def shared_server():
    """One server for the processes that start from now on. In a fresh clone, it compiles the kernels."""
    with starts():
        subprocess.run([KANJO, "--help"], stdout=subprocess.DEVNULL, check=True)
        os.environ[SHARED_SERVER] = WarmPopen.server_address()
        yield


@contextmanager
def cold_starts():
    before, subprocess.Popen = subprocess.Popen, ColdPopen
    try:
        yield
    finally:
        subprocess.Popen = before
