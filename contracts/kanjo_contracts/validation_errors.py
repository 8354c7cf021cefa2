"""Put pydantic's errors into one plain line: where the bad value is, what it is, and what to give instead."""

import re
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any, TypeAlias

from kanjo_contracts.strings import clipped, storable

Error: TypeAlias = Mapping[str, Any]
"""One item of a `ValidationError`'s `errors()`."""
Path: TypeAlias = tuple[str | int, ...]

# A bad value has an error for each member of its union, and those stand together.
_MOST_RELATED = 20
# Messages reach logs, so a string is quoted only if it is too plain to be a text or an address.
_QUOTABLE = re.compile(r"[\w.+-]{0,30}")

_TYPES = {
    kind: words
    for words, kinds in {
        "a string": "string_type",
        "a whole number": "int_type int_parsing int_from_float",
        "a number": "float_type float_parsing",
        "true or false": "bool_type bool_parsing",
        "a list": "list_type tuple_type",
        "an object": "dict_type mapping_type model_type model_attributes_type",
        "{expected}": "literal_error enum",
    }.items()
    for kind in kinds.split()
}
_LIMITS = {
    "greater_than": "a number above {gt}",
    "greater_than_equal": "a number of at least {ge}",
    "less_than": "a number below {lt}",
    "less_than_equal": "a number of at most {le}",
    "finite_number": "a finite number",
    "int_parsing_size": "a smaller number",
    "string_too_short": "a string that is not empty",
    "string_too_long": "at most {max_length} characters",
    "string_unicode": "a string of valid Unicode",
    # A field with any other pattern words it through `validation.expecting`.
    "string_pattern_mismatch": "a string without control characters",
    "too_short": "at least {min_length}",
    "too_long": "at most {max_length}",
    "union_tag_invalid": "one of {expected_tags}",
    "invalid_key": "a string",
}


def describe(errors: Sequence[Error], data: object, what: str) -> str:
    """The first fault of `data`. `what` names the data in the message, as in `train job`."""
    path, related = _first_fault(errors, data)
    error, place = related[0], spelt(path)
    if error["type"] in ("missing", "union_tag_not_found"):
        return f'The {what} needs a value for "{place}".'
    if error["type"] == "invalid_key" or error["loc"][-1:] == ("[key]",):
        fault = f'has a bad key in "{place}"' if place else "has a bad key"
    else:
        fault = f'has a bad "{place}"' if place else "is not valid"
    return f"The {what} {fault}: {reason(related)}"


def reason(errors: Sequence[Error]) -> str:
    """What one value is and what it should be, given its errors: `it is null. Give a string.`"""
    # A value that only passes a limit has the right type, so the other types of its union are no help.
    if of_limits := [error for error in errors if error["type"] not in _TYPES]:
        errors = [of_limits[0], *(error for error in errors if error["type"] == "literal_error")]
    error = errors[0]
    given = error["input"]["kind"] if error["type"] == "union_tag_invalid" else error["input"]
    if error["type"] == "value_error":
        own = storable(str(error["ctx"]["error"])).rstrip(".")
        is_only_a_cure = own.startswith("give ") and error["loc"]
        return f"it is {_in_words(given)}. G{own[1:]}." if is_only_a_cure else f"{own}."
    *others, last = dict.fromkeys(map(_expected, errors))
    return f"it is {_in_words(given)}. Give {', '.join(others) + ' or ' if others else ''}{last}."


def path_of(error: Error, data: Any) -> Path:
    """The keys and indexes that lead to the bad value, without the tags of union members."""
    steps = error["loc"][:-2] if error["loc"][-1:] == ("[key]",) else error["loc"]
    is_about_a_key = error["type"] in ("missing", "extra_forbidden", "invalid_key")
    path: list[str | int] = []
    for step in steps[:-1] if is_about_a_key else steps:
        if path and data is error["input"]:
            break
        if isinstance(data, Mapping) and step in data:
            path.append(step if isinstance(step, str) else str(step))
            data = data[step]
        elif not path or (isinstance(step, int) and not isinstance(data, str | int)):
            path.append(step)
            data = data[step] if isinstance(data, list | tuple) and isinstance(step, int) else None
    if error["type"].startswith("union_tag"):
        return (*path, "kind")
    return (*path, steps[-1]) if is_about_a_key and error["type"] != "invalid_key" else tuple(path)


def spelt(path: Path) -> str:
    """A path as in code: `texts[1].id`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{clipped(step)}" for step in path)
    return storable(" ".join("".join(steps).removeprefix(".").split()))


def _first_fault(errors: Sequence[Error], data: object) -> tuple[Path, list[Error]]:
    """The first bad value's path and errors. Of a union's members, the one that fits deepest counts."""
    placed = [(path_of(error, data), error) for error in errors[:_MOST_RELATED]]
    first = placed[0][0]
    deepest = max((path for path, _ in placed if path[: len(first)] == first), key=len)
    return deepest, [error for path, error in placed if path == deepest]


def _expected(error: Error) -> str:
    limits = {name: _limit_in_words(limit) for name, limit in error.get("ctx", {}).items()}
    return (_TYPES | _LIMITS).get(error["type"], "another value").format_map(limits)


def _limit_in_words(limit: object) -> str:
    if isinstance(limit, int | float):
        return f"{int(limit):,}" if limit == int(limit) and abs(limit) < 1e20 else f"{limit:g}"
    return str(limit).replace("'", '"').replace("False", "false")


def _in_words(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**30:
            return "a huge number"
        case Real():
            return str(value)
        case str():
            return f'"{value}"' if _QUOTABLE.fullmatch(value) else f"a string of {_count(value, 'character')}"
        case Mapping():
            return f"an object with {_count(value, 'key')}"
        case list() | tuple():
            return f"a list of {_count(value, 'item')}"
    return f"a Python {type(value).__name__}"


def _count(items: Sequence[Any] | Mapping[Any, Any], noun: str) -> str:
    return f"{len(items):,} {noun}{'' if len(items) == 1 else 's'}"
