"""Validate what users send, and say in one line what is wrong with it."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import storable

Parsed = TypeVar("Parsed", bound=BaseModel)

MOST_ROWS = 2**31 - 1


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
        # A misspelt key is often the cause of a missing one, so it goes first.
        fault = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
        raise InputError(storable(_describe(model, fault, what))) from None


def check_count(count: int | None) -> None:
    """Refuse a number of rows to list that is no such number. To SQLite alone, -1 would mean all."""
    if count is not None and not 0 <= count <= MOST_ROWS:
        raise InputError(f"Cannot list {count} rows. Give a count from 0 to {MOST_ROWS:,}.")


def _describe(model: type[BaseModel], fault: ErrorDetails, what: str) -> str:
    key = ".".join(str(step)[:60] for step in fault["loc"])
    if fault["type"] == "extra_forbidden":
        keys = ", ".join(_keys_at(model, fault["loc"][:-1]))
        return f'The {what} has an unknown key "{key}". The keys there are: {keys}.'
    if fault["type"] == "missing":
        return f'The {what} needs a value for "{key}".'
    reason = fault["msg"].removeprefix("Value error, ").rstrip(".")
    return f'The {what} has a bad "{key}": {reason}.' if key else f"The {what} is not valid: {reason}."


def _keys_at(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    """The keys that are valid at a path of field names, list indexes and union tags."""
    root = node = model.model_json_schema()

    def follow(schema: dict[str, Any]) -> dict[str, Any]:
        schema = schema.get("anyOf", [schema])[0]
        return dict(root["$defs"][schema["$ref"].rpartition("/")[2]]) if "$ref" in schema else schema

    for step in path:
        tags = node.get("discriminator", {}).get("mapping", {})
        fields = node.get("properties", {})
        node = follow({"$ref": tags[step]} if step in tags else fields.get(step, node.get("items", node)))
    return list(node.get("properties", {}))
