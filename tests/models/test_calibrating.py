"""A model is calibrated on rows of which it has seen no copy, even if the groups cut across the copies."""

import numpy as np
import pytest

from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.models.encoders.held_out import splits
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

TEXTS, COPIES = 200, 3
OF_COPIES = np.tile(np.arange(TEXTS), COPIES)


@pytest.fixture
def labels():
    """They are random, so only a model that has seen a text's copy can tell its label."""
    drawn = np.random.default_rng(0).choice(["a", "b"], TEXTS).tolist()
    return Labels.of(drawn * COPIES, OF_COPIES).regrouped(np.arange(TEXTS * COPIES))


@pytest.mark.parametrize("preset", ["default", "nbsvm"])
def test_a_model_that_can_only_memorise_does_no_better_than_chance_on_its_held_out_rows(labels, preset):
    corpus = Corpus([f"word{number} other{number}" for number in OF_COPIES])

    def held_out_accuracy(given):
        unseen = models.fit(resolve(preset), corpus, given, 0).unseen
        return np.mean(unseen.codes == given.codes[unseen.rows])

    assert held_out_accuracy(labels) < 0.6 < 0.9 < held_out_accuracy(Labels.of(labels.strings))


def test_an_encoder_trains_on_no_copy_of_a_held_out_row(labels):
    for training, held_out in splits(labels.take(np.arange(1, len(labels))), 5, wanted=2, seed=0):
        assert min(len(training), len(held_out)) > 100
        assert not set(OF_COPIES[training + 1]) & set(OF_COPIES[held_out + 1])
