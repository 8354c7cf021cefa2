"""Make a real worker's parts slow or deadly from outside. The other half is `on_path/sitecustomize.py`."""

import os
from pathlib import Path
from typing import NamedTuple

from tests.servers import eventually


class Arrival(NamedTuple):
    """An attempt that has come to a gate."""

    path: Path
    job_id: int
    part: int
    attempt: int
    pid: int
    threads: int

    def let_through(self):
        self.path.unlink()

    def has_left(self):
        """Whether it has since tried to commit, or has stopped at a checkpoint."""
        return self._left.is_symlink()

    def ending(self):
        """Wait until it has left. Returns "committed", or the name of the error that it left with."""
        eventually(self.has_left)
        return str(self._left.readlink())

    @property
    def _left(self):
        return self.path.with_name(f"{self.job_id}-{self.part}-{self.attempt}.left")


class Gates:
    def __init__(self, folder):
        self._folder = Path(folder, "gates")
        self._folder.mkdir()
        paths = str(Path(__file__).with_name("on_path")), os.environ.get("PYTHONPATH")
        self.variables = {"TEST_GATES": str(self._folder), "PYTHONPATH": os.pathsep.join(filter(None, paths))}

    def close(self, gate, mode="wait"):
        """Stop the jobs that have this `name` or, of those without one, the parts of this step.

        A prediction also stops at the gate that the id of its first text names, and its batch with it.
        """
        (self._folder / "new").write_text(mode)
        (self._folder / "new").rename(self._folder / gate)

    def open(self):
        for path in self._folder.iterdir():
            if path.suffix not in (".at", ".left"):
                path.unlink()

    def arrivals(self, job_id, count=1, attempt=1):
        """Wait until so many of a job's parts have come to a gate."""

        return eventually(lambda: len(found := self._at(f"{job_id}-*-{attempt}-*-*")) >= count and found, 120)

    def waiting(self, job_id):
        return self._at(f"{job_id}-*")

    def let_others_through(self, job_id):
        """Returns how many of this job's parts wait."""
        for arrival in self._at("*"):
            if arrival.job_id != job_id:
                arrival.let_through()
        return len(self.waiting(job_id))

    def _at(self, pattern):
        paths = sorted(self._folder.glob(f"{pattern}.at"))
        return [Arrival(path, *map(int, path.stem.split("-"))) for path in paths]
