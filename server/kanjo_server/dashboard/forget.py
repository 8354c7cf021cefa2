"""Find a caller's rows by their ids and, once a person has seen what was found, forget them."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts.errors import ConflictError, InputError
from kanjo_contracts.forgetting import parse_forget
from kanjo_server.web.requests import Kanjo, form_in
from kanjo_server.web.responses import page

router = APIRouter()


@router.get("/forget")
def form() -> Response:
    return page("forget", values={})


@router.post("/forget")
async def submit(request: Request, client: Kanjo) -> Response:
    async with form_in(request, "Give fewer ids.") as sent:
        values = {name: str(value) for name, value in sent.items()}
    asked: dict[str, Any] = {
        "ids": [line.strip() for line in values.get("ids", "").splitlines() if line.strip()],
        "dataset": values.get("dataset", "").strip() or None,
        "model": values.get("model", "").strip() or None,
        "force": "force" in values,
        "preview": "confirm" not in values,
    }
    try:
        forgotten = await run_in_threadpool(client.service.forget, parse_forget(asked))
    except (InputError, ConflictError) as error:
        return page("forget", 422, values=values, error=str(error))
    return page(
        "forget", values=values, forgotten=forgotten, report={"description": list(forgotten.describe())}
    )
