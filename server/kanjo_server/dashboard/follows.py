"""The list of follows."""

from fastapi import APIRouter
from starlette.responses import Response

from kanjo_server.web.requests import Kanjo
from kanjo_server.web.responses import page

router = APIRouter()


@router.get("/follows")
def follows(client: Kanjo) -> Response:
    return page("follows", follows=client.follows())
