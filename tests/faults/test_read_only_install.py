"""Caches, where the install cannot be written, there is no home, or a folder is open to others."""

import errno
import os
import pwd
import runpy
import subprocess
import sys
import tempfile

import pytest

from kanjo_contracts.errors import UnavailableError
from kanjo_engine.models.encoders import sources
from kanjo_engine.text import kernel_cache, terms
from kanjo_engine.text.cache_folders import folders_for
from kanjo_worker.processes import fork_server
from tests.servers import program

SOURCE = """
from kanjo_engine.text.kernel import kernel

@kernel
def double(number):
    return 2 * number

def report():
    assert double(21) == 42
    return "loaded" if double.stats.cache_hits else "compiled"
"""
NOBODY = 65534


@pytest.fixture
def package(tmp_path, monkeypatch):
    """An installed package with one kernel, for a user with no home."""
    for folder in ("package", "tmp"):
        (tmp_path / folder).mkdir(0o755)
    (tmp_path / "package/doubling.py").write_text(SOURCE)
    for name in ("NUMBA_CACHE_DIR", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", os.devnull)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    monkeypatch.setattr(kernel_cache, "_folders_for", folders_for)
    return tmp_path / "package"


@pytest.fixture
def unwritable(package):
    """A file in the folder's place stops even root."""
    (package / "__pycache__").touch()
    return package


def start(package):
    """Define the kernel anew and call it, as another process would."""
    return runpy.run_path(str(package / "doubling.py"), run_name="builtins")["report"]()


def test_a_baked_cache_is_used_by_a_process_that_can_write_nowhere(package, tmp_path):
    assert start(package) == "compiled"
    for folder in (package / "__pycache__", package, tmp_path / "tmp"):
        folder.chmod(0o555)
    # Root writes whatever the modes say, unless it gives that right up.
    bound = [program("setpriv"), "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
    script = "import tempfile; tempfile.tempdir = '../tmp'; import doubling; print(doubling.report())"
    done = subprocess.run([*bound, sys.executable, "-c", script], cwd=package, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("loaded\n", "")


def test_without_a_home_kernels_are_kept_in_a_private_temporary_folder(unwritable, tmp_path):
    assert [start(unwritable), start(unwritable)] == ["compiled", "loaded"]
    assert [folder.stat().st_mode & 0o777 for folder in (tmp_path / "tmp").iterdir()] == [0o700]


def test_with_nowhere_to_write_kernels_are_compiled_each_time(unwritable, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", os.devnull)
    assert [start(unwritable), start(unwritable)] == ["compiled", "compiled"]


def test_a_baked_cache_is_still_read_when_the_operator_names_another(package, tmp_path, monkeypatch):
    start(package)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))
    assert start(package) == "loaded"
    assert folders_for(package).to_write.parent == tmp_path / "kernels"


@pytest.mark.parametrize("variable", ["NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"])
@pytest.mark.parametrize("mode", [0o777, 0o775])
def test_a_folder_that_others_can_replace_is_neither_read_nor_written(
    unwritable, tmp_path, monkeypatch, variable, mode
):
    monkeypatch.setenv(variable, str(named := tmp_path / "named"))
    assert named in folders_for(unwritable).to_write.parents
    named.chmod(mode)
    folders = folders_for(unwritable)
    assert not any(named in folder.parents for folder in folders.to_read)
    assert folders.to_write.parent == tmp_path / "tmp"


def test_a_temporary_folder_that_someone_else_made_first_is_not_used(unwritable, tmp_path):
    (tmp_path / "tmp").chmod(0o1777)
    folder = folders_for(unwritable).to_write
    assert folder.parent == tmp_path / "tmp"
    if os.geteuid() == 0:
        os.chown(folder, NOBODY, NOBODY)
    else:
        folder.chmod(0o1777)
    assert folders_for(unwritable) == ([unwritable / "__pycache__"], None)


def test_a_worker_with_no_temporary_folder_says_what_to_mount(monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.setattr(tempfile, "_candidate_tempdir_list", list)
    with pytest.raises(UnavailableError, match="tmpfs on /tmp, or set TMPDIR"):
        fork_server.start()


def test_the_stemmer_can_be_imported_under_a_user_id_with_no_account(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    terms._porter.__wrapped__()
    from nltk.downloader import Downloader

    assert Downloader().download_dir


def test_an_encoder_that_cannot_be_stored_names_the_setting_and_not_the_network(monkeypatch):
    def download(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(pytest.importorskip("huggingface_hub"), "snapshot_download", download)
    with pytest.raises(UnavailableError, match=r"Read-only file system\. Set HF_HOME"):
        sources._download("some/encoder", None)
