import gc

import pytest

from kanjo_contracts.jobs import parse_spec
from tests.capped import capped


def test_a_table_of_weights_is_not_searched_again_and_again_for_garbage():
    weights, passes = {f"word {number}\0": (number,) for number in range(20_000)}, []

    def collections():
        gc.set_threshold(700)
        gc.callbacks.append(lambda phase, _: passes.append(phase))
        spec = parse_spec({"kind": "from_weights", "name": "given", "labels": ["a", "b"], "weights": weights})
        return passes.count("start"), spec.weights["word 7\ufffd"], gc.isenabled()

    count, row, is_collecting = capped(200, collections)
    assert (count < 5, row, is_collecting) == (True, [7], True)


@pytest.mark.parametrize("odd", [{"text": "a\0"}, {"text": "a\ud800"}, {"text": "a\0", "id": 7}])
def test_one_odd_row_among_plain_ones_is_made_storable(odd):
    spec = parse_spec({"kind": "predict", "model": "m", "texts": [{"text": "plain"}, odd]})
    assert spec.plain_texts == ["plain", "a\ufffd"]


def test_the_collector_stays_on_if_another_thread_resumes_it_at_the_worst_moment(monkeypatch):
    def was_off_until_just_now():
        gc.enable()
        return False

    with monkeypatch.context() as patch:
        patch.setattr(gc, "isenabled", was_off_until_just_now)
        parse_spec({"kind": "predict", "model": "m", "texts": ["a"]})
    assert gc.isenabled()
