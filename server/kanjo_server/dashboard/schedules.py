"""The list of schedules."""

from typing import Literal

from fastapi import APIRouter
from starlette.responses import RedirectResponse, Response

from kanjo_server.web.requests import Kanjo
from kanjo_server.web.responses import page

router = APIRouter()


@router.get("/schedules")
def schedules(client: Kanjo) -> Response:
    return page("schedules", schedules=client.schedules())


@router.post("/schedules/{name}/{action}")
def pause_or_resume(client: Kanjo, name: str, action: Literal["pause", "resume"]) -> Response:
    client.service.set_paused(name, paused=action == "pause")
    return RedirectResponse("/schedules", 303)
