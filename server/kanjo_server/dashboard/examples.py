"""Example requests and responses for the API's reference, made from its OpenAPI document."""

import shlex
from typing import Any
from urllib.parse import urlencode

import orjson

Schema = dict[str, Any]

_DEEPEST = 5
_BY_NAME: dict[str, Any] = {
    "name": "reviews",
    "model": "sentiment:1",
    "dataset": "reviews:1",
    "alias": "live",
    "text": "I love it",
    "label": "positive",
    "kind": "train",
    "queue": "bulk",
    "by": "product",
}
_USUALLY_NULL = "error", "result", "reason", "explanation"
_BY_TYPE: dict[str, Any] = {"integer": 1, "number": 0.9, "boolean": True, "string": "…", "null": None}


def value_of(schema: Schema, schemas: dict[str, Schema], name: str = "", depth: int = 0) -> Any:
    def inner(part: Schema, own_name: str = name) -> Any:
        return value_of(part, schemas, own_name, depth + 1)

    match schema:
        case {"examples": [example, *_]} | {"enum": [example, *_]} | {"const": example}:
            return example
        case {"$ref": reference}:
            return value_of(schemas[reference.rpartition("/")[2]], schemas, name, depth)
        case {"anyOf": [first, *_]} | {"oneOf": [first, *_]}:
            return None if name in _USUALLY_NULL else value_of(first, schemas, name, depth)
        case {"properties": fields} if depth < _DEEPEST:
            return {field: inner(part, field) for field, part in fields.items()}
        case {"items": dict(item)} if depth < _DEEPEST:
            return [inner(item, name.removesuffix("s"))]
        case {"additionalProperties": dict(item)}:
            return {"positive": inner(item)}
        case {"format": "date-time"}:
            return "2027-01-04T09:30:00Z"
        case {"type": "string"} if name in _BY_NAME:
            return _BY_NAME[name]
        case _:
            return _BY_TYPE.get(schema.get("type", ""), [] if schema.get("type") == "array" else {})


def request_of(method: str, path: str, operation: Schema, schemas: dict[str, Schema]) -> str:
    """As a command for curl."""
    required = [each for each in operation.get("parameters", ()) if each["required"]]
    values = {each["name"]: value_of(each["schema"], schemas, each["name"]) for each in required}
    query = urlencode({each["name"]: values[each["name"]] for each in required if each["in"] == "query"})
    words = [
        "curl",
        *(["-X", method.upper()] * (method != "get")),
        f'"$KANJO_URL{path.format_map(values)}{"?" * bool(query)}{query}"',
    ]
    lines = [" ".join(words), '-H "Authorization: Bearer $KANJO_API_TOKEN"']
    match operation.get("requestBody", {}).get("content", {}):
        case {"application/json": {"example": body}}:
            lines.append(f"--json {shlex.quote(orjson.dumps(body).decode())}")
        case {"multipart/form-data": _}:
            lines.append("-F file=@reviews.csv")
        case {"application/json": {"schema": schema}}:
            lines.append(f"--json {shlex.quote(orjson.dumps(value_of(schema, schemas)).decode())}")
    return " \\\n  ".join(lines)


def response_of(operation: Schema, schemas: dict[str, Schema]) -> str | None:
    """The body of the first success, or its media types if it is not JSON."""
    success = next(response for status, response in operation["responses"].items() if status.startswith("2"))
    content = success.get("content", {})
    if "application/json" not in content:
        return ", ".join(content) or None
    return orjson.dumps(
        value_of(content["application/json"]["schema"], schemas), option=orjson.OPT_INDENT_2
    ).decode()
