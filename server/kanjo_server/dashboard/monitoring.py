"""The buttons on a model's page that monitor it, and that take an audit's answers."""

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

import kanjo
from kanjo_server.api import uploads
from kanjo_server.web.requests import Kanjo, limited
from kanjo_service import wire

router = APIRouter(prefix="/models/{name}")


@router.post("/monitor")
def monitor(client: Kanjo, name: str) -> Response:
    return RedirectResponse(f"/jobs/{client.monitor(name).id}", 303)


@router.post("/feedback")
async def feedback(request: Request, client: Kanjo, name: str) -> Response:
    files = await uploads.files_in(limited(request, wire.MESSAGE_BYTES, "Send the labels in smaller lots."))
    await run_in_threadpool(client.feedback, name, kanjo.read(*files))
    return await run_in_threadpool(monitor, client, name)
