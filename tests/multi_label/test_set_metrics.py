"""Metrics, folds and comparisons of sets of labels, against scikit-learn and against their definitions."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from kanjo_contracts.label_sets import cell_of
from kanjo_engine.decisions import Decisions
from kanjo_engine.evaluation.folds import Folds
from kanjo_engine.evaluation.paired import by_micro_f1, paired, verdict
from kanjo_engine.task import Labels, MultiLabel, Scores, Tally
from kanjo_engine.task.ranking import Ranking
from tests.multi_label.samples import labels_of, matrix, tagged


def decided(probabilities, thresholds, known=None, min_probability=None):
    task = MultiLabel(tuple("abcdefghijklmnop"[: len(thresholds)]), thresholds=tuple(thresholds))
    scores = Scores(
        task.labels, probabilities, np.ones(len(probabilities), np.bool_) if known is None else known
    )
    return Decisions(task, scores, task.answer(scores, task.cutoffs({}, None), min_probability))


@st.composite
def scored(draw, most_labels=7):
    rows, width = draw(st.integers(4, 60)), draw(st.integers(2, most_labels))
    random = np.random.default_rng(draw(st.integers(0, 1000)))
    probabilities = random.beta(0.5, 1, (rows, width)).clip(1e-6, 1 - 1e-6).round(8)
    truth = random.random((rows, width)) < probabilities
    truth[0], truth[1] = True, False
    return decided(probabilities, random.uniform(0.02, 0.9, width), random.random(rows) < 0.9), truth


def tally(decisions, truth):
    cells = [cell_of(np.array(decisions.task.labels)[row].tolist()) for row in truth]
    return decisions.task.tally(decisions.scores, decisions.given, cells)


@given(scored())
def test_pooled_metrics_equal_scikit_learns(case):
    decisions, truth = case
    halves = np.array_split(np.arange(len(truth)), 2)
    parts = [json.dumps(tally(decisions.take(rows), truth[rows]).to_json(len(truth))) for rows in halves]
    ours = Tally.from_json(json.loads(parts[0])) + Tally.from_json(json.loads(parts[1]))
    answers, probabilities = (
        matrix(decisions.label_sets, decisions.task.labels),
        decisions.scores.probabilities,
    )
    assert ours.micro_f1 == pytest.approx(metrics.f1_score(truth, answers, average="micro"))
    assert ours.macro_f1 == pytest.approx(metrics.f1_score(truth, answers, average="macro"))
    assert ours.log_loss == pytest.approx(metrics.log_loss(truth.ravel(), probabilities.ravel()))
    of_sets, ranked = (
        ours.set_metrics(),
        np.take_along_axis(truth, (-probabilities).argsort(1, kind="stable"), 1),
    )
    assert of_sets["exact_match"] == pytest.approx(metrics.accuracy_score(truth, answers))
    assert of_sets["micro_recall"] == pytest.approx(metrics.recall_score(truth, answers, average="micro"))
    for rank in (1, 3, 5):
        assert of_sets[f"precision_at_{rank}"] == pytest.approx(ranked[:, :rank].sum() / rank / len(truth))
    expected = {
        "precision": metrics.precision_score(truth, answers, average=None, zero_division=0),
        "recall": metrics.recall_score(truth, answers, average=None),
        "average_precision": metrics.average_precision_score(truth, probabilities, average=None),
        "roc_auc": metrics.roc_auc_score(truth, probabilities, average=None),
    }
    for name, values in expected.items():
        assert [row[name] or 0 for row in ours.class_metrics()] == pytest.approx(values), name


@given(scored(), st.sampled_from([0, 1, 30, 75]))
def test_a_labels_curve_is_what_each_threshold_would_give(case, step):
    decisions, truth = case
    passing = (decisions.scores.probabilities >= step / 100) & decisions.scores.known[:, None]
    points = tally(decisions, truth).threshold_curve()[step::101]
    assert [point["given"] for point in points] == passing.sum(axis=0).tolist()
    assert [point["recall"] for point in points] == pytest.approx((passing & truth).sum(0) / truth.sum(0))
    assert points[0]["coverage"] == pytest.approx(passing.any(axis=1).mean())


def test_a_missed_label_is_paired_with_what_was_given_instead():
    decisions = decided(np.array([[0.9, 0.1, 0.9], [0.9, 0.1, 0.1]]), [0.5] * 3)
    cells = tally(decisions, np.array([[True, True, False], [True, True, False]])).confusion()
    assert [tuple(cell.values()) for cell in cells] == [("a", "a", 2), ("b", None, 1), ("b", "c", 1)]


@given(scored(most_labels=16))
def test_the_probabilities_are_the_ten_likeliest_and_as_many_more_as_hold_every_label_given(case):
    decisions, _ = case
    every = decisions.probabilities(every_label=True)
    for labels, some, whole in zip(decisions.label_sets, decisions.probabilities(), every, strict=True):
        depth = max([10, *(list(whole).index(label) + 1 for label in labels)])
        assert list(some.items())[:depth] == list(whole.items())[:depth]


def test_none_of_the_labels_is_an_answer_and_withholding_them_is_not():
    probabilities = np.array([[0.1, 0.1], [0.6, 0.7], [0.6, 0.95], [0.99, 0.99]])
    decisions = decided(probabilities, [0.5, 0.5], np.array([True, True, True, False]), min_probability=0.9)
    assert decisions.label_sets == [[], [], ["b"], []]
    assert decisions.answers()["reason"] == [None, "low_probability", None, "unfamiliar"]
    assert decisions.answers()["probability"] == [0.1, 0.7, 0.95, 0.99]


def test_rankings_that_are_coarsened_twice_keep_their_areas():
    random = np.random.default_rng(0)
    probabilities = random.beta(0.5, 2, (8000, 2))
    truth = random.random(probabilities.shape) < probabilities
    parts = [Ranking.of(probabilities[n::4], *truth[n::4].nonzero()).within(900) for n in range(4)]
    precision, area = Ranking.pooled(parts).within(900).areas()
    assert precision == pytest.approx(
        metrics.average_precision_score(truth, probabilities, average=None), abs=0.01
    )
    assert area == pytest.approx(metrics.roc_auc_score(truth, probabilities, average=None), abs=0.01)


@given(st.integers(0, 100), st.integers(2, 6))
def test_folds_have_an_even_share_of_each_label_and_keep_groups_whole(seed, count):
    rows = tagged(240, seed, tags=tuple("abcdefghijkl"))
    groups = np.where(np.arange(240) < 30, np.arange(240) // 3 * 3, np.arange(240))
    labels = Labels.of(labels_of(rows).strings, groups, multi_label=True)
    assigned = Folds.stratified(labels, count, seed).assigned
    truth = matrix([row["labels"] for row in rows], labels.names)
    filled = np.array([truth[assigned == fold].sum(axis=0) for fold in range(count)])
    # Dealt at random, the folds' counts of a label differ by about seven.
    assert np.ptp(filled, axis=0).mean() < 1.6
    assert np.ptp(np.bincount(assigned)) <= 3
    assert (assigned == assigned[groups]).all()


def compared(truth, own, rival, texts=None):
    sums = [(own.sum(1) - rival.sum(1)).tolist(), ((own & truth).sum(1) - (rival & truth).sum(1)).tolist()]
    changes = [change for change in zip(texts or range(len(truth)), *sums, strict=True) if any(change[1:])]
    counts = [int(each.sum()) for each in (truth, own, own & truth, rival, rival & truth)]
    return by_micro_f1(paired(len(truth), 0, [], []), counts, changes)


def test_the_comparison_by_micro_f1_seldom_tells_equals_apart_and_finds_a_real_lead():
    random = np.random.default_rng(0)

    def trial(flips, rival_flips):
        truth = random.random((200, 5)) < 0.2
        own, rival = (truth ^ (random.random(truth.shape) < share) for share in (flips, rival_flips))
        pair = compared(truth, own, rival)
        assert pair.micro_f1 == pytest.approx(2 * (truth & own).sum() / (truth.sum() + own.sum()))
        return verdict(pair)

    assert 0.02 < [trial(0.1, 0.1) for _ in range(600)].count("better") / 600 < 0.075
    assert [trial(0.05, 0.1) for _ in range(50)].count("better") >= 48


def test_one_text_is_one_piece_of_evidence_however_often_it_is_repeated():
    truth = np.ones((50, 2), np.bool_)
    assert verdict(compared(truth, truth, ~truth, texts=["same"] * 50)) == "unclear"
    assert verdict(compared(truth, truth, ~truth)) == "better"
