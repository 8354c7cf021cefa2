"""Which rows a round picks, and what it measures."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from kanjo_contracts.presets import resolve
from kanjo_engine.labelling import variety
from kanjo_engine.labelling.pool import Pool
from kanjo_engine.labelling.progress import progress, wilson
from kanjo_engine.labelling.rounds import Round
from kanjo_engine.models.base import Names
from kanjo_engine.text.corpus import Corpus
from tests.labelling.samples import TOPICS, tickets

NAMES = Names(tuple(sorted(TOPICS)), Corpus(sorted(TOPICS)))


def round_of(texts, cells, offered=None, seed=0, names=NAMES):
    return Round(resolve("default"), Pool(Corpus(texts), cells), names, offered or {}, seed)


@given(st.integers(0, 99), st.integers(0, 40), st.integers(1, 90))
def test_no_two_picks_are_copies_and_none_is_blank_skipped_or_like_a_labelled_row(seed, labelled, count):
    originals, labels = tickets(60, seed)
    texts = [*originals, *(f"{text.upper()}!" for text in originals), "", " "]
    picks = round_of(texts, [*labels[:labelled], *[None] * (122 - labelled)], seed=seed).pick(
        count, [59, 500]
    )
    picked = [pick.position % 60 for pick in picks if pick.position < 120]
    assert len(set(picked)) == len(picks) <= count
    assert set(picked) <= set(range(labelled, 59))
    assert len(picks) >= min(count, 57 - labelled)


def test_the_first_rows_reach_every_kind_of_text():
    kinds = [[f"w{chr(97 + kind)}{letter}" for letter in "abcdefgh"] for kind in range(8)]
    rng, sizes = np.random.default_rng(0), [150, *[25] * 7]
    texts = [
        " ".join(rng.choice(words, 5)) for words, size in zip(kinds, sizes, strict=True) for _ in range(size)
    ]
    vectors = variety.sketches(texts)
    assert len({texts[row][1] for row in variety.varied(vectors, vectors[:0], 10)}) == 8
    assert "a" not in {texts[row][1] for row in variety.varied(vectors, vectors[:20], 5)}


def test_later_rows_are_those_torn_between_two_labels():
    texts, labels = tickets(300)
    torn = [sum(bool(set(words) & set(text.split())) for words in TOPICS.values()) > 1 for text in texts]
    picks = round_of(texts, [*labels[:200], *[None] * 100]).pick(20)
    assert Counter(pick.reason for pick in picks) == {"uncertain": 16, "random": 4}
    assert np.mean(torn) < 0.6 < 0.9 < np.mean([torn[p.position] for p in picks if p.reason == "uncertain"])


def test_rows_come_without_suggestions_while_no_label_is_known():
    picks = round_of(tickets(50)[0], [None] * 50, names=Names((), Corpus([]))).pick(5)
    assert [pick.cell for pick in picks] == [None] * 5


def test_only_random_rows_measure_and_the_model_that_is_scored_has_not_learnt_them():
    texts, labels = tickets(200)
    # Only a model that had learnt these rows, or their copies, could give them their label.
    own = [f"{a}x {a}y {a}z {a}w" for a in "abcdefghijkl"]
    cells = [*labels, *["zebra"] * 24]
    offered = dict.fromkeys(range(100), "uncertain") | dict.fromkeys(
        [*range(100, 136), *range(200, 212)], "random"
    )
    names = Names((*NAMES.labels, "zebra"), Corpus([*NAMES.labels, "zebra"]))
    measured = round_of(texts + own + own, cells, offered, names=names).progress()
    assert measured.row_count == 48
    assert 30 / 48 <= measured.accuracy.estimate <= 36 / 48
    assert round_of(texts, labels, dict.fromkeys(range(200), "uncertain")).progress() is None


@pytest.mark.parametrize(("hits", "rows"), [(0, 10), (7, 10), (10, 10), (93, 120)])
def test_the_interval_is_wilsons(hits, rows):
    interval = wilson(hits, rows)
    assert (interval.low, interval.high) == pytest.approx(
        binomtest(hits, rows).proportion_ci(method="wilson")
    )


@pytest.mark.parametrize(
    ("now", "before", "changed", "helps"),
    [(90, 70, 0.3, True), (81, 80, 0.1, None), (80, 80, 0.01, False), (70, 85, 0.3, False)],
)
def test_whether_more_labels_help_is_said_only_when_it_is_known(now, before, changed, helps):
    rows = np.arange(100)
    assert progress(rows < now, rows < before, changed).more_labels_help is helps
