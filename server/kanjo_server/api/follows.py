"""Make, steer and list follows."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import Json
from kanjo_service import wire

router = APIRouter(prefix="/follows", tags=["Follows"])

Name = Annotated[str, Path(examples=["tickets"])]


@router.post("", status_code=201, response_model=Follow, openapi_extra=openapi.TAKES_A_FOLLOW)
async def follow_a_table(request: Request, client: Kanjo) -> Json:
    """Keep every row of a source's table labelled from now on, or change the follow that does."""
    body = await limited(request, 2**20, "Name fewer columns.").body()
    spec = parse(FollowSpec, wire.decode(body, "follow"), "follow")
    return Json(await run_in_threadpool(client.service.follow, spec), 201)


@router.get("", response_model=list[Follow])
def list_follows(client: Kanjo) -> Json:
    """Each one's state, backlog and last error."""
    return Json(client.follows())


@router.get("/{name}", response_model=Follow)
def get_a_follow(client: Kanjo, name: Name) -> Json:
    """Its state, backlog and last error."""
    return Json(client.service.follows.named(name))


@router.post("/{name}/pause", response_model=Follow)
def pause_a_follow(client: Kanjo, name: Name) -> Json:
    """Stop reading its table. Its rows stay as they are."""
    return Json(client.pause_follow(name))


@router.post("/{name}/resume", response_model=Follow)
def resume_a_follow(client: Kanjo, name: Name) -> Json:
    """Go on, and catch up with what has changed."""
    return Json(client.resume_follow(name))


@router.post("/{name}/relabel", response_model=Follow)
def relabel_a_follow(client: Kanjo, name: Name) -> Json:
    """Have the model's present version label the rows that others did."""
    return Json(client.relabel_follow(name))


@router.delete("/{name}", status_code=204)
def delete_a_follow(client: Kanjo, name: Name) -> Response:
    """Its rows leave `followed`. What it served, and what it wrote to the table, stays."""
    client.delete_follow(name)
    return Response(status_code=204)
