"""A Python whose SQLite is too old, or was built with other defaults."""

import sqlite3

import pytest

import kanjo
from kanjo_schema.store.admin import sqlite_files


class WithoutJson(sqlite3.Connection):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.set_authorizer(lambda _action, _table, function, *_: sqlite3.SQLITE_DENY * (function == "json"))


def test_an_old_sqlite_is_refused_before_anything_is_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(kanjo.InputError, match=r"needs SQLite 3\.35 .* has 3\.34\.1\. Use a Python that"):
        kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db")
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) == 0


def test_so_is_one_without_json_functions(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "connect", WithoutJson)
    with pytest.raises(kanjo.InputError, match="with its JSON functions"):
        kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db")


class WithoutSecureDelete(sqlite3.Connection):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.execute("PRAGMA secure_delete = OFF")


def test_a_deleted_text_is_overwritten_in_a_file_too_large_to_rewrite(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3.dbapi2, "connect", WithoutSecureDelete)
    monkeypatch.setattr(sqlite_files, "REWRITTEN_BYTES", 1)
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db") as k:
        k.add_dataset("diary", ["a long entry " * 1_000 + "zqxsecret"])
        k.delete_dataset("diary")
    assert not any(b"zqxsecret" in file.read_bytes() for file in tmp_path.iterdir())
