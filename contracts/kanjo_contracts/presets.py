"""Named recipes, and how a user's overrides apply to one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kanjo_contracts.defaults import Shape, settings_for
from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.strings import storable
from kanjo_contracts.validation import parse


@dataclass(frozen=True, slots=True)
class Preset:
    """A recipe with a name. `settings` holds what differs from the defaults."""

    description: str
    settings: Mapping[str, Any]

    @property
    def recipe(self) -> Recipe:
        # `look_alikes` defaults to false, since recipes of release 0.1.0 lack it. New ones turn it on here.
        tokenizer = {"kind": "unicode", "look_alikes": True, **self.settings.get("tokenizer", {})}
        return Recipe.model_validate({**self.settings, "tokenizer": tokenizer})


_EVERY_WORD = {"ngrams": (1, 1), "cjk_ngrams": 1, "prefix": 0, "min_documents": 1}
_EVERY_BIGRAM = {"prefix": 0, "min_documents": 1}

PRESETS: Mapping[str, Preset] = {
    "default": Preset("A calibrated linear SVM on word and character n-grams, set to suit the data.", {}),
    "stemmed-sgd": Preset(
        "Logistic regression by one pass of SGD on English stems (NLP 100 Exercise, chapter 8).",
        {
            "tokenizer": {"kind": "split", "stem": True, "stop_words": "english"},
            "features": _EVERY_WORD,
            "model": {"kind": "sgd"},
        },
    ),
    "bernoulli-nb": Preset(
        "Bernoulli naive Bayes on the presence of Janome's words.",
        {"tokenizer": {"kind": "janome"}, "features": _EVERY_WORD, "model": {"kind": "bernoulli-nb"}},
    ),
    "multinomial-nb": Preset(
        "Multinomial naive Bayes on the presence of Janome's words.",
        {"tokenizer": {"kind": "janome"}, "features": _EVERY_WORD, "model": {"kind": "multinomial-nb"}},
    ),
    "nbsvm": Preset(
        "An SVM on naive Bayes log-count ratios of 1-2-grams (Wang and Manning, 2012).",
        {"features": _EVERY_BIGRAM, "model": {"kind": "nbsvm"}},
    ),
    "logistic": Preset(
        "L2-regularised logistic regression on idf-weighted n-grams, solved to convergence.",
        {"model": {"kind": "logistic"}},
    ),
    "hybrid": Preset(
        "A frozen pretrained encoder stacked with the default model. Needs the bert extra.",
        {"model": {"kind": "hybrid"}},
    ),
    "few-shot": Preset(
        "Learns from label names, unlabelled rows and any labels there are. Needs the bert extra.",
        {"model": {"kind": "few-shot"}},
    ),
    "bert": Preset(
        "A fine-tuned pretrained encoder: the most accurate, and the slowest. Needs the bert extra.",
        {"model": {"kind": "bert"}},
    ),
}


def resolve(recipe: str | Mapping[str, Any], shape: Shape | None = None) -> Recipe:
    """The recipe meant by a preset's name, or by `{"preset": name, ...overrides}`.

    `default` fits itself to the shape of the training rows, unless the overrides choose another model.
    """
    overrides = dict(recipe) if isinstance(recipe, Mapping) else {"preset": recipe}
    name = overrides.pop("preset", "default")
    if not isinstance(name, str) or name not in PRESETS:
        shown = storable(" ".join(str(name)[:60].split()))
        raise InputError(f'There is no recipe "{shown}". The presets are: {", ".join(PRESETS)}.')
    preset = PRESETS[name].recipe.model_dump()
    resolved = parse(Recipe, _overridden(preset, overrides))
    if name == "default" and shape and shape.label_counts and resolved.model.kind == "svm":
        return parse(Recipe, _overridden(_overridden(preset, settings_for(shape)), overrides))
    return resolved


def _overridden(base: Any, override: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(override, Mapping)):
        return override
    kinds = {str(base.get("kind")), str(override.get("kind", base.get("kind")))}
    # Another kind has other keys, so it starts from its own defaults. Janome and MeCab share theirs.
    if "kind" in base and len(kinds) > 1 and kinds != {"janome", "mecab"}:
        return {"look_alikes": base["look_alikes"], **override} if "look_alikes" in base else override
    return {**base, **{key: _overridden(base.get(key), value) for key, value in override.items()}}
