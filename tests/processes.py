"""kanjo's own commands, run as a user runs them."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from tests.waiting import eventually
from tests.warm import KANJO

EXAMPLES = Path(__file__).parent.parent / "examples"


def environment(**settings):
    """This process's environment, with these kanjo settings and no others."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KANJO_")}
    return inherited | {f"KANJO_{name.upper()}": str(value) for name, value in settings.items() if value}


def is_gone(process):
    """A container's first process may never reap an orphan, so a zombie counts as gone.

    But a process shows as one as soon as its main thread has ended, while the others still hold its sockets.
    """
    try:
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
    except psutil.NoSuchProcess:
        return True


class Command:
    """Call it with arguments to run `kanjo` in a folder, under some settings."""

    def __init__(self, folder, **settings):
        self.folder = folder
        self.environment = environment(**settings)
        self.started = []

    def __call__(self, *arguments, check=True, **options):
        command = [KANJO, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True, **options
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def start(self, *arguments):
        """Start the command in a process group of its own, as a shell does."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [KANJO, *map(str, arguments)]
        # Tests that run in a shell's background ignore Ctrl-C, and the command would inherit that.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, process_group=0, **pipes
            )
        finally:
            signal.signal(signal.SIGINT, inherited)
        self.started.append(process)
        return process

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json").stdout)

    def refusal(self, *arguments):
        """The one line with which the command fails."""
        done = self(*arguments, check=False)
        assert (done.returncode != 0, done.stdout) == (True, ""), done
        (line,) = done.stderr.splitlines()
        return line


class WorkerProcess:
    """`kanjo worker`, in a process group of its own. Leaving the `with` block stops it."""

    def __init__(self, *arguments, command=(KANJO, "worker"), variables=None, **settings):
        self._log = tempfile.NamedTemporaryFile(prefix="kanjo-worker-")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=environment(**settings) | (variables or {}),
            stderr=self._log,
            process_group=0,
        )

    def __enter__(self):
        return self.ready()

    def __exit__(self, *_):
        self.stop()
        self._log.close()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    @property
    def family(self):
        """The supervisor, its fork server and its slots."""
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    def ready(self):
        eventually(lambda: "is ready" in self.log or self.process.poll() is not None, 180)
        assert self.process.poll() is None, self.log
        return self

    def signal_all(self, number):
        """Signal the worker and its slots at once, as a container's death or freeze would."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, number)

    def stop(self):
        self.signal_all(signal.SIGCONT)
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.signal_all(signal.SIGKILL)
        return self.process.wait()
