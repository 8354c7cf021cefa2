"""The presets, and every key of a recipe."""

from typing import get_args

from docs.generate import schemas
from docs.generate.markdown import codes, table, value
from kanjo_contracts.presets import PRESETS
from kanjo_contracts.recipes import Features, Recipe


def presets():
    def row(name, preset):
        settings = [
            f"{section}.{key} = {value(setting).strip('`')}"
            for section, keys in preset.settings.items()
            for key, setting in keys.items()
        ]
        return f"`{name}`", preset.description, codes(settings)

    yield table(("preset", "what it is", "its settings"), [row(*each) for each in PRESETS.items()])


def tokenizers():
    return _kinds("tokenizer")


def features():
    yield schemas.inputs(Features.model_json_schema())


def models():
    return _kinds("model")


def _kinds(section):
    """A table of the section's kinds, and one of their keys. Kinds that share a key share its row."""
    kinds, keys = [], {}
    for settings in get_args(Recipe.model_fields[section].annotation):
        names = get_args(settings.model_fields["kind"].annotation)
        kinds.append((codes(names), settings.__doc__))
        for key, field in settings.model_json_schema()["properties"].items():
            if key != "kind":
                by_default = keys.setdefault((f"`{key}`", schemas.type_of(field), field["description"]), {})
                by_default.setdefault(value(field.get("default")), []).extend(names)
    yield table(("`kind`", "what it is"), kinds)

    def uses(by_default):
        is_for_all = sum(map(len, by_default.values())) == sum(each.count("`") // 2 for each, _ in kinds)
        return "; ".join(
            ("all" if is_for_all and len(by_default) == 1 else ", ".join(names))
            + (default and f": {default}")
            for default, names in by_default.items()
        )

    rows = [(key, kind, uses(by_default), meaning) for (key, kind, meaning), by_default in keys.items()]
    order = [key for key, *_ in rows]
    rows.sort(key=lambda row: order.index(row[0]))
    yield table(("key", "type", "kinds that have it, and the default", "meaning"), rows)
