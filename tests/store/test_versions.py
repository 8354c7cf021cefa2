"""Versions share their rows: each costs what it changes, and all of them read as if they were copies."""

import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import kanjo
from kanjo_files import spool
from kanjo_files.reading import Intake, describe
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store import leftovers
from kanjo_schema.store.data import datasets
from kanjo_service import importing
from tests import warm
from tests.store.versions import Row, shown


@pytest.fixture
def client(migrated_url):
    with kanjo.connect(migrated_url) as k:
        yield k


def rows(*numbers, label="a"):
    return [{"id": f"r{n}", "text": f"text {n}", "label": label} for n in numbers]


def size(k, table):
    return k.sql(f"SELECT count(*) AS n FROM {table}")[0]["n"]


def repeats_of(report):
    return report["duplicates"], report["conflicts"], report["repeated_ids"]


def test_an_update_replaces_rows_in_place_and_stores_only_what_differs(client):
    first = client.add_dataset("d", [row | {"shop": 1, "day": 2} for row in rows(*range(100))])
    snapshot = [{"day": 2, "shop": 1} | row for row in rows(*range(101), label="A")]
    snapshot[3]["label"], snapshot[4]["text"], snapshot[5]["shop"] = "b", "other words", True
    second = client.add_dataset("d", snapshot[::-1], update=True)
    expected = [
        Row(row["id"], row["text"], row["label"].lower(), {"shop": row["shop"], "day": 2}) for row in snapshot
    ]
    assert shown(client, second) == expected
    assert [row.text for row in shown(client, first)] == [f"text {n}" for n in range(100)]
    assert (size(client, "document_records"), size(client, "document_edits")) == (101, 3)
    assert describe(second.report)[-1] == "Added 1 row, replaced 3 and left 97 unchanged."
    assert repeats_of(second.report) == (0, 0, 0)


def test_an_update_without_a_label_column_keeps_the_labels_of_the_texts_that_it_leaves(client):
    client.add_dataset("d", rows(0, 1))
    given = [{"id": "r0", "text": "text 0", "shop": 1}, {"id": "r1", "text": "other words", "shop": 1}]
    updated = client.add_dataset("d", given, update=True)
    assert [row.label for row in shown(client, updated)] == ["a", None]
    assert (updated.label_counts, updated.labelled_rows) == ({"a": 1}, 1)
    assert describe(updated.report)[-1].startswith("Kept the stored label on 1 row")
    blanked = client.add_dataset("d", rows(0, label=None), update=True)
    assert [row.label for row in shown(client, blanked)] == [None, None]


def test_an_update_that_cannot_tell_which_row_is_meant_stores_nothing(client):
    stored = client.add_dataset("d", rows(0, 1, 2, 1))
    for given, cause in [
        (["no id"], "these have none. Name its column with --id"),
        (rows(5, 0, 7, 0), 'The id "r0" is on both .* 2 and .* 4'),
        (rows(0, 1), '2 rows of d:1 have the id "r1", first at positions 1 and 3'),
    ]:
        with pytest.raises(kanjo.InputError, match=cause):
            client.add_dataset("d", given, update=True)
    assert (client.datasets(), size(client, "dataset_records"), size(client, "document_records")) == (
        [stored],
        1,
        4,
    )


def test_an_update_makes_a_dataset_that_does_not_exist_but_an_append_does_not(client):
    with pytest.raises(kanjo.NotFoundError, match='no dataset "d"'):
        client.add_dataset("d", rows(0), append=True)
    assert client.add_dataset("d", rows(0, 1), update=True).report["added"] == 2
    assert client.add_dataset("d", rows(1, 2), update=True).row_count == 3


def test_a_file_appended_twice_is_reported_against_the_stored_rows(client, tmp_path):
    path = tmp_path / "may.csv"
    path.write_text("id,text,label\nr1,fine,pos\nr2,dull,neg\n")
    client.add_dataset("d", kanjo.read(path))
    assert repeats_of(client.add_dataset("d", kanjo.read(path), append=True).report) == (2, 0, 2)
    path.write_text("id,text,label\nr3,new,pos\nr2,dull,pos\n")
    assert describe(client.add_dataset("d", kanjo.read(path), append=True).report)[-3:] == [
        "Kept 1 row whose text repeats an earlier one.",
        f"Different labels on 1 repeated text: see {path}, line 3 and d:2, position 1.",
        f"Kept 1 row whose id repeats an earlier one: see {path}, line 3 and d:2, position 1.",
    ]


def test_values_whose_indexed_hashes_are_equal_are_told_apart(client):
    values = [f"value {n}" for n in range(300_000)]
    halves = (hashes_of(values) >> 32).tolist()
    [(shared, _)] = Counter(halves).most_common(1)
    one, other = (value for value, half in zip(values, halves, strict=True) if half == shared)
    client.add_dataset("d", [{"id": one, "text": one, "label": "a"}])
    for mode in ("append", "update"):
        made = client.add_dataset("d", [{"id": other, "text": other, "label": "b"}], **{mode: True})
        assert (made.row_count, repeats_of(made.report)) == (2, (0, 0, 0))
        client.delete_dataset(str(made))


