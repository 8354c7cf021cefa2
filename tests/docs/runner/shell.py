"""One bash for all of a page's blocks."""

import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.warm import KANJO, WarmPopen

HERE = Path(__file__).parent


class Shell:
    def __init__(self, folder, scratch, environment):
        self._scratch, self.environment = scratch, environment
        command = [KANJO]
        if subprocess.Popen is WarmPopen:
            command = [sys.executable, "-IS", str(HERE / "warm_kanjo.py"), WarmPopen.server_address(), KANJO]
        (scratch / "kanjo").write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        (scratch / "kanjo").chmod(0o755)
        path = os.pathsep.join([str(scratch), str(Path(KANJO).parent), environment["PATH"]])
        self._bash = subprocess.Popen(
            ["bash"],
            cwd=folder,
            env=environment | {"PATH": path, "PAGE_SCRATCH": str(scratch)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        self.run((HERE / "prelude.sh").read_text())

    def run(self, script, *, may_fail=False):
        """Return what the script printed, or raise ChildProcessError with it. A failure ends the shell."""
        (self._scratch / "block.sh").write_text(script, "utf-8")
        source = 'source "$PAGE_SCRATCH/block.sh" </dev/null >"$PAGE_SCRATCH/printed" 2>&1'
        if may_fail:
            source = f"set +e; (set -e; {source})"
        report = 'status=$?; set -e; env -0 >"$PAGE_SCRATCH/environment"; echo $status'
        print(source, report, sep="\n", file=self._bash.stdin, flush=True)
        status = self._bash.stdout.readline().strip()
        printed = (self._scratch / "printed").read_text("utf-8", "replace")
        if status != "0":
            raise ChildProcessError(printed)
        variables = (self._scratch / "environment").read_text("utf-8").split("\0")[:-1]
        self.environment = dict(each.split("=", 1) for each in variables)
        return printed

    def close(self):
        """Stop the shell, and the servers and workers that it started."""
        with suppress(ProcessLookupError):
            os.killpg(self._bash.pid, signal.SIGTERM)
        self._bash.communicate()
