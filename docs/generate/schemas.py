"""Describe objects by their JSON schemas."""

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from docs.generate.markdown import codes, linked, one_line, table, value

_FEWEST_SHARED_FIELDS = 4
_LARGEST_LIMIT_SHOWN = 10**8


class _WithDocstrings(GenerateJsonSchema):
    """Not every pydantic that kanjo allows reads the docstring of a plain dataclass."""

    def dataclass_schema(self, schema):
        return super().dataclass_schema(schema) | {"description": schema["cls"].__doc__}


def definitions(classes):
    """By name, the schemas of these classes and of the objects that they hold."""
    adapter = TypeAdapter(tuple[*classes], config=ConfigDict(use_attribute_docstrings=True))
    found = adapter.json_schema(mode="serialization", schema_generator=_WithDocstrings)["$defs"]
    enums = {name: {"enum": schema["enum"]} for name, schema in found.items() if "enum" in schema}
    objects = {name: schema for name, schema in sorted(found.items()) if name not in enums}
    for field in (field for schema in objects.values() for field in schema["properties"].values()):
        field |= enums.get(type_of(field), {})
    return objects


def type_of(schema):
    match schema:
        case {"enum": values}:
            return " or ".join(f"`{each}`" for each in values)
        case {"$ref": reference}:
            return reference.rpartition("/")[2]
        case {"anyOf": choices}:
            return " or ".join(dict.fromkeys(type_of(each) for each in choices if each.get("type") != "null"))
        case {"const": only}:
            return f"`{str(only).lower()}`"
        case {"prefixItems": [first, _]}:
            return f"pair of {type_of(first)}"
        case {"items": item} if item:
            return f"list of {type_of(item)}"
        case {"additionalProperties": {"$ref": _} as item}:
            return f"object of {type_of(item)}"
        case {"minimum": lowest, "maximum": highest} if highest < _LARGEST_LIMIT_SHOWN:
            return f"{schema['type']}, {lowest:g} to {highest:,.10g}"
        case {"exclusiveMinimum": lowest, "maximum": highest}:
            return f"{schema['type']}, over {lowest:g} and up to {highest:,.10g}"
    return schema.get("format", schema.get("type", "any"))


def inputs(schema, names=None):
    """A table of the fields that a user gives. Each description spells out any object within."""

    def row(name):
        field = schema["properties"][name]
        default = "required" if name in schema.get("required", ()) else value(field.get("default"))
        return f"`{name}`", type_of(field).replace("Document", "object"), default, field["description"]

    return table(("field", "type", "default", "meaning"), map(row, names or schema["properties"]))


def outputs(schemas, pages):
    """A section for each object. One that has all the fields of a smaller one gives only the others."""
    meanings = {
        name: {field: each.get("description") for field, each in schema["properties"].items()}
        for name, schema in schemas.items()
    }
    for name, schema in schemas.items():
        bases = [
            base
            for base, shared in meanings.items()
            if len(shared) >= _FEWEST_SHARED_FIELDS and shared.items() < meanings[name].items()
        ]
        base = max(bases, key=lambda base: len(meanings[base]), default=None)
        also = f" It has every field of {linked(base, pages)}, and these too." if base else ""
        own = [field for field in meanings[name] if field not in meanings.get(base, ())]
        rows, plain = [], []
        for field in own:
            kind = type_of(schema["properties"][field])
            if meanings[name][field] or linked(kind, pages) != kind or "`" in kind:
                rows.append((f"`{field}`", linked(kind, pages), meanings[name][field]))
            else:
                plain.append(field)
        yield f"### {name}"
        yield one_line(schema["description"]) + also
        yield table(("field", "type", "meaning"), rows)
        if plain:
            yield f"It also has {codes(plain)}."
