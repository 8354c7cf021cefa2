"""Promotion and rollback."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import kanjo
from kanjo_schema.store.registry.aliases import Alias
from tests.decisions.samples import held_back, reviews, train_on


@pytest.fixture
def model(k, name):
    """Versions 1 and 3 are weak, and 2 is strong. The dataset NAME-test is new to all three."""
    for seed, count in enumerate((20, 500, 20)):
        train_on(k, name, reviews(count, seed))
    k.add_dataset(f"{name}-test", reviews(300, seed=9))
    return name


def history(k, name):
    moves = k.sql(
        f"SELECT action, previous_version, version FROM alias_history WHERE name = '{name}' ORDER BY id"
    )
    return [tuple(move.values()) for move in moves]


def test_each_rollback_undoes_one_more_promotion(k, model):
    for version in (1, 2, 2, 3):
        k.promote(f"{model}:{version}").result()
    assert [k.rollback(model).result().version for _ in range(2)] == [2, 1]
    assert k.model(model).version == 1
    assert k.sql(f"SELECT alias, version FROM aliases WHERE name = '{model}'") == [
        {"alias": "live", "version": 1}
    ]
    with pytest.raises(kanjo.JobFailedError, match="no earlier version"):
        k.rollback(model).result()
    promotions = [("promote", None, 1), ("promote", 1, 2), ("promote", 2, 3)]
    assert history(k, model) == [*promotions, ("rollback", 3, 2), ("rollback", 2, 1)]


def test_a_rollback_passes_over_a_deleted_version_and_an_alias_guards_its_model(k, model):
    for version in (1, 2, 3):
        k.promote(f"{model}:{version}", alias="staging").result()
    k.delete_model(f"{model}:2")
    assert k.rollback(model, "staging").result().version == 1
    with pytest.raises(kanjo.JobFailedError, match="no alias"):
        k.rollback(model).result()
    with pytest.raises(kanjo.ConflictError, match="alias"):
        k.delete_model(model)
    k.delete_alias(f"{model}@staging")
    assert k.delete_model(model) == [f"{model}:1", f"{model}:3"]
    assert history(k, model)[-1] == ("delete", 1, None)


def test_only_a_better_model_is_promoted_on_evidence(k, model):
    k.promote(f"{model}:1").result()
    better, worse = (k.promote(name, if_better=f"{model}-test").result() for name in (f"{model}:2", model))
    assert (better.promoted, better.comparison.against) == (True, f"{model}:1")
    assert (worse.promoted, worse.comparison.model, worse.version) == (False, f"{model}:3", 2)
    with pytest.raises(kanjo.JobFailedError, match="trained on every labelled row"):
        k.promote(f"{model}:3", if_better=f"{model}:3").result()
    assert k.model(model).version == 2


def test_a_loser_is_not_left_serving_for_being_the_newest(k, model):
    assert k.model(model).version == 3
    result = k.promote(f"{model}:3", if_better=f"{model}-test").result()
    assert (result.promoted, k.model(model).version) == (False, 2)
    assert history(k, model) == [("pin", None, 2)]


def test_an_only_version_has_nothing_to_beat(k, name):
    train_on(k, name, reviews(50))
    result = k.promote(name, if_better=name).result()
    assert (result.promoted, result.version, result.comparison) == (True, 1, None)


def test_an_alias_that_was_moved_or_deleted_meanwhile_is_left_so(k, model):
    k.promote(f"{model}:1").result()
    promotion = {"kind": "promote", "model": f"{model}:2", "if_better": f"{model}-test"}
    release = held_back(k, **promotion)
    k.promote(f"{model}:3").result()
    with pytest.raises(kanjo.JobFailedError, match="moved to version 3 while the job"):
        release().result()

    release = held_back(k, kind="rollback", model=model)
    k.rollback(model).result()
    with pytest.raises(kanjo.JobFailedError, match="moved to version 1 while the job"):
        release().result()

    release = held_back(k, **promotion)
    k.evaluate(model, f"{model}-test").result()
    k.delete_alias(f"{model}@live")
    with pytest.raises(kanjo.JobFailedError, match="deleted while the job"):
        release().result()
    assert [move[2] for move in history(k, model)] == [1, 3, 1, None]


def test_moves_made_at_once_form_one_chain(k, model):
    def move(turn):
        with k.service.database.write() as connection:
            Alias(connection, model, "live").move(1 + turn % 3, "promote", turn)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(move, range(24)))
    _, before, after = zip(*history(k, model), strict=True)
    assert (*before, k.model(model).version) == (None, *after)
