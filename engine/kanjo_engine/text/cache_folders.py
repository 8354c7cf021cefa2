"""Where compiled kernels are kept. They are pickled code, so no other user may be able to change them."""

import hashlib
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Folders(NamedTuple):
    to_read: list[Path]
    to_write: Path | None


def folders_for(package: Path) -> Folders:
    """For the kernels of one folder of source files. With none to write to, each process compiles its own."""
    # Python runs the bytecode in this folder, so whoever can write there can change kanjo in any case.
    beside_the_source = package / "__pycache__"
    name = f"kanjo-{package.name}-{hashlib.sha256(os.fsencode(package)).hexdigest()[:16]}"
    to_read = [beside_the_source]
    for folder, mode in _candidates(beside_the_source, name):
        with suppress(OSError):
            _create(folder, mode)
            if folder != beside_the_source:
                folder = folder.resolve()
                if not _is_safe(folder):
                    continue
                to_read.append(folder)
            tempfile.TemporaryFile(dir=folder).close()
            return Folders(to_read, folder)
    return Folders(to_read, None)


def _candidates(beside_the_source: Path, name: str) -> Iterator[tuple[Path, int]]:
    """Each folder, with the mode to create it in. Other users may read the first two, as in an image."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen, name), 0o755
    yield beside_the_source, 0o755
    with suppress(RuntimeError):
        yield Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "numba", name), 0o700
    with suppress(FileNotFoundError):
        yield Path(tempfile.gettempdir(), f"{name}-{os.geteuid()}"), 0o700


def _create(folder: Path, mode: int) -> None:
    """Missing parents get the mode too, which `mkdir(parents=True)` would leave to the umask."""
    for missing in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        missing.mkdir(mode, exist_ok=True)


def _is_safe(folder: Path) -> bool:
    """Whether only this user, root and kanjo's owner can add to the folder, or put another in its place."""
    owners = {os.geteuid(), 0, Path(__file__).stat().st_uid}
    for each in (folder, *folder.parents):
        status = each.lstat()
        # In a sticky folder such as /tmp, others can add entries but cannot replace ours.
        is_sticky_parent = each != folder and status.st_mode & stat.S_ISVTX
        is_open = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH) and not is_sticky_parent
        if is_open or status.st_uid not in owners:
            return False
    return True
