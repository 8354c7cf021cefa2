"""Whatever is wrong with a request, its message is one plain line that says where, what, and what to give."""

import copy
import random
import re

import pytest

from kanjo_contracts.audits import DrawAudit
from kanjo_contracts.cures import by_options
from kanjo_contracts.errors import InputError
from kanjo_contracts.feedback import GiveFeedback
from kanjo_contracts.follows import FollowSpec
from kanjo_contracts.forgetting import Forget
from kanjo_contracts.jobs import KINDS, parse_spec
from kanjo_contracts.live import Classify
from kanjo_contracts.presets import PRESETS, resolve
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.schedules import NewSchedule
from kanjo_contracts.tokens import NewToken
from kanjo_contracts.validation import Strict, parse_storable
from kanjo_schema.settings import Settings

TEXTS = ["fine", {"id": "a", "text": "fine"}]
SPECS = {
    "add_dataset": {"name": "d", "rows": TEXTS},
    "compare": {"model": "m", "against": "n", "dataset": "d"},
    "correct": {"dataset": "d", "labels": {"a": "x", "b": ["x", "y"]}},
    "cross_validate": {"dataset": "d", "labels": {"x": "about x"}},
    "evaluate": {"model": "m", "dataset": "d"},
    "from_weights": {"name": "m", "labels": ["x", "y"], "weights": {"good": [1.0]}},
    "monitor": {"model": "m"},
    "next_to_label": {"dataset": "d", "skip": [1, 2]},
    "predict": {"model": "m", "texts": TEXTS},
    "promote": {"model": "m"},
    "retrain": {"model": "m"},
    "rollback": {"model": "m"},
    "train": {"dataset": "d"},
    "tune": {"dataset": "d"},
}
VALID = [
    *((KINDS[kind], SPECS[kind]) for kind in KINDS),
    *((Recipe, preset.recipe.model_dump(mode="json")) for preset in PRESETS.values()),
    (Classify, {"texts": TEXTS}),
    (DrawAudit, {}),
    (FollowSpec, {"model": "m", "source": "app", "table": "t", "text": ["a", "b"]}),
    (Forget, {"ids": ["a", "b"]}),
    (GiveFeedback, {"labels": {"a": "x", "b": ["x", "y"]}}),
    (NewSchedule, {"name": "s", "spec": {}, "every": "1d"}),
    (NewToken, {"name": "t", "scopes": ["read", "write"]}),
    (ReadOptions, {"text": ["a", "b"]}),
]
ADDRESS = "postgresql://app:hunter2@db/app"
ODD_VALUES = [
    *(None, True, -1, 0, 1.5, 2**70, 10**400, float("nan"), float("inf"), b"\xff", object(), {3}),
    *("", "odd", "a\tb\n", "\ud800", "x" * 3_000, ADDRESS, [], [None], [[]], [0] * 200, {}),
    *({"odd": None}, {"str": []}, {"kind": "odd"}, {"kind": None}, {(1, 2): "x"}, {5: 5}),
]
JARGON = re.compile(
    r"constrained|function-|\w\[(?!\d+\])|\[key\]|\b(str|int|bool|float|dict|tuple|literal|Document|None)\b"
    r"|Input should|[Vv]alue error|instance of|valid (string|integer|list|dict)|pattern|discriminator"
    r"|validation|another value|: \.|\.\.$"
)


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield (*path, step)
            yield from paths_in(value[step], (*path, step))


def with_value(data, path, value):
    data = inner = copy.deepcopy(data)
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = value
    return data


def message_of(call, *arguments, **options):
    with pytest.raises(InputError) as refusal:
        call(*arguments, **options)
    return str(refusal.value)


@pytest.mark.parametrize(("model", "valid"), VALID, ids=[model.__name__ for model, _ in VALID])
def test_an_odd_value_anywhere_is_taken_or_is_named_in_plain_words(model: type[Strict], valid):
    parse_storable(model, valid, "request")
    rng, named = random.Random(0), 0
    for path in dict.fromkeys([*paths_in(valid), *((name,) for name in model.model_fields)]):
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
        for value in rng.sample(ODD_VALUES, 20):
            try:
                parse_storable(model, with_value(valid, path, value), "request")
                continue
            except InputError as error:
                message = str(error)
            assert re.fullmatch(r"The request .{,400}\.", message), message
            assert not JARGON.search(re.sub(r"a Python \w+|\.str\b", "", message)), message
            if path[-1] in ("source", "webhook"):
                assert "hunter2" not in message
            if found := re.match(r'The request has a bad (key in )?"(.*?)": ', message):
                named += 1
                is_within, is_the_whole = found[2].startswith(place), place.startswith(found[2])
                assert is_within or (is_the_whole and path[0] == "labels"), (place, message)
                assert re.search(r"\b(Give|Use|give|named twice|needs a name|by its name)\b", message), (
                    message
                )
    assert named > 10


@pytest.mark.parametrize(
    ("fields", "ending"),
    [
        ({"texts": ["a", None]}, 'has a bad "texts[1]": it is null. Give a string or an object.'),
        ({"texts": [{"text": 5}]}, 'has a bad "texts[0].text": it is 5. Give a string.'),
        ({"texts": ["a", {"id": 1}]}, 'needs a value for "texts[1].text".'),
        ({"texts": [{"txt": "a"}]}, 'has an unknown key "texts[0].txt". The keys there are: id, text.'),
        ({"texts": "my address"}, 'has a bad "texts": it is a string of 10 characters. Give a list.'),
        (
            {"texts": ["x" * 1_000_001]},
            'has a bad "texts[0]": it is a string of 1,000,001 characters. '
            "Give at most 1,000,000 characters.",
        ),
        ({"min_probability": 80}, 'has a bad "min_probability": it is 80. Give a number of at most 1.'),
        ({"webhook": True}, 'has a bad "webhook": it is true. Give a string or false.'),
        ({"dataset": "d"}, "is not valid: give either texts or a dataset."),
    ],
)
def test_a_specs_message_gives_the_place_the_value_and_the_cure(fields, ending):
    spec = {"kind": "predict", "model": "m", "texts": ["a"], **fields}
    assert message_of(parse_spec, spec) == f"The predict job {ending}"


@pytest.mark.parametrize(
    ("overrides", "part"),
    [
        ({"model": {"c": "high"}}, 'bad "model.c": it is "high". Give a number.'),
        ({"model": {"kind": "tree"}}, 'bad "model.kind": it is "tree". Give one of "svm", "nbsvm", '),
        ({"model": {"kind": "sgd", "c": 1}}, '"model.c". The keys there are: class_weight, kind, rate, '),
        ({"tokenizer": {"stop_words": "french"}}, 'it is "french". Give "english" or a list.'),
        ({"features": {"ngrams": [1, 9]}}, 'bad "features.ngrams[1]": it is 9. Give a number of at most 8.'),
    ],
)
def test_a_recipes_message_names_the_key_as_it_is_written(overrides, part):
    assert part in message_of(resolve, overrides)


def test_a_bad_setting_is_worded_alike():
    message = message_of(Settings.load, threads="many")
    assert message == 'The setting threads (KANJO_THREADS) is bad: it is "many". Give a whole number.'


def test_a_command_names_a_bad_field_by_its_option_only_if_that_was_given():
    message = message_of(parse_spec, {"kind": "train", "dataset": "d", "time_limit": 0})
    assert "has a bad --time-limit: it is 0." in by_options(message, ["train", "d", "--time-limit=0"])
    assert by_options(message, ["submit", "spec.json"]) == message
