"""Answer live predictions."""

import asyncio
import re
from contextlib import suppress

from fastapi import APIRouter
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from kanjo import Client
from kanjo_contracts.live import Answer, Classify, LiveAnswer, parse_request
from kanjo_server.api import openapi
from kanjo_server.api.models import Name
from kanjo_server.web import errors
from kanjo_server.web.requests import Kanjo, json_in
from kanjo_server.web.responses import Json
from kanjo_service import wire
from kanjo_service.live.requests import Outcome

_PATH = re.compile("/v1/models/([^/]+)/predict")

router = APIRouter(tags=["Models"])


@router.post("/models/{name}/predict", response_model=LiveAnswer, openapi_extra=openapi.TAKES_TEXTS)
async def predict_at_once(request: Request, client: Kanjo, name: Name) -> Json:
    """Label `texts` with no job. The answer is sent once its rows are committed to `served`."""
    body = await json_in(request, "request", wire.MESSAGE_BYTES, "Send the texts in several requests.")
    fresh = request.headers.get("cache-control") == "no-cache"
    answer = await classify(client, name, parse_request(body), fresh=fresh)
    return Json(answer.about | {"predictions": answer.rows})


async def classify(client: Client, name: str, asked: Classify, *, fresh: bool = False) -> Answer:
    loop = asyncio.get_running_loop()
    future: asyncio.Future[Outcome] = loop.create_future()

    def settle(outcome: Outcome) -> None:
        if not future.cancelled():
            future.set_result(outcome)

    def reply(outcome: Outcome) -> None:
        # The loop is closed if the server has stopped meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(settle, outcome)

    client.service.live.submit(name, asked, reply, fresh=fresh)
    if isinstance(outcome := await future, Exception):
        raise outcome
    return outcome


class Shortcut:
    """Call the route above directly: FastAPI's routing and dependencies cost more than the prediction."""

    def __init__(self, app: ASGIApp, client: Client) -> None:
        self._app = app
        self._client = client

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST" or not (path := _PATH.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            response = await predict_at_once(request, self._client, path[1])
        except Exception as error:
            await (await errors.handle(request, error))(scope, receive, send)
            if not isinstance(error, errors.EXPECTED):
                raise
        else:
            await response(scope, receive, send)
