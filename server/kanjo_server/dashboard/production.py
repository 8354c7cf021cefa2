"""How the models do in production: their findings and plots, the followed tables, and the schedules."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

import kanjo
from kanjo import Client
from kanjo_contracts.names import Reference
from kanjo_schema.store.data import answers
from kanjo_schema.store.output import lineage
from kanjo_server.api import uploads
from kanjo_server.report import contents
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import page
from kanjo_service import wire

_FINDINGS = 20

router = APIRouter()


@router.get("/production")
def overview(client: Kanjo, count: bool = False) -> Response:
    names = lineage.all_names(client.service.database, "model")
    latest = {name: next(iter(client.monitoring_history(name, 1)), None) for name in names}
    return page("production", latest=latest, **_upkeep(client, None, count))


@router.get("/production/{name}")
def of_a_model(client: Kanjo, name: str, count: bool = False) -> Response:
    model = client.model(name)
    findings = client.monitoring_history(model.name, _FINDINGS)
    job_id = next((each.job_id for each in findings if each.has_job), None)
    report = job_id and contents.of_job(client.service.database, job_id)
    upkeep = _upkeep(client, model.name, count)
    upkeep["waiting"] = answers.waiting_counts(client.service.database, model.name)
    return page("model_in_production", model=model, findings=findings, report=report, **upkeep)


def _upkeep(client: Client, name: str | None, count: bool) -> dict[str, Any]:
    """Counting a backlog reads the source for up to some seconds, so it waits to be asked for."""

    def is_wanted(model: str | None) -> bool:
        return name is None or (model is not None and Reference.parse(model).name == name)

    return {
        "follows": [
            each for each in client.service.follows.every(counted=count) if is_wanted(each.spec.model)
        ],
        "schedules": [
            each for each in client.schedules() if is_wanted(each.spec.get("model") or each.spec.get("name"))
        ],
        "counted": count,
    }


@router.post("/models/{name}/feedback")
async def feedback(request: Request, client: Kanjo, name: str) -> Response:
    files = await uploads.files_in(
        limited(request, wire.MESSAGE_BYTES, "Send the labels in several requests.")
    )
    await run_in_threadpool(client.feedback, name, kanjo.read(*files))
    return RedirectResponse(f"/jobs/{(await run_in_threadpool(client.monitor, name)).id}", 303)


@router.post("/follows/{name}/{action}")
def control_a_follow(
    client: Kanjo, name: str, action: Literal["pause", "resume", "relabel", "remove"]
) -> Response:
    getattr(client.service.follows, action)(name)
    return RedirectResponse("/production#follows", 303)


@router.post("/schedules/{name}/{action}")
def control_a_schedule(client: Kanjo, name: str, action: Literal["pause", "resume", "remove"]) -> Response:
    if action == "remove":
        client.remove_schedule(name)
    else:
        client.service.set_paused(name, paused=action == "pause")
    return RedirectResponse("/production#schedules", 303)
