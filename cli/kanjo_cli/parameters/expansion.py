"""Let one parameter of a command stand for several arguments and options.

spec: Train                                          every field of a spec; the command gets the spec
fields: Annotated[Fields, FieldsOf(Train, only=…)]   some fields of a pydantic class; it gets a dict
export: Export                                       the options of a dataclass; it gets an instance
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, isclass, signature
from types import GenericAlias, UnionType
from typing import Annotated, Any, NamedTuple, TypeAlias, Union, cast, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from typer import Argument, Option

from kanjo.job_methods import as_spec_fields
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import Spec

Fields: TypeAlias = dict[str, Any]

# What a field's description does not say, because it holds only on the command line.
_MORE_HELP = {
    "recipe": " Settings go in a .toml file; see `kanjo recipes`.",
    "labels": ' Give A,B,C, or repeat the option with "NAME=DESCRIPTION".',
}


@dataclass(frozen=True)
class FieldsOf:
    """Required fields become arguments, and the others options, each with its default and description."""

    model: type[BaseModel]
    only: Collection[str] | None = None
    without: Collection[str] = ()

    def parameters(self) -> list[Parameter]:
        fields = self.model.model_fields
        positional = self.model.positional if issubclass(self.model, Spec) else ()
        own = [name for name in fields if name not in Spec.model_fields]
        names = dict.fromkeys([*positional, *own, *fields] if self.only is None else self.only)
        return [_parameter(name, fields[name]) for name in names if name not in ("kind", *self.without)]


class _Group(NamedTuple):
    parameters: list[Parameter]
    build: Callable[[Fields], object]


def expanded(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer takes it, with a parameter for each argument and option."""
    groups = {name: _group(each) for name, each in signature(command).parameters.items()}

    @wraps(command)
    def call(**given: Any) -> None:
        values = {name: {p.name: given[p.name] for p in group.parameters} for name, group in groups.items()}
        command(**{name: group.build(values[name]) for name, group in groups.items()})

    flat = [each.replace(kind=each.KEYWORD_ONLY) for group in groups.values() for each in group.parameters]
    cast(Any, call).__signature__ = Signature(flat)
    call.__annotations__ = {each.name: each.annotation for each in flat}
    return call


def _group(declared: Parameter) -> _Group:
    annotation = declared.annotation
    if isclass(annotation) and issubclass(annotation, Spec):
        kind = annotation.model_fields["kind"].default
        return _Group(
            FieldsOf(annotation).parameters(),
            lambda fields: parse_spec({"kind": kind, **as_spec_fields(_with_named_labels(fields))}),
        )
    if isclass(annotation) and is_dataclass(annotation):
        return _Group(list(signature(annotation).parameters.values()), lambda fields: annotation(**fields))
    match get_args(annotation):
        case (_, FieldsOf() as chosen):
            return _Group(chosen.parameters(), _with_named_labels)
    return _Group([declared], lambda fields: fields[declared.name])


def _with_named_labels(fields: Fields) -> Fields:
    """Each line of a value is one NAME=DESCRIPTION, or else names with commas between."""
    if not fields.get("labels"):
        return fields
    named: dict[str, str] = {}
    for line in "\n".join(fields["labels"]).splitlines():
        name, is_described, description = line.partition("=")
        names = [name] if is_described else filter(str.strip, re.split("[,，、]", name))
        named |= dict.fromkeys(map(str.strip, names), description)
    return fields | {"labels": named}


def _parameter(name: str, field: FieldInfo) -> Parameter:
    typed = _command_line_type(field.annotation)
    repeats = " Repeat the option for each." if get_origin(typed) is list and not field.is_required() else ""
    help = f"{field.description}{_MORE_HELP.get(name, repeats)}"
    if field.is_required():
        return Parameter(name, Parameter.KEYWORD_ONLY, annotation=Annotated[typed, Argument(help=help)])
    # A flag that is off by default needs no --no- form.
    flags = [f"--{name.replace('_', '-')}"] if field.default is False else []
    option = Option(*flags, help=help)
    return Parameter(name, Parameter.KEYWORD_ONLY, default=field.default, annotation=Annotated[typed, option])


def _command_line_type(annotation: Any) -> Any:
    """The type that Typer parses: of a union, the first. Constraints are left to the pydantic class."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return _command_line_type(arguments[0])
    return GenericAlias(list, _command_line_type(arguments[0])) if origin in (list, dict) else annotation