def test_an_update_that_is_overtaken_still_sets_every_row_that_it_was_given(client):
    client.add_dataset("d", rows(0, 1))
    given = rows(0) + rows(2, label="NEW")
    with importing.imported(client.service.database, "d", Intake(given), update=True) as slow:
        client.add_dataset("d", rows(0, 2, 3, label="new"), update=True)
        slow.commit()
    labels = [(row.id, row.label) for row in shown(client, client.dataset("d:3"))]
    assert labels == [("r0", "a"), ("r1", "a"), ("r2", "new"), ("r3", "new")]


def test_an_append_whose_dataset_is_deleted_meanwhile_is_refused(client):
    client.add_dataset("d", rows(0))
    with importing.imported(client.service.database, "d", Intake(rows(1)), append=True) as slow:
        client.delete_dataset("d")
        with pytest.raises(kanjo.NotFoundError, match="has been deleted"):
            slow.commit()
    assert not any(size(client, table.name) for table in leftovers.tables_of("dataset"))


def test_a_deleted_version_never_reads_the_rows_that_took_its_place(client):
    client.add_dataset("d", rows(0))
    deleted = client.add_dataset("d", rows(1), append=True)
    client.delete_dataset("d:2")
    client.add_dataset("d", rows(2), append=True)
    with pytest.raises(kanjo.NotFoundError, match="has been deleted"):
        datasets.read_columns(client.service.database, deleted, range(2), "text")


def test_a_text_goes_with_the_last_version_that_shows_it(client):
    client.add_dataset("d", rows(0))
    for text in ("private", "redacted"):
        newest = client.add_dataset("d", [{"id": "r1", "text": text}], update=True)
    client.delete_dataset("d:2")
    assert [row.text for row in shown(client, newest)] == ["text 0", "redacted"]
    assert client.sql("SELECT * FROM document_records WHERE text = 'private'") == []


APPENDING = """
import sys, kanjo
with kanjo.connect(sys.argv[1]) as k:
    print(flush=True)
    sys.stdin.read()
    k.add_dataset("d", [f"{sys.argv[2]} {n}" for n in range(50)], append=True)
"""


def test_eight_appends_at_once_from_threads_and_processes_all_succeed(client, migrated_url):
    client.add_dataset("d", ["first"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    others = [subprocess.Popen([warm.PYTHON, "-c", APPENDING, migrated_url, who], **pipes) for who in "pq"]
    for process in others:
        process.stdout.readline()
    together = Barrier(6, action=lambda: [process.stdin.close() for process in others])

    def texts(who):
        yield from (f"{who} {n}" for n in range(50))
        together.wait(60)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda who: client.add_dataset("d", texts(who), append=True), "abcdef"))
    for process in others:
        with process:
            assert process.wait() == 0
    assert [each.row_count for each in client.datasets()] == list(range(1, 402, 50))
    stored = [row.text for row in shown(client, client.dataset("d:9"))]
    assert sorted(stored) == sorted(["first", *(f"{who} {n}" for who in "abcdefpq" for n in range(50))])


def test_versions_can_be_deleted_while_others_are_added(client):
    client.add_dataset("d", rows(0))

    def add_and_delete(who):
        for n in range(1, 9):
            made = client.add_dataset("d", rows(0, 10 * who + n, label=f"by {who}"), update=True)
            stored = shown(client, made)
            assert (stored[0].label, stored[-1].id) == (f"by {who}", f"r{10 * who + n}")
            assert Counter(row.label for row in stored) == made.label_counts
            client.delete_dataset(str(made))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_and_delete, range(4)))
    assert (size(client, "document_records"), size(client, "document_edits")) == (1, 0)


def test_rows_that_outgrow_the_spools_memory_come_back_from_its_file(client, monkeypatch):
    monkeypatch.setattr(spool, "_BYTES_IN_MEMORY", 1_000)
    client.add_dataset("d", rows(*range(0, 45_000, 2)))
    made = client.add_dataset("d", rows(*range(45_000), label="b"), update=True)
    assert [row.id for row in shown(client, made)] == [
        f"r{n}" for odd in (0, 1) for n in range(odd, 45_000, 2)
    ]
    assert (made.label_counts, made.report["replaced"]) == ({"b": 45_000}, 22_500)


def test_a_prediction_finds_its_document_by_index(client):
    client.add_dataset("d", rows(*range(20_000)))
    made = client.add_dataset("d", rows(*range(0, 20_000, 4), label="b"), update=True)
    query = "SELECT d.* FROM predictions JOIN documents d USING (dataset_id, position) WHERE job_id = 1"
    if client.service.database.sqlite:
        plan = [row["detail"] for row in client.sql(f"EXPLAIN QUERY PLAN {query}")]
        # These tell which jobs an unfinished delete hides. The second is read only during one.
        scans = {step.split()[1] for step in plan if step.startswith("SCAN")}
        assert scans <= {"deletions", "model_records"}, plan
        assert sum("dataset_id=? AND position=?" in step for step in plan) == 2
    else:
        query = f"SELECT * FROM documents WHERE dataset_id = {made.id} AND position = 7"
        plan = "\n".join(row["QUERY PLAN"] for row in client.sql(f"EXPLAIN {query}"))
        assert ("document_records_pk" in plan, "document_edits_pk" in plan) == (True, True)
