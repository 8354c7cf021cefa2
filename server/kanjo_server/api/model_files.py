"""Export a model as one file, and import such a file."""

import tempfile
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.records import Model
from kanjo_server.api import openapi
from kanjo_server.api.models import Name
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import Json, download

router = APIRouter(prefix="/models", tags=["Models"])

_BYTES = "application/octet-stream"


@router.get("/{name}/file", **openapi.gives(_BYTES))
def export_a_model(
    client: Kanjo,
    name: Name,
    fingerprints: Annotated[bool, Query(description="Keep the hashes of its training texts.")] = False,
) -> Response:
    """The model as one file, for `kanjo.load` or for importing into another database."""
    with tempfile.TemporaryDirectory() as folder:
        client.export_model(name, path := Path(folder, "model"), fingerprints=fingerprints)
        return download(path.open("rb"), "model.kanjo", _BYTES)


@router.post("", status_code=201, response_model=Model, openapi_extra=openapi.TAKES_A_MODEL)
async def import_a_model(
    request: Request,
    client: Kanjo,
    name: Annotated[
        str | None, Query(description="The name to import it under. By default the file's.")
    ] = None,
) -> Json:
    """Store an exported model, which is the body, as the next version of its name."""
    with tempfile.NamedTemporaryFile() as file:
        async for chunk in limited(request, limits.FILE_BYTES, "Use `kanjo import-model`.").stream():
            file.write(chunk)
        file.flush()
        try:
            return Json(await run_in_threadpool(client.import_model, file.name, name), 201)
        except InputError as error:
            raise InputError(str(error).replace(file.name, "The upload")) from None
