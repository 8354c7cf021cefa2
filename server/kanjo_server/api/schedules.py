"""Add, list, pause and remove schedules."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from starlette.concurrency import run_in_threadpool

from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.auth import policy
from kanjo_server.web.requests import Kanjo, json_in
from kanjo_server.web.responses import Json
from kanjo_service import wire

router = APIRouter(prefix="/schedules", tags=["Schedules"])

Name = Annotated[str, Path(examples=["weekly"])]


@router.post("", status_code=201, response_model=Schedule, openapi_extra=openapi.TAKES_A_SCHEDULE)
async def add_a_schedule(request: Request, client: Kanjo) -> Json:
    """Submit a job spec once in each period. Sending the same schedule again changes nothing."""
    body = await json_in(
        request, "schedule", wire.MESSAGE_BYTES, "Store the rows as a dataset, and name that."
    )
    new = parse(NewSchedule, body, "schedule")
    policy.check_spec(request.state.token, await run_in_threadpool(parse_spec, new.spec))
    return Json(await run_in_threadpool(client.service.add_schedule, new), 201)


@router.get("", response_model=list[Schedule])
def list_schedules(client: Kanjo) -> Json:
    """Every schedule, with its next run and the outcome of its last."""
    return Json(client.schedules())


@router.post("/{name}/pause", response_model=Schedule)
def pause_a_schedule(client: Kanjo, name: Name) -> Json:
    """Submit no more of its jobs until it is resumed."""
    return Json(client.pause_schedule(name))


@router.post("/{name}/resume", response_model=Schedule)
def resume_a_schedule(client: Kanjo, name: Name) -> Json:
    """Resume a paused schedule. Its next run is at the start of the next period."""
    return Json(client.resume_schedule(name))


@router.delete("/{name}", response_model=Schedule)
def remove_a_schedule(client: Kanjo, name: Name) -> Json:
    """Remove a schedule. Its jobs stay, and one that is running goes on."""
    return Json(client.remove_schedule(name))
