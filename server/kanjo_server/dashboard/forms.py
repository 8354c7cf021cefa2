"""A form's fields, from the same classes that validate them for every other way in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel
from starlette.datastructures import FormData, QueryParams

Choices = Sequence[str]
Values = FormData | QueryParams


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    """The JSON type."""
    description: str
    required: bool
    default: Any
    choices: Choices | None
    values: Sequence[str]

    @property
    def title(self) -> str:
        return title_of(self.name)

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def summary_of(model: type[BaseModel]) -> str:
    return (model.__doc__ or "").partition("\n")[0]


def fields_of(
    model: type[BaseModel], names: Collection[str], values: Values, choices: Mapping[str, Choices]
) -> list[Field]:
    def field(name: str, schema: dict[str, Any]) -> Field:
        plain = _plain(schema)
        own = list(map(str, plain.get("enum", ()))) or None
        required, given = model.model_fields[name].is_required(), list(map(str, values.getlist(name)))
        description, default = schema.get("description", ""), schema.get("default")
        return Field(name, plain["type"], description, required, default, choices.get(name, own), given)

    return [field(name, properties(model)[name]) for name in names]


def filled_in(fields: Sequence[Field]) -> dict[str, Any]:
    """What was given for each field. The class that they are from reads numbers and truth values itself."""

    def value(field: Field) -> Any:
        if field.kind != "array":
            return field.value
        return (
            list(field.values)
            if field.choices
            else [line.strip() for line in field.value.splitlines() if line.strip()]
        )

    return {field.name: value(field) for field in fields if any(map(str.strip, field.values))}


@cache
def properties(model: type[BaseModel]) -> dict[str, dict[str, Any]]:
    return dict(model.model_json_schema()["properties"])


def _plain(schema: dict[str, Any]) -> dict[str, Any]:
    """Of a field that takes several types, the first, which is the simplest."""
    return _plain(schema["anyOf"][0]) if "anyOf" in schema else {"type": "string"} | schema
