import gc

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
