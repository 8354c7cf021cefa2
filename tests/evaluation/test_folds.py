import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kanjo_contracts.errors import InputError
from kanjo_engine.evaluation.folds import Folds
from kanjo_engine.evaluation.groups import joined_by
from kanjo_engine.task import Labels


def grouped(names, *columns):
    groups = np.arange(len(names))
    for values in columns:
        groups = joined_by(groups, list(values))
    return Labels.of(names, groups)


def spread(folds, count):
    return np.ptp(np.bincount(folds, minlength=count))


@given(st.lists(st.sampled_from("abcde"), min_size=7, max_size=200).map(sorted), st.integers(2, 7))
def test_rows_sorted_by_label_are_dealt_evenly(names, count):
    labels = Labels.of(names)
    folds = Folds.stratified(labels, count, seed=0).assigned
    assert spread(folds, count) <= 1
    assert all(spread(folds[labels.codes == code], count) <= 1 for code in range(len(labels.names)))


VALUES = st.none() | st.integers(0, 30)


@given(st.lists(st.tuples(st.sampled_from("abc"), VALUES, VALUES), min_size=2), st.integers(2, 5))
def test_no_split_learns_from_a_row_that_shares_a_value_with_a_scored_one(rows, count):
    names, first, second = zip(*rows, strict=True)
    labels = grouped(names, first).regrouped(grouped(names, first, second).groups)
    try:
        folds = Folds.stratified(labels, count, 0)
        splits = [folds.split(fold) for fold in range(count)]
    except InputError:
        assume(False)
    for training, held_out in splits:
        assert len(held_out)
        for values in (first, second):
            assert {values[row] for row in training} & {values[row] for row in held_out} <= {None}


def test_groups_do_not_upset_the_balance():
    groups = ["same"] * 15 + [row // 2 for row in range(100)] + [None] * 85
    labels = grouped(["a"] * 65 + ["b"] * 100 + ["a"] * 35, groups)
    folds = Folds.stratified(labels, 5, seed=0).assigned
    assert np.bincount(folds * 2 + labels.codes).tolist() == [20] * 10


def test_the_seed_alone_decides():
    labels = Labels.of("ab" * 25)
    first, again, other = (Folds.stratified(labels, 5, seed).assigned.tolist() for seed in (1, 1, 2))
    assert first == again != other


def test_too_few_groups_are_refused():
    with pytest.raises(InputError, match="3 distinct texts, and there are 2"):
        Folds.stratified(grouped("xyxy", "aabb"), 3, seed=0)


@given(st.lists(st.tuples(st.integers(0, 12), VALUES), min_size=8, max_size=80), st.integers(2, 5))
def test_in_order_of_time_each_fold_is_later_than_all_that_its_model_learns_from(rows, count):
    times, values = np.array([time for time, _ in rows], float), [value for _, value in rows]
    groups = joined_by(np.arange(len(rows)), values)
    try:
        folds = Folds.by_time(times, Labels.of("a" * len(rows), groups), count)
        splits = [folds.split(fold) for fold in range(count)]
    except InputError:
        assume(False)
    for training, held_out in splits:
        assert times[training].max() < times[held_out].min()
        assert not set(groups[training]) & set(groups[held_out])


def test_taking_rows_drops_labels_that_no_longer_occur_and_keeps_groups():
    taken = grouped("cabc", "xyxy").take(np.array([0, 1, 3]))
    assert (taken.names, taken.codes.tolist()) == (("a", "c"), [1, 0, 1])
    assert taken.groups.tolist() == [0, 1, 1]
