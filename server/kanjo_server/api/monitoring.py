"""Take feedback, draw audits, and read what monitoring has found."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kanjo_contracts.audits import DrawAudit, DrawnAudit
from kanjo_contracts.feedback import JobId, Receipt, parse_feedback
from kanjo_contracts.monitoring import Finding
from kanjo_files import writing
from kanjo_files.writing import audits
from kanjo_server.api import openapi, uploads
from kanjo_server.api.models import Name
from kanjo_server.web.requests import Count, Kanjo, limited
from kanjo_server.web.responses import TABLE_TYPES, Json, table_file
from kanjo_service import wire

router = APIRouter(prefix="/models/{name}", tags=["Monitoring"])

Drawing = Annotated[DrawAudit, Query()]


class FeedbackFile(uploads.FileOptions):
    job: JobId | None = None
    """The predict job whose rows are meant."""


@router.post("/feedback", response_model=Receipt, openapi_extra=openapi.TAKES_FEEDBACK)
async def give_feedback(
    request: Request, client: Kanjo, name: Name, options: Annotated[FeedbackFile, Query()]
) -> Json:
    """Record the right labels of served rows: all of them, or none. Send `labels` by id, or a file."""
    request = limited(request, wire.MESSAGE_BYTES, "Send the labels in several requests.")
    media_type, body = request.headers.get("content-type", ""), await request.body()
    is_json_lines = "jsonl" in media_type or "ndjson" in media_type
    labels: object
    if body.lstrip().startswith(b"{") and not is_json_lines:
        given = parse_feedback(wire.decode(body, "request"))
        labels, job = given.labels, given.job or options.job
    else:
        labels, job = await uploads.rows_in(request, options), options.job
    return Json(await run_in_threadpool(client.feedback, name, labels, job=job))


@router.post("/audit", response_model=DrawnAudit)
def draw_an_audit(client: Kanjo, name: Name, asked: Drawing) -> Json:
    """Draw served rows at random for someone to label, and remember the draw."""
    return Json(client.service.audit(name, asked))


@router.post("/audit.{format}", **openapi.gives(*TABLE_TYPES.values()))
def download_an_audit(client: Kanjo, name: Name, format: writing.Format, asked: Drawing) -> Response:
    """Draw an audit as a file. Fill in its labels, and send it back as feedback."""
    drawn = client.service.audit(name, asked)
    return table_file(audits.sheet(drawn), f"audit-{drawn.id}", format)


@router.get("/monitoring", response_model=list[Finding])
def list_findings(client: Kanjo, name: Name, limit: Count = 20) -> Json:
    """What the model's monitor jobs found, the newest first, with each one's `alarm`."""
    if not (findings := client.monitoring_history(name, limit)):
        # Findings outlast their model. Where there are none, the name may be misspelt.
        client.model(name)
    return Json(findings)
