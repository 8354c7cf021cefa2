"""Describe the bodies that routes read for themselves. Job specs come from their classes."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema
from starlette.responses import Response

from kanjo_contracts.feedback import GiveFeedback
from kanjo_contracts.forgetting import Forget
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.live import Classify
from kanjo_contracts.schedules import NewSchedule
from kanjo_contracts.tokens import NewToken

_REFERENCE = "#/components/schemas/{model}"
_FILE = {"type": "string", "format": "binary"}
_UPLOADS = {
    "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _FILE}}},
    "application/octet-stream": {"schema": _FILE},
}
_ROW = {
    "type": "object",
    "properties": {"text": {"type": "string"}, "label": {"type": "string"}, "id": {"type": "string"}},
}

# The descriptions of parameters that several routes share.
_PARAMETERS = {
    "job_id": "The job's number.",
    "name": "Its name.",
    "state": "Only jobs in this state.",
    "limit": "The most rows to give.",
    "format": "The file's format.",
}


def _body(content: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": content}}


def _json(schema: str, example: dict[str, Any]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(model=schema)}, "example": example}}


def _json_body(schema: str, example: dict[str, Any]) -> dict[str, Any]:
    return _body(_json(schema, example))


def gives(*media_types: str) -> dict[str, Any]:
    """The arguments of a route that does not answer with JSON."""
    return {"response_class": Response, "responses": {200: {"content": {each: {} for each in media_types}}}}


TAKES_A_SPEC = _json_body("JobSpec", {"kind": "predict", "model": "sentiment", "texts": ["great", "dull"]})
TAKES_TEXTS = _json_body(Classify.__name__, {"texts": ["great", {"id": "r-17", "text": "dull"}]})
TAKES_A_SCHEDULE = _json_body(
    NewSchedule.__name__, {"name": "weekly", "spec": {"kind": "retrain", "model": "sentiment"}, "every": "1w"}
)
TAKES_FEEDBACK = _body(_json(GiveFeedback.__name__, {"labels": {"r-17": "negative"}}) | _UPLOADS)
TAKES_A_FOLLOW = _json_body(
    "FollowSpec", {"model": "sentiment", "source": "app", "table": "tickets", "text": ["body"]}
)
TAKES_A_TOKEN = _json_body(NewToken.__name__, {"name": "shop", "scopes": ["predict"], "model": "sentiment"})
TAKES_IDS = _json_body(Forget.__name__, {"ids": ["r-17"], "preview": True})
TAKES_A_MODEL = _body({"application/octet-stream": {"schema": _FILE}})
TAKES_FILES = _body(
    _UPLOADS | {"application/json": {"schema": {"type": "array", "items": _ROW, "minItems": 1}}}
)


def complete(document: dict[str, Any]) -> None:
    """Add the bearer token, and each kind of job's spec and result, to what FastAPI has found."""
    modes: dict[type[BaseModel], JsonSchemaMode] = dict.fromkeys(
        [*KINDS.values(), Classify, GiveFeedback, NewSchedule, NewToken, Forget], "validation"
    )
    modes |= {spec.result: "serialization" for spec in KINDS.values()}
    _, found = models_json_schema(list(modes.items()), ref_template=_REFERENCE)
    for schema in found["$defs"].values():
        # A result that was stored before a derived field existed lacks it.
        if "required" in schema:
            schema["required"] = [
                n for n in schema["required"] if not schema["properties"][n].get("readOnly")
            ]
    schemas = document["components"]["schemas"]
    schemas.update(found["$defs"])
    for spec in KINDS.values():
        schemas[spec.__name__].setdefault("required", []).insert(0, "kind")
    results = dict.fromkeys(spec.result.__name__ for spec in KINDS.values())
    schemas["JobRecord"]["properties"]["result"] = {
        "anyOf": [*({"$ref": _REFERENCE.format(model=name)} for name in results), {"type": "null"}],
        "description": "The result of the job's kind, once it has succeeded.",
    }
    kinds = {kind: _REFERENCE.format(model=spec.__name__) for kind, spec in KINDS.items()}
    schemas["JobSpec"] = {
        "oneOf": [{"$ref": reference} for reference in kinds.values()],
        "discriminator": {"propertyName": "kind", "mapping": kinds},
    }
    for operations in document["paths"].values():
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):
                parameter["schema"].setdefault("description", _PARAMETERS.get(parameter["name"], ""))
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}]
