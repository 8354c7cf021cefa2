"""Labels that a user names before any row has them, each perhaps with a description."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from kanjo_contracts import limits
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.strings import label_key, storable

_DESCRIPTION_CHARACTERS = 2_000
_BETWEEN_WORDS = re.compile(r"[\s_]+|(?<=[a-z])(?=[A-Z][a-z])")
_FEWEST_ROWS, _FEWEST_ROWS_A_LABEL = 50, 3


def _described(given: object) -> object:
    """A mapping of names to descriptions, which a list leaves empty. A number is read as its digits."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError("give a list of names, or a mapping from each name to its description")
    given = given.tolist() if hasattr(given, "tolist") else given
    pairs = given.items() if isinstance(given, Mapping) else ((name, "") for name in given)
    described: dict[str, object] = {}
    keys = set()
    for name, description in pairs:
        if not isinstance(name, str | int) or not (spelt := storable(str(name).strip())):
            raise ValueError("each label needs a name")
        if label_key(spelt) in keys:
            raise ValueError(f'"{spelt[: limits.LABEL_CHARACTERS]}" is named twice')
        keys.add(label_key(spelt))
        described[spelt] = (
            storable(description.strip()) if isinstance(description, str) else description or ""
        )
    return described


LabelNames = Annotated[
    dict[
        Annotated[str, Field(max_length=limits.LABEL_CHARACTERS)],
        Annotated[str, Field(max_length=_DESCRIPTION_CHARACTERS)],
    ],
    Field(max_length=limits.LABELS),
    BeforeValidator(_described, json_schema_input_type=list[str] | dict[str, str]),
]


def as_spelt_in(known: Collection[str], named: Mapping[str, str]) -> dict[str, str]:
    spelling = spelt_as(known, named)
    return {spelling[name]: description for name, description in named.items()}


def wordings(named: Mapping[str, str], others: Iterable[str] = ()) -> dict[str, str]:
    """The text that stands for each label, in sorted order: `card_arrival` is "card arrival"."""
    return {label: _wording(label, named.get(label, "")) for label in sorted({*named, *others})}


def says_something(text: str) -> bool:
    return any(map(str.isalpha, text))


def _wording(label: str, description: str) -> str:
    words = _BETWEEN_WORDS.sub(" ", label).strip()
    if description and says_something(words):
        return f"{words}: {description}"
    return description or words


def rows_to_calibrate(label_count: int) -> int:
    """The fewest labelled rows from which `few-shot` can calibrate its probabilities."""
    return max(_FEWEST_ROWS, _FEWEST_ROWS_A_LABEL * label_count)
