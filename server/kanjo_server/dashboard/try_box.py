"""The box in which to try a text. Each try is a live prediction like any other."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo import Client, Prediction
from kanjo_contracts.live import parse_request
from kanjo_contracts.recipes import Recipe
from kanjo_server.api import live
from kanjo_server.web.requests import Kanjo, form_in
from kanjo_server.web.responses import page

_FEATURES = 10

router = APIRouter()


@router.get("/try")
def box(client: Kanjo, model: str | None = None) -> Response:
    return _page(client, model and str(client.model(model)), "", None)


@router.post("/try")
async def submit(request: Request, client: Kanjo) -> Response:
    async with form_in(request, "Try a shorter text.") as form:
        # A browser sends a text box's line breaks as CRLF.
        name, text = str(form.get("model", "")), str(form.get("text", "")).replace("\r\n", "\n")
    model = await run_in_threadpool(client.model, name)
    asked = parse_request({"texts": [text], "explain": not Recipe.model_validate(model.recipe).uses_encoder})
    (row,) = (await live.classify(client, str(model), asked)).rows
    return await run_in_threadpool(_page, client, str(model), text, Prediction.model_validate(row))


def _page(client: Client, chosen: str | None, text: str, prediction: Prediction | None) -> Response:
    features = prediction.explanation.contributions if prediction and prediction.explanation else []
    values: dict[str, Any] = {
        "models": sorted(client.models(), key=lambda each: -each.id),
        "strongest": [(each.feature, each.contribution) for each in features[:_FEATURES]],
    }
    return page("try", chosen=chosen, text=text, prediction=prediction, **values)
