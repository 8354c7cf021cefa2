"""Validate what users send."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, WrapValidator

from kanjo_contracts.errors import InputError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.strings import are_storable, storable
from kanjo_contracts.validation_errors import Path, describe, path_of, spelt

Parsed = TypeVar("Parsed", bound=BaseModel)

MOST_ROWS = 2**31 - 1
ONE_OR_SEVERAL = BeforeValidator(lambda given: [given] if isinstance(given, str | int) else given)
"""Lets a lone value stand for a list of it."""

_DEEPEST = 40
_TEXTLESS = frozenset([int, float, bool, type(None)])


class Strict(BaseModel):
    """Immutable settings, in which an unknown key is an error."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, use_attribute_docstrings=True
    )


def parse(model: type[Parsed], data: Any, what: str = "recipe") -> Parsed:
    """Validate `data`, or raise an InputError about its first fault. `what` names it in the message."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    # A misspelt key is often the cause of a missing one, so it goes first.
    if unknown := next((error for error in errors if error["type"] == "extra_forbidden"), None):
        place, keys = spelt(path_of(unknown, data)), ", ".join(_keys_at(model, unknown["loc"][:-1]))
        raise InputError(f'The {what} has an unknown key "{place}". The keys there are: {keys}.')
    raise InputError(describe(errors, data, what))


def parse_storable(model: type[Parsed], data: object, what: str) -> Parsed:
    """As `parse`, for data that is stored or looked up: each string becomes one that both databases take."""
    try:
        with uncollected():
            return parse(model, _with_storable_strings(data), what)
    except RecursionError:
        raise InputError(f"The {what} is nested more than {_DEEPEST} levels deep. Flatten it.") from None


def expecting(wanted: str) -> WrapValidator:
    """Whatever is wrong with the value, its message asks for this."""

    def validate(value: object, standard: Callable[[object], object]) -> object:
        try:
            return standard(value)
        except ValidationError:
            raise ValueError(f"give {wanted}") from None

    return WrapValidator(validate)


def check_count(count: int | None) -> None:
    """Refuse a negative or huge number of rows to list. SQLite would take -1 to mean all of them."""
    if count is not None and not 0 <= count <= MOST_ROWS:
        raise InputError(f"Cannot list {count} rows. Give a count from 0 to {MOST_ROWS:,}.")


def _with_storable_strings(value: object, depth: int = 0) -> object:
    if isinstance(value, str):
        return storable(value)
    if depth > _DEEPEST:
        raise RecursionError
    if isinstance(value, (list, tuple)):
        if _TEXTLESS.issuperset(map(type, value)):
            return list(value)
        if _are_storable_rows(value):
            return list(map(dict, value))
        return [_with_storable_strings(item, depth + 1) for item in value]
    if isinstance(value, Mapping):
        return {
            storable(key) if isinstance(key, str) else key: _with_storable_strings(item, depth + 1)
            for key, item in value.items()
        }
    return value


def _are_storable_rows(items: Sequence[Any]) -> bool:
    """Whether all are dicts whose keys and values are strings that need no change."""
    # The values come first, so that an item which is no dict fails before it is iterated.
    return are_storable(chain.from_iterable(chain(map(dict.values, items), items)))


def _keys_at(model: type[BaseModel], location: Path) -> list[str]:
    """The keys that are valid at a pydantic location, whose steps are fields, indexes and `kind`s."""
    models = [model]
    for step in location:
        if field := models[0].model_fields.get(str(step)):
            models = list(_models_in(field.annotation))
        elif len(models) > 1:
            models = [each for each in models if step in get_args(each.model_fields["kind"].annotation)]
    return list(models[0].model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
