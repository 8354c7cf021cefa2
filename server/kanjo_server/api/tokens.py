"""Make, list and revoke named tokens. Only the server's own token may."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Path, Request

from kanjo_contracts.tokens import NewToken, Secret, Token
from kanjo_contracts.validation import parse
from kanjo_server.api import openapi
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import Json
from kanjo_service import wire

router = APIRouter(prefix="/tokens", tags=["Tokens"])


@router.post("", status_code=201, response_model=Secret, openapi_extra=openapi.TAKES_A_TOKEN)
async def create_a_token(request: Request, client: Kanjo) -> Json:
    """Its secret is in this answer, and cannot be shown again."""
    body = await limited(request, 2**16, "Send a name, scopes and a model.").body()
    new = parse(NewToken, wire.decode(body, "token"), "token")
    return Json(Secret(await asyncio.to_thread(client.service.create_token, new)), 201)


@router.get("", response_model=list[Token])
def list_tokens(client: Kanjo) -> Json:
    """Every token that was made, revoked ones too."""
    return Json(client.tokens())


@router.delete("/{name}", response_model=Token)
def revoke_a_token(client: Kanjo, name: Annotated[str, Path(examples=["shop"])]) -> Json:
    """Once this answers, no server accepts the token or its sessions. Its jobs go on."""
    return Json(client.revoke_token(name))
