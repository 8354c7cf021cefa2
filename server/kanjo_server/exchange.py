"""What routes take from a request, and the responses that they give."""

from collections.abc import Mapping
from typing import Annotated, Any

import orjson
from fastapi import Depends, Path, Query
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse
from starlette.types import Message

from kanjo import Client
from kanjo_server import rendering

LARGEST_ID = 2**63 - 1


async def _client(request: Request) -> Client:
    """It is async because FastAPI would give a plain function a thread."""
    client: Client = request.app.state.client
    return client


Kanjo = Annotated[Client, Depends(_client)]
JobId = Annotated[int, Path(ge=1, le=LARGEST_ID, examples=[1])]
Start = Annotated[int, Query(ge=0, lt=2**31, description="The first position wanted.")]
Limit = Annotated[int, Query(ge=1, le=10_000)]


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return orjson.dumps(content, lambda model: model.model_dump())


def page(
    template: str, status: int = 200, headers: Mapping[str, str] | None = None, /, **values: Any
) -> HTMLResponse:
    return HTMLResponse(rendering.render(f"pages/{template}.html", served=True, **values), status, headers)


def limited(request: Request, most: int, cure: str) -> Request:
    """The same request, refused as soon as its body is announced or seen to have over `most` bytes."""
    refusal = HTTPException(413, f"This request's body may have {most / 2**20:g} MB. {cure}")
    if int(request.headers.get("content-length", 0)) > most:
        raise refusal
    size = 0

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        size += len(message.get("body", b""))
        if size > most:
            raise refusal
        return message

    return Request(request.scope, receive)
