"""List, wait for, cancel and retry jobs, and query their results."""

from typing import Annotated

from typer import Argument, Option

from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.options import Submission
from kanjo_contracts.errors import InputError


def jobs(
    limit: Annotated[int, Option(min=1, max=1_000_000, help="How many jobs to list, the newest first.")] = 20,
    state: Annotated[
        str | None, Option(help="Only jobs that are queued, running, succeeded, failed or cancelled.")
    ] = None,
    json: options.Json = False,
) -> None:
    with connect() as client:
        found = client.jobs(limit, state)
    rows = (
        (job.id, job.kind, job.state, f"{job.progress:.0%}", job.attempts, job.created_at, job.error or "")
        for job in found
    )
    screen.listing(
        found, ("id", "kind", "state", "progress", "attempts", "created", "error"), rows, as_json=json
    )


def wait(job_id: options.JobId) -> None:
    with connect() as client:
        job = client.job(job_id)
        submitting.follow(job, "Waiting")
        screen.json(job.record)


def cancel(job_id: options.JobId, json: options.Json = False) -> None:
    with connect() as client:
        job = client.job(job_id)
        job.cancel(strict=True)
        screen.result(job.record, f"Cancelled job {job.id}.", as_json=json)


def retry(job_id: options.JobId, submission: Submission) -> None:
    with connect(submission) as client:
        job = client.job(job_id).retry()
        submitting.finish(client, job, submission, "Retrying")
        screen.result(job.record, f"Job {job.id} succeeded.", as_json=submission.json)


def sql(
    query: Annotated[str, Argument(help="One statement that only reads.")],
    param: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="The value of the query's :NAME. Repeat for more."),
    ] = None,
    json: options.Json = False,
) -> None:
    if wrong := [each for each in param or () if "=" not in each]:
        raise InputError(f'"{wrong[0]}" has no value. Give --param NAME=VALUE.')
    with connect() as client:
        rows = client.sql(query, dict(each.split("=", 1) for each in param or ()))
    if json:
        screen.json(rows)
    elif rows:
        screen.table(list(rows[0]), [list(row.values()) for row in rows])
    else:
        screen.note("No rows.")
