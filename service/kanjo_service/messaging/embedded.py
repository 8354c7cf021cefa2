"""Embedded mode: the worker as a child process, with fakeredis on a socket that only this user can reach."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

from kanjo_contracts.errors import UnavailableError

_STOP_SECONDS = 5
# A socket's path is limited to about 100 bytes, and this one also has to fit in a URL.
_USABLE_FOLDER = re.compile(r"[\w/.-]{1,52}", re.ASCII)


class EmbeddedWorker:
    """It ends when it is closed or collected, or when this process ends in any way."""

    def __init__(self, environment: dict[str, str], *, lasting: bool) -> None:
        self._lasting = lasting
        usable = _USABLE_FOLDER.fullmatch(tempfile.gettempdir())
        self._folder = tempfile.mkdtemp(prefix="kanjo-", dir=None if usable else "/tmp")
        path = Path(self._folder, "redis")
        self.redis_url = f"unix://{path}"
        # The socket listens from the start, so an early message waits there until the child is ready.
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.bind(str(path))
        self._socket.listen(128)
        self._environment = environment | {"KANJO_REDIS_URL": self.redis_url, "TMPDIR": self._folder}
        self._children: list[subprocess.Popen[bytes]] = []
        self.close = weakref.finalize(self, _stop, os.getpid(), self._children, self._socket, self._folder)
        self._spawn()

    def restart_if_killed(self) -> None:
        """A worker that failed by itself is not restarted, since it would only fail again."""
        code = self._children[-1].poll()
        if code is not None and code >= 0:
            raise UnavailableError(
                f"The embedded worker stopped with code {code}. Its error is printed above."
            )
        if code is not None:
            _terminate(self._children.pop())
            self._spawn()

    def make_lasting(self) -> None:
        """Any byte on its input tells the worker to run schedules and follows too."""
        self._lasting = True
        # One that has been killed is told when it is restarted.
        if pipe := self._children[-1].stdin:
            with suppress(BrokenPipeError):
                os.write(pipe.fileno(), b"\n")

    def detach(self) -> None:
        """In a forked child, leave the worker to the parent. It runs for as long as its input is open."""
        self._socket.close()
        for child in self._children:
            if child.stdin:
                child.stdin.close()
            # This tells Popen that the process is no child of ours, so it does not warn of it.
            child.poll()

    def _spawn(self) -> None:
        descriptor = self._socket.fileno()
        command = [sys.executable, "-P", "-m", "kanjo_worker", self._folder, str(descriptor)]
        # A session of its own keeps Ctrl-C from reaching it before the client has dealt with that.
        child = subprocess.Popen(
            command,
            env=os.environ | self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[descriptor],
            start_new_session=True,
        )
        self._children.append(child)
        if self._lasting:
            self.make_lasting()


def _stop(owner: int, children: list[subprocess.Popen[bytes]], listener: socket.socket, folder: str) -> None:
    # A fork of the user's program inherits this finaliser, but the worker is not its to stop.
    if os.getpid() == owner:
        for child in children:
            _terminate(child)
        listener.close()
        shutil.rmtree(folder, ignore_errors=True)


def _terminate(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.communicate(timeout=_STOP_SECONDS)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
