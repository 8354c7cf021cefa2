"""The API's reference, drawn from its OpenAPI document."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from kanjo_contracts.jobs import KINDS
from kanjo_server.dashboard import examples
from kanjo_server.web.responses import page

router = APIRouter()


@router.get("/docs")
def reference(request: Request) -> Response:
    document = request.app.openapi()
    schemas = document["components"]["schemas"]
    kinds = {kind: (schemas[spec.__name__], spec.result.__name__) for kind, spec in KINDS.items()}
    # A result's schema defines those of the results that it is made of.
    results = {
        name: schemas[name]
        for spec in KINDS.values()
        for name in (spec.result.__name__, *spec.result.model_json_schema().get("$defs", ()))
    }
    inlined = {name: schema for name, schema in schemas.items() if name not in results}
    return page(
        "reference",
        paths=document["paths"],
        request_of=partial(examples.request_of, schemas=schemas),
        response_of=partial(examples.response_of, schemas=schemas),
        kinds=kinds,
        results=dict(sorted(results.items())),
        type_of=lambda schema: _type(schema, inlined),
    )


def _type(schema: dict[str, Any], inlined: dict[str, Any]) -> str:
    """A JSON schema in a few words. A schema that it refers to is spelt out if `inlined`, or else named."""
    match schema:
        case {"$ref": reference}:
            name = str(reference.rpartition("/")[2])
            return _type(inlined[name], inlined) if name in inlined else name
        case {"anyOf": choices}:
            return " or ".join(_type(each, inlined) for each in choices if each.get("type") != "null")
        case {"enum": values}:
            return " | ".join(map(str, values))
        case {"items": item}:
            return f"[{_type(item, inlined)}]"
        case {"properties": fields}:
            return f"{{{', '.join(fields)}}}"
        case _:
            return str(schema.get("const") or schema.get("type", "any"))
