"""Take what they quote of some rows out of error messages, results and replies."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from kanjo_contracts.normal_forms import normalised
from kanjo_schema.store.erasing.copies import Copy

MARK = "[forgotten]"

_QUOTATION = re.compile(r""""([^"]+)"|'([^']+)'""")
# A shorter value is in so many sentences by chance that it tells nothing of a row.
_SHORTEST = 4
# Messages cut a value to no fewer characters than these.
_CLIPPED = 30


class Redactor:
    def __init__(self, copies: Collection[Copy]) -> None:
        self._ids = {copy.id for copy in copies}
        self.values = {value for copy in copies for value in _strings([copy.texts, copy.cells])}
        self._texts = _folded("\n".join({text for copy in copies for text in copy.texts}))
        # A number is more often a line's or a count than the id.
        self._names = [id for id in self._ids if not id.isdigit() and len(id) >= _SHORTEST]

    def sentence(self, sentence: str) -> str:
        sentence = _QUOTATION.sub(self._quotation, sentence)
        for value in self.values:
            if len(value) >= 3 * _SHORTEST and value[:_CLIPPED] in sentence:
                rest = "".join(f"{re.escape(character)}?" for character in value[_CLIPPED : 10 * _CLIPPED])
                sentence = re.sub(
                    f"{re.escape(value[:_CLIPPED])}{rest}…?", MARK, sentence.replace(value, MARK)
                )
        return self._without_ids(sentence)

    def words(self, words: list[str]) -> list[str]:
        return [word for word in words if _folded(word) not in self._texts]

    def json(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.json(item) for item in value if not (self._is_about_one(item) and "text" in item)]
        if not isinstance(value, dict):
            return value
        if self._is_about_one(value) and "probabilities" in value:
            return value | {"id": value["position"], "explanation": None}
        return {key: self._field(key, item) for key, item in value.items()}

    def _field(self, key: str, value: Any) -> Any:
        match key, value:
            case "error", str():
                return self.sentence(value)
            case "new_words" | "old_words", list():
                return self.words(value)
            case "conflict_examples" | "repeated_id_examples", list():
                # In a folder of files, a row's place is its id.
                return [list(map(self._without_ids, places)) for places in value]
            case _:
                return self.json(value)

    def _is_about_one(self, value: Any) -> bool:
        return isinstance(value, dict) and isinstance(value.get("id"), str) and value["id"] in self._ids

    def _quotation(self, match: re.Match[str]) -> str:
        quoted, mark = (match[1] or match[2]).removesuffix("…"), match[0][0]
        is_theirs = quoted in self._ids or quoted in self.values
        is_part = len(quoted) >= _SHORTEST and any(quoted in value for value in self.values)
        return f"{mark}{MARK}{mark}" if is_theirs or is_part else match[0]

    def _without_ids(self, sentence: str) -> str:
        for id in self._names:
            if id in sentence:
                sentence = re.sub(rf"(?<![\w-]){re.escape(id)}(?![\w-])", MARK, sentence)
        return sentence


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
    elif value is not None:
        yield str(value)


def _folded(text: str) -> str:
    return normalised("NFKC", text).casefold()
