"""A large delete takes many transactions, looks like one, and is finished by a worker if its process dies."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import update

import kanjo_migrations
from kanjo_files.reading import Intake
from kanjo_schema.clock import now
from kanjo_schema.store.admin import deletion, removal, sqlite_files
from kanjo_schema.store.data import pruning
from kanjo_schema.tables import metadata
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.deletions import deletions
from kanjo_worker.running import eviction
from tests.deleting import traces
from tests.deleting.by_hand import BAD, GOOD, reviews

MARKER = "zqxsecret"
on_sqlite = pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)


class DeathError(Exception):
    pass


@pytest.fixture
def die(monkeypatch):
    """Call it with a delete, to run only its first transaction. Each transaction takes one job."""
    monkeypatch.setattr(removal, "JOBS_AT_ONCE", 1)
    monkeypatch.setattr(removal, "TRANSACTION_SECONDS", 0)

    def raising(*_, **__):
        raise DeathError

    def dying(delete):
        with monkeypatch.context() as patch:
            patch.setattr(removal, "finish", raising)
            with pytest.raises(DeathError):
                delete()

    return dying


def counts(k, relations):
    columns = (f"(SELECT count(*) FROM {name}) AS {name}" for name in relations)
    return k.sql(f"SELECT {', '.join(columns)}")[0]


def shown(k):
    views = set(kanjo_migrations.views(k.service.database.engine.dialect.name)) - {"weights"}
    return counts(k, views)


def stored(k):
    """The rows that a delete may take. A timer adds to `counters`, at no moment that a test can know."""
    return sum(counts(k, set(metadata.tables) - {"deletions", "leftovers", "counters"}).values())


def sweep(k):
    with k.service.database.write() as connection:
        connection.execute(update(deletions).values(lease_until=now(-1.0)))
    removal.finish_abandoned(k.service.database)


def test_readers_see_the_whole_of_each_delete_at_once_and_a_worker_finishes_it(idle, slot, die):
    k = idle
    for name in "abc":
        slot.trained(name)
    k.add_dataset("d", reviews())
    k.add_dataset("d", reviews(5, "s"), append=True)
    for _ in range(3):
        slot(k.predict("a", [GOOD]))
        slot(k.evaluate("b", "d"))
        slot(k.predict("c", [BAD], explain=True))
    for name in "abc":
        k.classify(name, [{"id": "x", "text": GOOD}])
        k.audit(name, 2)
        k.feedback(name, {"x": "bad"})
    slot(k.monitor("c"))
    # Left to its timer, this write could hold SQLite's lock for longer than a wipe waits.
    k.service.live.meter.flush()

    for delete, changed in (
        (lambda: k.delete_model("a"), {"models", "jobs", "predictions", "served"}),
        (lambda: k.delete_dataset("d:2"), {"datasets", "documents", "jobs", "fold_metrics"}),
        (lambda: k.delete_feedback("c"), {"feedback", "audits", "audit_rows", "monitoring"}),
        (lambda: k.delete_served(older_than_days=0), {"served"}),
        (lambda: k.delete_jobs(older_than_days=0), {"jobs", "predictions", "explanations"}),
    ):
        before = shown(k)
        die(delete)
        at_once, rows = shown(k), stored(k)
        assert all(at_once[view] < before[view] for view in changed)
        removal.finish_abandoned(k.service.database)
        assert stored(k) == rows, "a deleter that may be alive is left to its work"
        sweep(k)
        assert stored(k) < rows
        assert shown(k) == at_once
        assert not k.sql("SELECT 1 FROM deletions UNION ALL SELECT 1 FROM leftovers")
    assert [job.kind for job in k.jobs()] == ["train", "train"]
    assert len(k.sql("SELECT id FROM model_records")) == 2


def test_an_append_after_an_unfinished_delete_shows_nothing_of_the_deleted_version(idle, die, monkeypatch):
    k = idle
    k.add_dataset("d", reviews(4))
    k.add_dataset("d", [{"id": id, "text": MARKER, "label": "good"} for id in ("r1", "new")], update=True)
    die(lambda: k.delete_dataset("d:2"))
    # As if the delete had come while the append was reading its rows.
    monkeypatch.setattr(pruning, "catch_up", lambda *_: None)
    made = k.add_dataset("d", reviews(2, "s"), append=True)
    sweep(k)
    rows = k.sql("SELECT text FROM documents WHERE dataset_id = ? ORDER BY position", [made.id])
    assert [row["text"] for row in rows] == [row["text"] for row in reviews(4) + reviews(2, "s")]


@on_sqlite
def test_a_replaced_row_keeps_no_cell_once_no_version_shows_it(idle):
    idle.add_dataset("d", [{"id": "a", "title": MARKER, "body": "b"}], text=["title", "body"])
    idle.add_dataset("d", [{"id": "a", "title": "t", "body": "b"}], text=["title", "body"], update=True)
    idle.delete_dataset("d:1")
    assert (traces.in_tables(idle, MARKER), traces.in_files(idle, MARKER)) == (set(), [])


def test_a_failed_import_goes_with_its_datasets_last_version(idle, slot):
    k, twice = idle, [{"id": "a", "text": MARKER}] * 2
    k.add_dataset("d", reviews())
    k.add_dataset("d", reviews())
    failed = [
        slot(k.submit({"kind": "add_dataset", "name": name, "rows": twice, "update": True})) for name in "de"
    ]
    k.delete_dataset("d:1")
    assert [job.state for job in k.jobs()] == ["failed", "failed"]
    k.delete_dataset("d")
    assert k.delete_dataset("e") == [f"job {failed[1].id}"]
    assert (traces.in_tables(k, MARKER), traces.in_files(k, MARKER)) == (set(), [])


def test_an_input_goes_with_its_last_job_and_a_dataset_of_the_same_kind_of_name_stays(idle, slot):
    k = idle
    slot.trained()
    stored_input, _, orphan = (k.service.add_input(name, Intake([MARKER])) for name in "aab")
    k.add_dataset("user-input", [GOOD])
    first, *_ = (
        slot(k.predict("m", dataset=name)) for name in (*[str(stored_input)] * 2, "a-input:2", "user-input")
    )
    k.delete_job(first.id)
    assert len(k.datasets()) == 5

    k.delete_jobs(older_than_days=0)
    deletion.delete_orphaned_inputs(k.service.database)
    assert [each.name for each in k.datasets()] == [orphan.name, "m-rows", "user-input"]
    with k.service.database.write() as connection:
        connection.execute(update(datasets).values(created_at=now(-4000.0)))
    deletion.delete_orphaned_inputs(k.service.database)
    assert [each.name for each in k.datasets()] == ["m-rows", "user-input"]
    assert (traces.in_tables(k, MARKER), traces.in_files(k, MARKER)) == (set(), [])


def leave_traces(k):
    """As a delete by an earlier release does, or one on a build of SQLite that does not overwrite."""
    k.add_dataset("d", [{"id": n, "text": f"{MARKER} " * 100} for n in range(50)])
    with k.service.database.write() as connection:
        connection.exec_driver_sql("PRAGMA secure_delete = OFF")
        connection.exec_driver_sql("DELETE FROM document_records")
    assert traces.in_files(k, MARKER)


@on_sqlite
def test_a_large_file_is_said_to_keep_traces_until_it_is_compacted(idle, monkeypatch):
    monkeypatch.setattr(sqlite_files, "REWRITTEN_BYTES", 1000)
    leave_traces(idle)
    assert "kanjo db compact" in idle.forget("a").remarks[-1]
    assert traces.in_files(idle, MARKER)
    sqlite_files.compact(idle.service.database)
    assert not traces.in_files(idle, MARKER)


@on_sqlite
def test_a_worker_wipes_the_files_once_a_long_query_has_ended(idle, monkeypatch):
    monkeypatch.setattr(sqlite_files, "_WAIT_MILLISECONDS", 1)
    idle.add_dataset("d", [{"id": "a", "text": MARKER}])
    with closing(sqlite3.connect(idle.service.database.url.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM documents")
        assert idle.forget("a").still_in_file
        assert traces.in_files(idle, MARKER)
    sweep(idle)
    assert not traces.in_files(idle, MARKER)


@on_sqlite
def test_jobs_that_are_deleted_one_by_one_leave_the_wiping_of_a_larger_file_to_a_worker(
    idle, slot, monkeypatch
):
    monkeypatch.setattr(deletion, "_WIPED_FOR_ONE_JOB_BYTES", 1000)
    slot.trained()
    idle.delete_job(slot(idle.predict("m", [MARKER])).id)
    assert (traces.in_tables(idle, MARKER), bool(traces.in_files(idle, MARKER))) == (set(), True)
    sweep(idle)
    assert not traces.in_files(idle, MARKER)


@on_sqlite
def test_a_slot_lets_go_of_a_dataset_that_has_lost_a_row(idle, slot):
    slot.trained()
    slot(idle.predict("m", [GOOD]))
    eviction.drop_erased(idle.service.database, slot.cache)
    both = slot.cache.nbytes
    idle.forget("r1")
    eviction.drop_erased(idle.service.database, slot.cache)
    assert 0 < slot.cache.nbytes < both
    idle.delete_model("m")
    eviction.drop_erased(idle.service.database, slot.cache)
    assert slot.cache.nbytes == 0


@pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)
def test_a_retried_retraining_is_not_judged_on_other_rows_once_its_holdout_is_deleted(idle, slot):
    slot.trained()
    idle.add_dataset("holdout", reviews(4, "h"))
    cancelled = idle.retrain("m", if_better="holdout")
    cancelled.cancel()
    idle.delete_dataset("holdout")
    again = slot(cancelled.retry())
    assert (again.state, '"holdout" has been deleted' in str(again.error)) == ("failed", True)
