"""What `few-shot` makes of names and rows, on made-up vectors whose truth is known."""

import numpy as np
import pytest

from kanjo_contracts.label_names import wordings
from kanjo_contracts.label_sets import cell_of
from kanjo_engine.task import Labels

pytest.importorskip("scipy")

from kanjo_engine.models.encoders.head import logits_of
from kanjo_engine.models.encoders.learner import Learner
from kanjo_engine.models.encoders.vectors import unit

WIDTH, NAMES = 48, "abcd"


def topics(shares, rows=800, seed=0):
    """Rows around a centre for each label, and names that point only roughly at those."""
    rng = np.random.default_rng(seed)
    centres, codes = rng.normal(size=(len(shares), WIDTH)), rng.choice(len(shares), rows, p=shares)
    vectors = centres[codes] + 1.3 * rng.normal(size=(rows, WIDTH))
    return unit(vectors), codes, unit(centres + 2.2 * rng.normal(size=centres.shape))


def learnt(vectors, codes, names, labelled=(), unlabelled=None):
    rows = np.array(labelled, np.intp)
    labels = Labels.of([NAMES[code] for code in codes[rows]]).among(NAMES[: len(names)])
    others = np.delete(vectors, rows, axis=0)[:unlabelled]
    every = np.arange(len(rows))
    return logits_of(Learner(names, others, vectors[rows], labels, every).head(every, "none"), vectors)


def accuracy(logits, codes):
    return np.mean(logits.argmax(axis=1) == codes)


@pytest.mark.parametrize("shares", [[0.25] * 4, [0.7, 0.15, 0.1, 0.05], [0.85, 0.15]])
def test_unlabelled_topics_improve_on_the_nearest_name_however_uneven_they_are(shares):
    runs = [topics(shares, seed=seed) for seed in range(4)]
    gains = [accuracy(learnt(*run), run[1]) - accuracy(run[0] @ run[2].T, run[1]) for run in runs]
    assert np.mean(gains) > 0.04


def test_labels_that_cut_across_the_topics_are_not_drawn_into_them():
    losses = []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        subjects, mood = rng.normal(size=(30, WIDTH)), rng.normal(size=WIDTH)
        codes = (rng.random(900) < 0.3).astype(int)
        vectors = unit(
            0.6 * subjects[rng.integers(30, size=900)]
            + 0.3 * np.outer(2 * codes - 1, mood)
            + rng.normal(size=(900, WIDTH))
        )
        names = unit(np.array([-mood, mood]) + 1.5 * rng.normal(size=(2, WIDTH)))
        losses.append(accuracy(vectors @ names.T, codes) - accuracy(learnt(vectors, codes, names), codes))
    assert max(losses) < 0.01


def test_labels_overrule_names_that_mislead():
    vectors, codes, names = topics([0.25] * 4)
    scores = [
        accuracy(learnt(vectors, codes, names[::-1], range(rows))[400:], codes[400:]) for rows in (0, 24, 400)
    ]
    assert scores[0] < 0.3 < 0.9 < scores[1] <= scores[2] + 0.01


@pytest.mark.parametrize(("labelled", "unlabelled"), [(0, 0), (0, 1), (1, 0), (1, 3), (8, 0), (3, 40)])
def test_hardly_any_rows_leave_the_names_to_decide(labelled, unlabelled):
    runs = [topics([0.25] * 4, seed=seed) for seed in range(4)]
    own = [accuracy(learnt(*run, range(labelled), unlabelled), run[1]) for run in runs]
    assert (
        np.mean(own) > np.mean([accuracy(vectors @ names.T, codes) for vectors, codes, names in runs]) - 0.1
    )


def test_a_head_owes_nothing_to_labelled_rows_that_it_is_not_given():
    vectors, codes, names = topics([0.25] * 4)
    labels, given = Labels.of([NAMES[code] for code in codes[:60]]), np.arange(40)
    altered = np.vstack([vectors[:40], vectors[700:720]])
    heads = [
        Learner(names, vectors[100:], rows, labels, given).head(given, "none")
        for rows in (vectors[:60], altered)
    ]
    np.testing.assert_array_equal(*heads)


def test_sets_of_labels_are_learnt_from_names_and_better_from_rows():
    rng = np.random.default_rng(0)
    centres, present = rng.normal(size=(4, WIDTH)), rng.random((700, 4)) < 0.3
    vectors, names = (
        unit(present @ centres + rng.normal(size=(700, WIDTH))),
        unit(centres + rng.normal(size=(4, WIDTH))),
    )
    cells = [cell_of(np.array(list(NAMES))[row].tolist()) for row in present[:200]]
    labels = Labels.of(cells, multi_label=True)
    learner = Learner(names, vectors[200:500], vectors[:200], labels, np.arange(200))
    right = [
        np.mean((logits_of(learner.head(np.arange(n), "none"), vectors) > 0)[500:] == present[500:])
        for n in (0, 200)
    ]
    assert 0.85 < right[0] < right[1]


def test_a_name_is_read_as_words():
    named = {
        "card_arrival": "",
        "topUpFailed": "",
        "Sci/Tech": "",
        "配送": "荷物が届かない",
        "1": "a complaint",
    }
    assert wordings(named, ["e-mail"]) == {
        "1": "a complaint",
        "Sci/Tech": "Sci/Tech",
        "card_arrival": "card arrival",
        "e-mail": "e-mail",
        "topUpFailed": "top Up Failed",
        "配送": "配送: 荷物が届かない",
    }


def test_a_handful_of_rows_with_little_in_common_do_not_drown_a_good_name():
    changes = []
    for seed in range(6):
        rng = np.random.default_rng(seed)
        mood, codes = rng.normal(size=WIDTH), np.arange(600) % 2
        vectors = unit(0.13 * np.outer(2 * codes - 1, mood) + rng.normal(size=(600, WIDTH)))
        names = unit(np.array([-mood, mood]) + 0.5 * rng.normal(size=(2, WIDTH)))
        without, with_rows = (accuracy(learnt(vectors, codes, names, range(n)), codes) for n in (0, 10))
        changes.append(with_rows - without)
    assert np.mean(changes) > -0.03
