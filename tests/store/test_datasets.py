"""Datasets are immutable, versioned, and stored whole or not at all."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kanjo
from kanjo_schema.store import leftovers
from kanjo_schema.store.data import datasets


@pytest.fixture
def client(migrated_url):
    with kanjo.connect(migrated_url) as k:
        yield k


def stored(client, dataset, columns="text, label"):
    rows = client.sql(f"SELECT {columns} FROM documents WHERE dataset_id = {dataset.id} ORDER BY position")
    return [tuple(row.values()) for row in rows]


def labelled(*labels):
    return [{"text": f"text {n}", "label": label} for n, label in enumerate(labels)]


TEXTS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), min_size=1).map(
    lambda text: f"a{text}z"
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(TEXTS, min_size=1, max_size=8))
def test_any_text_comes_back_as_it_went_in(client, texts):
    texts = [*texts, "\\N", "a\\tb\tc\nd", "'); DROP TABLE documents; --", "%s :name ?"]
    dataset = client.add_dataset("any", [{"text": text, "note": text} for text in texts])
    rows = stored(client, dataset, "text, metadata")
    assert [text for text, _ in rows] == texts
    assert [json.loads(note) if isinstance(note, str) else note for _, note in rows] == [
        {"note": text} for text in texts
    ]


def test_a_name_means_its_newest_version_and_older_ones_stay(client):
    first = client.add_dataset("レビュー", labelled("a", "b"))
    second = client.add_dataset("レビュー", labelled("c"))
    assert (client.dataset("レビュー"), client.dataset("レビュー:1")) == (second, first)
    assert stored(client, first) == [("text 0", "a"), ("text 1", "b")]
    with pytest.raises(kanjo.NotFoundError, match="Choose one of: レビュー:2, レビュー:1"):
        client.dataset("レビュー:3")


def test_a_sample_reaches_the_end_of_a_sorted_dataset(client):
    dataset = client.add_dataset("sorted", ["English"] * 30 + ["日本語"] * 70)
    assert datasets.sample_texts(client.service.database, dataset, 10) == ["English"] * 3 + ["日本語"] * 7


def test_ids_and_versions_are_never_reused(client):
    first = client.add_dataset("reviews", labelled("a"))
    client.delete_dataset("reviews")
    second = client.add_dataset("reviews", labelled("a"))
    assert (second.id > first.id, second.version) == (True, 2)


def test_an_import_is_hidden_while_it_runs_and_leaves_nothing_if_it_fails(client):
    seen = []

    def rows():
        yield from ({"text": "fine", "label": "a"} for _ in range(45_000))
        seen.extend(
            client.sql(f"SELECT count(*) AS n FROM {name}")[0]["n"]
            for name in ("document_records", "documents", "datasets")
        )
        raise RuntimeError("the export broke off")

    with pytest.raises(RuntimeError, match="broke off"):
        client.add_dataset("reviews", rows())
    assert (seen[0] > 0, seen[1:]) == (True, [0, 0])
    leftovers.purge(client.service.database)
    assert client.sql("SELECT * FROM document_records") == client.sql("SELECT * FROM dataset_records") == []


def test_labels_that_differ_in_case_or_width_are_stored_under_the_commonest_spelling(client):
    dataset = client.add_dataset("reviews", labelled("POS", "pos", "ｐｏｓ", "pos", "007"))
    assert [label for _, label in stored(client, dataset)] == ["pos", "pos", "pos", "pos", "007"]
    assert dataset.label_counts == {"pos": 4, "007": 1}


def test_appending_makes_a_new_version_that_keeps_the_earlier_spellings(client):
    first = client.add_dataset("reviews", labelled("pos", "neg"))
    second = client.add_dataset("reviews", labelled("POS", "POS", "Pos", "spam"), append=True)
    assert [label for _, label in stored(client, second)] == ["pos", "neg", "pos", "pos", "pos", "spam"]
    assert (second.version, second.label_counts) == (2, {"pos": 4, "neg": 1, "spam": 1})
    assert len(stored(client, first)) == 2


@pytest.mark.parametrize("name", ["", "a:1", "a@live", "a/b", " a", "a\0", "a\n", "x" * 101])
def test_a_name_that_could_not_be_addressed_is_refused(embedded, name):
    with pytest.raises(kanjo.InputError, match="cannot be a name"):
        embedded.add_dataset(name, labelled("a"))
