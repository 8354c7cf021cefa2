"""Suspects and corrections."""

import pytest

import kanjo
from tests.decisions.samples import held_back, reviews


def documents(k, dataset):
    columns = "position, external_id, text, label, metadata"
    return k.sql(
        f"SELECT {columns} FROM documents WHERE dataset_id = {k.dataset(dataset).id} ORDER BY position"
    )


def test_swapped_labels_are_the_top_suspects(k, name):
    rows = reviews(1_000, labels="abcd", clarity=0.9)
    truth = {row["id"]: row["label"] for row in rows[::20]}
    for row in rows[::20]:
        row["label"] = "bcda"["abcd".index(row["label"])]
    k.add_dataset(name, rows)
    with pytest.raises(kanjo.NotFoundError, match="Cross-validate it first"):
        k.suspects(name)
    k.cross_validate(name).result()
    suspects = k.suspects(name, top=50)
    assert [each.rank for each in suspects] == list(range(1, 51))
    assert sum(truth.get(each.id) == each.suggested for each in suspects) >= 45
    assert all({"id": s.id, "text": s.text, "label": s.label} == rows[s.position] for s in suspects)


def test_a_correction_changes_those_labels_and_nothing_else(k, name):
    labels = ["Good", "0", "Good", None]
    k.add_dataset(name, [{"text": f"note {n}", "label": label, "shop": n} for n, label in enumerate(labels)])
    before = documents(k, name)
    result = k.correct(name, {0: 0, "1": None, 2: "Good", 3: " ｇｏｏｄ"}).result()
    assert (result.version, result.corrected, result.label_counts) == (2, 3, {"Good": 2, "0": 1})
    after = [row | {"label": label} for row, label in zip(before, ["0", None, "Good", "Good"], strict=True)]
    assert (documents(k, f"{name}:1"), documents(k, name)) == (before, after)


def test_a_doubtful_correction_stores_nothing(embedded, name):
    k = embedded
    k.add_dataset(name, reviews(10))
    k.add_dataset(name, [{"id": "r0-1", "text": "another", "label": "good"}], append=True)
    for dataset, labels, cause in [
        (name, {"r0-0": "bad", "nobody": "bad"}, 'no row with the id "nobody"'),
        (name, {"r0-0": "godo"}, 'no label "godo"'),
        (name, {"r0-0": "[good, bad]"}, r"several labels \(good, bad\)"),
        (name, {"r0-1": "bad"}, "positions 1 and 10"),
        (f"{name}:1", {"r0-0": "bad"}, "its changes would be lost"),
    ]:
        with pytest.raises(kanjo.JobFailedError, match=cause):
            k.correct(dataset, labels).result()
    assert k.correct(name, {10: "mixed"}, by="position", new_labels=True).result().version == 3
    assert documents(k, name)[10]["label"] == "mixed"


def test_several_labels_never_become_a_new_label_of_a_dataset(embedded, name):
    k = embedded
    k.add_dataset(name, reviews(10))
    with pytest.raises(kanjo.JobFailedError, match="several labels"):
        k.correct(name, {"r0-0": "good;bad"}, new_labels=True).result()
    with pytest.raises(kanjo.JobFailedError, match="several labels"):
        k.correct(name, {"r0-0": ["good", "bad"]}, new_labels=True).result()
    with pytest.raises(kanjo.InputError, match="row 1: this row has several labels"):
        k.add_dataset(name, [{"text": "so-so", "label": "good, bad"}], append=True)
    corrected = k.correct(name, {"r0-0": ["bad"], "r0-1": "['good']"}, new_labels=True).result()
    assert (corrected.version, set(corrected.label_counts)) == (2, {"good", "bad"})


def test_a_correction_does_not_undo_rows_added_meanwhile(k, name):
    k.add_dataset(name, reviews(10))
    release = held_back(k, kind="correct", dataset=name, labels={"r0-0": None})
    k.add_dataset(name, reviews(5, seed=1), append=True)
    assert release().wait().state == "failed"
    assert k.dataset(name).row_count == 15
