"""What routes take from a request: the client, common parameters, and a body of limited size."""

from contextlib import AbstractAsyncContextManager
from typing import Annotated, Any

from fastapi import Depends, Path, Query
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message

from kanjo import Client
from kanjo_contracts.validation import MOST_ROWS
from kanjo_service import wire

LARGEST_ID = 2**63 - 1
_FORM_BYTES = 2**20


async def _client(request: Request) -> Client:
    """It is async because FastAPI would give a plain function a thread."""
    client: Client = request.app.state.client
    token = getattr(request.state, "token", None)
    return Client(client.service.acting_for(token)) if token else client


Kanjo = Annotated[Client, Depends(_client)]
JobId = Annotated[int, Path(ge=1, le=LARGEST_ID, examples=[1])]
Start = Annotated[int, Query(ge=0, lt=2**31, description="The first position wanted.")]
Limit = Annotated[int, Query(ge=1, le=10_000)]
Count = Annotated[int, Query(ge=0, le=MOST_ROWS)]


def limited(request: Request, most: int, cure: str) -> Request:
    """The same request, refused as soon as its body is announced or seen to have over `most` bytes."""

    def check(size: int) -> None:
        if size > most:
            raise HTTPException(413, f"This request's body may have {most / 2**20:g} MB. {cure}")

    check(int(request.headers.get("content-length", 0)))
    size = 0

    async def receive() -> Message:
        nonlocal size
        message = await request.receive()
        size += len(message.get("body", b""))
        check(size)
        return message

    return Request(request.scope, receive)


async def json_in(request: Request, what: str, most: int, cure: str) -> Any:
    """`what` names the body in an error, as in "schedule"."""
    return wire.decode(await limited(request, most, cure).body(), what)


def form_in(request: Request, cure: str) -> AbstractAsyncContextManager[FormData]:
    """A form with no files."""
    return limited(request, _FORM_BYTES, cure).form(max_files=0)
