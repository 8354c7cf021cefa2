"""Make, list and revoke named tokens. Only the server's own token may."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from starlette.concurrency import run_in_threadpool

from kanjo_contracts.tokens import NewToken, Secret, Token
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.web.requests import Kanjo, json_in
from kanjo_server.web.responses import Json

router = APIRouter(prefix="/tokens", tags=["Tokens"])


@router.post("", status_code=201, response_model=Secret, openapi_extra=openapi.TAKES_A_TOKEN)
async def create_a_token(request: Request, client: Kanjo) -> Json:
    """Make a token. The answer holds it, and it cannot be shown again."""
    new = parse(NewToken, await json_in(request, "token", 2**16, "Send a name, scopes and a model."), "token")
    return Json(Secret(await run_in_threadpool(client.service.create_token, new)), 201)


@router.get("", response_model=list[Token])
def list_tokens(client: Kanjo) -> Json:
    """Every token that was made, revoked ones too."""
    return Json(client.tokens())


@router.delete("/{name}", response_model=Token)
def revoke_a_token(client: Kanjo, name: Annotated[str, Path(examples=["shop"])]) -> Json:
    """Once this answers, no server accepts the token or its sessions. Its jobs go on."""
    return Json(client.revoke_token(name))
