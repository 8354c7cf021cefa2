"""Read what a job has produced."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from starlette.responses import HTMLResponse, Response, StreamingResponse

from kanjo_contracts import labels
from kanjo_contracts.errors import ConflictError, NotFoundError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.jobs.compare import Change
from kanjo_contracts.predictions import GroupShare, PredictionPage
from kanjo_files import transfer, writing
from kanjo_schema.store.output import reports, results
from kanjo_server.api import openapi
from kanjo_server.report import contents, scores
from kanjo_server.web.requests import Count, JobId, Kanjo, Limit, Start
from kanjo_server.web.responses import TABLE_TYPES, Json, saved_as, table_file
from kanjo_service import predictions

router = APIRouter(prefix="/jobs/{job_id}", tags=["Results"])

Positive = Annotated[str | None, Query(description="The label that the curves are about.")]

_MEDIA_TYPES = {"png": "image/png", "svg": "image/svg+xml"}


@router.get("/predictions", response_model=PredictionPage)
def list_predictions(
    client: Kanjo,
    job_id: JobId,
    start: Start = 0,
    limit: Limit = 1000,
    skip: Annotated[Count, Query(description="How many rows to skip, counted from `start`.")] = 0,
) -> Json:
    """The rows that the job has labelled, in the order of the input."""
    total = len(client.job(job_id).predictions())
    with uncollected():
        rows = results.page(client.service.database, job_id, start, limit + 1, skip)
        found = [predictions.as_json(row, scored=True) for row in rows]
    next_start = found[limit]["position"] if len(found) > limit else None
    return Json({"predictions": found[:limit], "total": total, "next": next_start})


@router.get("/predictions.{format}", **openapi.gives(*TABLE_TYPES.values()))
def download_predictions(
    client: Kanjo,
    job_id: JobId,
    format: writing.Format,
    columns: Annotated[
        str | None, Query(description="Only these columns, as in `id,label,probability`.")
    ] = None,
) -> Response:
    """The predictions as one file, with your own columns first, and then the label and its probability."""
    sheet = client.job(job_id).predictions().sheet(columns.split(",") if columns else None)
    return table_file(sheet, f"predictions-{job_id}", format)


@router.get("/table", **openapi.gives(transfer.MEDIA_TYPE))
def stream_predictions(
    client: Kanjo,
    job_id: JobId,
    column: Annotated[list[str] | None, Query(description="Only these columns.")] = None,
    position: Annotated[bool, Query(description="Add each row's position.")] = False,
) -> Response:
    """The predictions as a table that keeps each cell's type. The Python client reads this."""
    sheet = client.job(job_id).predictions().sheet(column, position=position)
    return StreamingResponse(transfer.sheet_lines(sheet), media_type=transfer.MEDIA_TYPE)


@router.get("/shares", response_model=list[GroupShare])
def list_shares(
    client: Kanjo,
    job_id: JobId,
    by: Annotated[str, Query(description="A column, or a date's period, as in `ordered:month`.")],
) -> Json:
    """How often each label was given in each group of the job's rows."""
    return Json(client.job(job_id).predictions().shares(by))


@router.get("/metrics", response_model=dict[str, Any])
def get_metrics(
    client: Kanjo,
    job_id: JobId,
    label: Annotated[str | None, Query(description="Only this label's threshold curve.")] = None,
) -> Json:
    """The scores of a job that has any, with `confusion`, `threshold_curve` and `reliability`."""
    job, database = client.job(job_id).record, client.service.database
    outcome = job.outcome
    if not (outcome and (summary := outcome.summary)):
        raise ConflictError(f"Job {job.id} has no metrics: it is a {job.kind} job, {job.state}.")
    if label is not None:
        label = labels.choose([each.label for each in summary.classes], label)
    tables = {
        "confusion": reports.confusion(database, job.id),
        "threshold_curve": scores.curve(database, job.id, label),
        "reliability": reports.reliability(database, job.id),
    }
    return Json(summary.model_dump() | tables)


@router.get("/trials", response_model=list[dict[str, Any]])
def list_trials(client: Kanjo, job_id: JobId) -> Json:
    """Each recipe that a search tried, with its score, the best first."""
    return Json(client.service.trials(job_id))


@router.get("/changes", response_model=list[Change])
def list_changes(client: Kanjo, job_id: JobId, limit: Count = 1000) -> Json:
    """The first rows on which the two models of a comparison or a promotion differ."""
    return Json(client.changes(job_id, limit))


@router.get("/report", **openapi.gives("text/html"))
def get_the_report(client: Kanjo, job_id: JobId, positive: Positive = None) -> Response:
    """One self-contained HTML file, as `kanjo report` writes it."""
    html = contents.of_job(client.service.database, job_id, positive).html()
    return HTMLResponse(html, headers=saved_as(f"report-{job_id}.html"))


@router.get("/plots/{name}.{format}", **openapi.gives(*_MEDIA_TYPES.values()))
def get_a_plot(
    client: Kanjo, job_id: JobId, name: str, format: Literal["png", "svg"], positive: Positive = None
) -> Response:
    """One of the report's plots, such as threshold, confusion, features, or a monitor job's accuracy."""
    from kanjo_server.report import pictures

    plots = contents.of_job(client.service.database, job_id, positive).plots
    if name not in plots:
        lack = f"no such plot. Its plots are: {', '.join(plots)}" if plots else "no plots at all"
        raise NotFoundError(f"Job {job_id} has {lack}.")
    headers = saved_as(f"report-{job_id}-{name}.{format}")
    return Response(pictures.draw(plots[name], format), headers=headers, media_type=_MEDIA_TYPES[format])
