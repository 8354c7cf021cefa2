"""Add, list, pause and remove schedules."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Request
from starlette.concurrency import run_in_threadpool

from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.auth import policy
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import Json
from kanjo_service import wire

router = APIRouter(prefix="/schedules", tags=["Schedules"])

Name = Annotated[str, Path(examples=["weekly"])]


@router.post("", status_code=201, response_model=Schedule, openapi_extra=openapi.TAKES_A_SCHEDULE)
async def add_a_schedule(request: Request, client: Kanjo) -> Json:
    """Submit a job spec once in each period. To send the same again changes nothing."""
    body = await limited(request, wire.MESSAGE_BYTES, "Store the rows as a dataset, and name that.").body()
    new = parse(NewSchedule, wire.decode(body, "schedule"), "schedule")
    policy.check_spec(request.state.token, await run_in_threadpool(parse_spec, new.spec))
    return Json(await asyncio.to_thread(client.service.add_schedule, new), 201)


@router.get("", response_model=list[Schedule])
def list_schedules(client: Kanjo) -> Json:
    """Each with its next run, and what came of its last."""
    return Json(client.schedules())


@router.post("/{name}/pause", response_model=Schedule)
def pause_a_schedule(client: Kanjo, name: Name) -> Json:
    """Submit no more of its jobs until it is resumed."""
    return Json(client.pause_schedule(name))


@router.post("/{name}/resume", response_model=Schedule)
def resume_a_schedule(client: Kanjo, name: Name) -> Json:
    """Go on from the start of its next period."""
    return Json(client.resume_schedule(name))


@router.delete("/{name}", response_model=Schedule)
def remove_a_schedule(client: Kanjo, name: Name) -> Json:
    """Its jobs stay, and one that is running goes on."""
    return Json(client.remove_schedule(name))
