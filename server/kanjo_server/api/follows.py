"""Make, list, pause, resume and delete follows."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.web.requests import Kanjo, json_in
from kanjo_server.web.responses import Json

router = APIRouter(prefix="/follows", tags=["Follows"])

Name = Annotated[str, Path(examples=["tickets"])]


@router.post("", status_code=201, response_model=Follow, openapi_extra=openapi.TAKES_A_FOLLOW)
async def follow_a_table(request: Request, client: Kanjo) -> Json:
    """Keep every row of a source's table labelled from now on, or change the follow that does."""
    spec = parse(FollowSpec, await json_in(request, "follow", 2**20, "Name fewer columns."), "follow")
    return Json(await run_in_threadpool(client.service.follow, spec), 201)


@router.get("", response_model=list[Follow])
def list_follows(client: Kanjo) -> Json:
    """Every follow, with its state, its backlog and its last error."""
    return Json(client.follows())


@router.get("/{name}", response_model=Follow)
def get_a_follow(client: Kanjo, name: Name) -> Json:
    """A follow's state, its backlog and its last error."""
    return Json(client.service.follows.named(name))


@router.post("/{name}/pause", response_model=Follow)
def pause_a_follow(client: Kanjo, name: Name) -> Json:
    """Stop reading its table. Its rows stay as they are."""
    return Json(client.pause_follow(name))


@router.post("/{name}/resume", response_model=Follow)
def resume_a_follow(client: Kanjo, name: Name) -> Json:
    """Read the table again, and catch up with what has changed in it."""
    return Json(client.resume_follow(name))


@router.post("/{name}/relabel", response_model=Follow)
def relabel_a_follow(client: Kanjo, name: Name) -> Json:
    """Label again the rows that other versions of the model labelled."""
    return Json(client.relabel_follow(name))


@router.delete("/{name}", status_code=204)
def delete_a_follow(client: Kanjo, name: Name) -> Response:
    """Stop following, and remove the rows from `followed`. Those in `served` and in your table stay."""
    client.delete_follow(name)
    return Response(status_code=204)
