import pytest

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.predict import QUICK_TEXTS


def test_an_answer_with_too_many_probabilities_is_refused_and_not_stored(k, name, monkeypatch):
    model_id = k.train("reviews", name=name).result().model_id
    monkeypatch.setattr(limits, "LIVE_PROBABILITIES", 6)
    with pytest.raises(InputError, match=r"2 labels, a live request may have 3 texts\. .* a predict job"):
        k.classify(name, ["great"] * 4, all_probabilities=True)
    assert k.sql("SELECT 1 FROM served WHERE model_id = ?", [model_id]) == []
    assert len(k.classify(name, ["great"] * 3, all_probabilities=True)) == 3
    assert len(k.classify(name, ["great"] * 4)) == 4


def test_requests_that_share_a_batch_cannot_pass_the_limit_together():
    assert QUICK_TEXTS * limits.LABELS <= limits.LIVE_PROBABILITIES
