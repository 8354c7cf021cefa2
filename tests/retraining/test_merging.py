"""Merging feedback, against what a reader of the stored version sees."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kanjo
from kanjo_schema.store.data import datasets, series
from kanjo_schema.store.drafts import drafting
from kanjo_worker.retraining.merging import Merge
from kanjo_worker.retraining.sides import Lesson

TEXTS, IDS = st.sampled_from(["a", "bb", "ccc", "dd", "e", "ff"]), st.sampled_from(["1", "2", "3", "4"])
LABELS = st.sampled_from(["x", "y"])
ROWS = st.lists(st.fixed_dictionaries({"id": IDS, "text": TEXTS, "label": LABELS}), min_size=1, max_size=4)
LESSONS = st.lists(
    st.tuples(TEXTS, st.tuples(LABELS) | st.just(()), IDS).map(lambda fields: Lesson(*fields)), max_size=7
)
NUMBERS = count()


@pytest.fixture(scope="module")
def k(tmp_path_factory):
    with kanjo.connect(f"sqlite:///{tmp_path_factory.mktemp('merging')}/kanjo.db") as client:
        yield client


@settings(max_examples=30)
@given(ROWS, LESSONS)
def test_a_merge_reads_as_it_is_stored_keeps_each_row_and_last_word_and_never_repeats(k, rows, lessons):
    database, before = k.service.database, k.add_dataset(f"merged{next(NUMBERS)}", rows)

    def merge(dataset, some):
        with database.read() as connection:
            return Merge(connection, dataset, some)

    def read(dataset):
        columns = datasets.read_columns(
            database, dataset, range(dataset.row_count), "text", "label", "external_id"
        )
        return columns, dataset.label_counts, dataset.labelled_rows, dataset.character_count

    merged = merge(before, lessons)
    with drafting(database, "dataset", before.name) as draft:
        series.follow_newest(draft, lambda *_: merge(before, merged.effective).change)
        draft.commit()
    after = k.dataset(before.name)
    assert read(after) == read(merged.amended("own"))
    assert merge(after, lessons).effective == []
    texts, labels, _ = read(after)[0]
    assert texts[: len(rows)] == [row["text"] for row in rows]
    for text, said in {each.text: each.labels for each in lessons}.items():
        assert {label for own, label in zip(texts, labels, strict=True) if own == text} - {None} == set(said)
