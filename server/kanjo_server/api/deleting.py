"""Delete things, with everything that was derived from them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts.forgetting import Forgotten, parse_forget
from kanjo_contracts.records import Deleted
from kanjo_server.api import datasets, models, openapi
from kanjo_server.web.requests import JobId, Kanjo, json_in
from kanjo_server.web.responses import Json

router = APIRouter(tags=["Deleting"])

Days = Annotated[float, Query(description="Delete only what is older than this many days.")]


@router.post("/forget", response_model=Forgotten, openapi_extra=openapi.TAKES_IDS)
async def forget_rows(request: Request, client: Kanjo) -> Json:
    """Remove the texts that were given under some ids, wherever they are kept, and say where they were."""
    asked = parse_forget(await json_in(request, "request", 2**22, "Give fewer ids."))
    return Json(await run_in_threadpool(client.service.forget, asked))


@router.delete("/datasets/{name}", response_model=list[str])
def delete_a_dataset(client: Kanjo, name: datasets.Name) -> Json:
    """Delete `name:2`, or every version of `name`, with the jobs that read it. Returns the versions."""
    return Json(client.delete_dataset(name))


@router.delete("/models/{name}", response_model=list[str])
def delete_a_model(client: Kanjo, name: models.Name) -> Json:
    """Delete `name:3`, or every version of `name`, with its predictions and jobs. Returns the versions."""
    return Json(client.delete_model(name))


@router.delete("/models/{name}/alias", status_code=204)
def delete_an_alias(client: Kanjo, name: models.Name) -> Response:
    """Delete `name@alias`. The model and the history stay."""
    client.delete_alias(name)
    return Response(status_code=204)


@router.delete("/models/{name}/feedback", response_model=Deleted)
def delete_feedback(client: Kanjo, name: models.Name, older_than_days: Days) -> Json:
    """Delete a model's feedback, audits and monitoring figures."""
    return Json(Deleted(client.delete_feedback(name, older_than_days=older_than_days)))


@router.delete("/jobs/{job_id}", status_code=204)
def delete_a_job(client: Kanjo, job_id: JobId) -> Response:
    """Delete a job that has ended, with its results."""
    client.delete_job(job_id)
    return Response(status_code=204)


@router.delete("/jobs", response_model=Deleted)
def delete_old_jobs(client: Kanjo, older_than_days: Days) -> Json:
    """Delete finished jobs and their results, except those that made a model."""
    return Json(Deleted(client.delete_jobs(older_than_days=older_than_days)))


@router.delete("/served", response_model=Deleted)
def delete_old_live_predictions(client: Kanjo, older_than_days: Days) -> Json:
    """Delete old live predictions. The rows that a job added to `served` are deleted with that job."""
    return Json(Deleted(client.delete_served(older_than_days=older_than_days)))
