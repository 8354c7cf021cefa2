"""Recognise a cell that holds several labels, however it spells them.

Brackets always mean a list. A separator means one only if the other rows' labels show it, since a name
such as `Food, drink` may be a single label.
"""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from kanjo_contracts.strings import clipped, label_key

_LONGEST_LITERAL = 100_000
_QUOTES = " '\""
_BRACKETED = re.compile(r"\[([^][]*)\]|\{([^{}]*)\}|c?\(([^(),]*,[^()]*)\)")
_EACH_BRACKETED = re.compile(r"(?:<[^<>]+> ?){2,}|(?:\[[^][]+\] ?){2,}")
_ITEM = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([^,;|、，]+))""")
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
# A label in quotes may itself hold brackets, or escapes.
_QUOTED_LIST = re.compile(rf"\[\s*{_QUOTED}(?:\s*,\s*{_QUOTED})*+\s*\]")
_ODD_ESCAPE = re.compile(r"""\\[^'"ntxuU]""")
_FASTTEXT_PREFIX = re.compile(r"[\s,;|]?__label__")

# Names seldom hold these, so they split a cell if any part is a known label. The comma of 1,000 is exempt.
_CLEAR_SEPARATOR = re.compile(r"[;|#\n\t]|,(?! |\d{3}(?!\d))")
_SEPARATOR = re.compile(r"[;|#\n\t,、]")
# Names often hold these, so they split a cell only if every part is a known label.
_CONJUNCTION = re.compile(r"[/+&・]| and ")


def listed_labels(cell: Any) -> list[Any]:
    """The items of a list, of a list written out in a string, or of a labelling tool's object.

    Any other cell is its own only item. The cell must be of JSON's types, or tuples and sets.
    """
    match cell:
        case str():
            return _written_items(cell.strip())
        case set():
            return sorted(cell, key=str)
        case list() | tuple():
            return [label for item in cell for label in _nested(item)]
        case {"choices": inner} | {"cats": inner} | {"rating": inner} | {"annotators": inner}:
            return listed_labels(inner)
        case {"taxonomy": list(paths)}:
            return [" > ".join(map(str, path)) if isinstance(path, list) else path for path in paths]
        case dict() if all(isinstance(score, int | float) and 0 <= score <= 1 for score in cell.values()):
            return [label for label, score in cell.items() if score >= 0.5]
    return [cell]


def _nested(item: Any) -> list[Any]:
    # A string in a list is one label, whatever brackets it has.
    return [item] if isinstance(item, str) and "__label__" not in item else listed_labels(item)


def _written_items(text: str) -> list[Any]:
    if _QUOTED_LIST.fullmatch(text):
        with suppress(ValueError):
            return listed_labels(from_json(text))
        # Python's parser prints a warning for an unknown escape, so such a text is not given to it.
        if len(text) < _LONGEST_LITERAL and not _ODD_ESCAPE.search(text.replace("\\\\", "")):
            with suppress(ValueError, SyntaxError):
                return listed_labels(ast.literal_eval(text))
    if "__label__" in text and len(parts := list(filter(None, _FASTTEXT_PREFIX.split(text)))) > 1:
        return [part.strip(" ,;|") for part in parts]
    if text.startswith(("[{", "[[", "{")) and len(text) < _LONGEST_LITERAL:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return listed_labels(ast.literal_eval(text))
    if _EACH_BRACKETED.fullmatch(text):
        return re.findall(r"[<[]([^]>]+)", text)
    if not (bracketed := _BRACKETED.fullmatch(text)):
        return [text]
    inside = "".join(bracketed.groups(""))
    # NumPy prints an array of numbers with no commas.
    if re.fullmatch(r"[\d. ]+", inside):
        return inside.split()
    return ["".join(item).strip() for item in _ITEM.findall(inside.strip())]


def joined_labels(labels: Collection[str]) -> Iterator[str]:
    """Those of the labels that seem to be several joined, as `a;b` does if `a` is a label too."""
    keys = {label: label_key(label) for label in labels}
    known = set(keys.values())
    uses = Counter(part for key in known for part in set(_parts(_SEPARATOR, key)))
    # In compound names, such as food#price beside staff#price, each part keeps its place.
    placed = {(part, place) for key in known for place, part in enumerate(_parts(_SEPARATOR, key))}
    is_compound = len(placed) == len(uses) and len({len(_parts(_SEPARATOR, key)) for key in known} - {1}) == 1
    # Science Fiction may stand beside Science and Fiction, so one label of known words is not enough.
    of_known_words = {key for key in known if " " in key and known.issuperset(key.split())}
    for label, key in keys.items():
        parts, conjoined = _parts(_SEPARATOR, key), _parts(_CONJUNCTION, key)
        recombines = all(uses[part] > 1 for part in parts) and not (is_compound and known.isdisjoint(parts))
        has_a_label = bool(known.intersection(_parts(_CLEAR_SEPARATOR, key)) - {key})
        if (
            (len(parts) > 1 and (recombines or has_a_label))
            or (len(conjoined) > 1 and known.issuperset(conjoined))
            or (key in of_known_words and len(of_known_words) > 1)
        ):
            yield label


def _parts(separator: re.Pattern[str], label: str) -> list[str]:
    return list(filter(None, (part.strip(_QUOTES) for part in separator.split(label))))


def several_labels(labels: Sequence[object]) -> str:
    names = clipped(" ".join(", ".join(map(str, labels)).split()), 100)
    return f"this row has several labels ({names})"
