"""Upload and read datasets."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from starlette.concurrency import run_in_threadpool

from kanjo_contracts.jobs.add_dataset import Append, Update
from kanjo_contracts.names import check_name
from kanjo_contracts.records import Dataset
from kanjo_contracts.results import Suspect
from kanjo_files.transfer import UPLOAD_BYTES
from kanjo_server.api import openapi, uploads
from kanjo_server.web.requests import Count, Kanjo, limited
from kanjo_server.web.responses import Json

router = APIRouter(prefix="/datasets", tags=["Datasets"])

Name = Annotated[str, Path(description="`name` or `name:2`.", examples=["reviews"])]


class Upload(uploads.FileOptions):
    append: Append = False
    update: Update = False


@router.get("", response_model=list[Dataset])
def list_datasets(client: Kanjo) -> Json:
    """Every version of every dataset."""
    return Json(client.datasets())


@router.get("/{name}", response_model=Dataset)
def get_a_dataset(client: Kanjo, name: Name) -> Json:
    """One version of a dataset, with its label counts and its import report."""
    return Json(client.dataset(name))


@router.get("/{name}/suspects", response_model=list[Suspect])
def list_suspects(client: Kanjo, name: Name, limit: Count = 50) -> Json:
    """The rows likeliest to be mislabelled, by the newest cross-validation of this version."""
    return Json(client.suspects(name, limit))


@router.post("/{name}", status_code=201, response_model=Dataset, openapi_extra=openapi.TAKES_FILES)
async def upload_a_dataset(
    request: Request, client: Kanjo, name: str, upload: Annotated[Upload, Query()]
) -> Json:
    """Store the next version: all of the rows, or nothing. Send a form's files, a bare file or JSON rows."""
    check_name(name)
    request = limited(
        request, UPLOAD_BYTES, "Compress the file, or split it and send the rest with ?append=true."
    )
    rows = await uploads.rows_in(request, upload)
    stored = await run_in_threadpool(
        client.add_dataset, name, rows, append=upload.append, update=upload.update
    )
    return Json(stored, 201)


@router.post("/{name}/input", status_code=201, response_model=Dataset, openapi_extra=openapi.TAKES_FILES)
async def upload_rows_to_predict(
    request: Request, client: Kanjo, name: str, options: Annotated[uploads.FileOptions, Query()]
) -> Json:
    """Store rows as the temporary dataset `NAME-input`, which is deleted with the last job that reads it."""
    check_name(name)
    rows = await uploads.rows_in(limited(request, UPLOAD_BYTES, "Compress the file, or split it."), options)
    return Json(await run_in_threadpool(client.service.add_rows_to_predict, name, rows), 201)
