"""Look at jobs, steer them, and query their results."""

from typing import Annotated

from typer import Argument, Option, Typer

from kanjo_cli import options, screen, waiting
from kanjo_cli.options import Submission

app = Typer()


@app.command()
def jobs(
    limit: Annotated[int, Option(min=1, max=1_000_000, help="How many, newest first.")] = 20,
    state: Annotated[str | None, Option(help="queued, running, succeeded, failed or cancelled.")] = None,
    json: options.Json = False,
) -> None:
    """List jobs."""
    with waiting.connect() as client:
        found = client.jobs(limit, state)
    if json:
        screen.json(found)
        return
    rows = [
        (job.id, job.kind, job.state, f"{job.progress:.0%}", job.attempts, job.created_at, job.error or "")
        for job in found
    ]
    screen.table(("id", "kind", "state", "progress", "attempts", "created", "error"), rows)


@app.command()
def wait(job_id: options.JobId) -> None:
    """Wait for a job, and print it as JSON."""
    with waiting.connect() as client:
        job = client.job(job_id)
        waiting.follow(job, "Waiting")
        screen.json(job.record)


@app.command()
def cancel(job_id: options.JobId, json: options.Json = False) -> None:
    """Stop a queued or running job."""
    with waiting.connect() as client:
        job = client.job(job_id)
        job.cancel(strict=True)
        if json:
            screen.json(job.record)
        else:
            screen.say(f"Cancelled job {job.id}.")


@app.command()
def retry(
    job_id: options.JobId,
    wait: Annotated[bool, Option("--wait/--no-wait", help="Without waiting, print the new job's id.")] = True,
    json: options.Json = False,
) -> None:
    """Submit a failed or cancelled job again, as a new job."""
    submission = Submission(json=json, wait=wait)
    with waiting.connect(submission) as client:
        job = client.job(job_id).retry()
        waiting.finish(client, job, submission, "Retrying")
        if json:
            screen.json(job.record)
        else:
            screen.say(f"Job {job.id} succeeded.")


@app.command()
def sql(
    query: Annotated[str, Argument(help="One statement that only reads.")], json: options.Json = False
) -> None:
    """Query the results."""
    with waiting.connect() as client:
        rows = client.sql(query)
    if json:
        screen.json(rows)
    elif rows:
        screen.table(list(rows[0]), [list(row.values()) for row in rows])
    else:
        screen.note("No rows.")
