"""`kanjo delete`: remove something, with everything derived from it."""

from typing import Annotated

from typer import Argument, Option, Typer

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options

app = Typer()

Versions = Annotated[str, Argument(help="name:version, or name for all of its versions.")]
Days = Annotated[float, Option(metavar="DAYS", help="Delete only what is older than this many days.")]


@app.command()
def dataset(name: Versions, json: options.Json = False) -> None:
    """Delete a dataset and the jobs that read it."""
    with connect() as client:
        _print_deleted(client.delete_dataset(name), json=json)


@app.command()
def model(name: Versions, json: options.Json = False) -> None:
    """Delete a model, its live predictions and the jobs that made or applied it. Its feedback stays."""
    with connect() as client:
        _print_deleted(client.delete_model(name), json=json)


@app.command()
def alias(name: Annotated[str, Argument(help="name@alias.")], json: options.Json = False) -> None:
    """Delete an alias. Its model and its history stay."""
    with connect() as client:
        client.delete_alias(name)
    _print_deleted([name], json=json)


@app.command()
def follow(name: Annotated[str, Argument(help="The follow's name.")], json: options.Json = False) -> None:
    """Stop following a table, and take its rows out of `followed`."""
    with connect() as client:
        client.delete_follow(name)
    _print_deleted([f"the follow {name}"], json=json)


@app.command()
def job(job_id: options.JobId, json: options.Json = False) -> None:
    """Delete a finished job and its results."""
    with connect() as client:
        client.delete_job(job_id)
    _print_deleted([f"job {job_id}"], json=json)


@app.command()
def jobs(older_than: Days, json: options.Json = False) -> None:
    """Delete jobs that ended long enough ago, and their results, except those that made a model."""
    with connect() as client:
        _print_count(client.delete_jobs(older_than_days=older_than), "jobs", json=json)


@app.command()
def served(older_than: Days, json: options.Json = False) -> None:
    """Delete old live predictions."""
    with connect() as client:
        _print_count(client.delete_served(older_than_days=older_than), "live predictions", json=json)


@app.command()
def feedback(
    name: Annotated[str, Argument(help="The model's name.")], older_than: Days = 0, json: options.Json = False
) -> None:
    """Delete a model's feedback, audits and monitoring figures, which no other delete removes."""
    with connect() as client:
        count = client.delete_feedback(name, older_than_days=older_than)
    _print_count(count, "labels, and the audits and monitoring figures of the same age", json=json)


def _print_count(count: int, what: str, *, json: bool) -> None:
    _print_deleted([f"{count:,} {what}"], count, json=json)


def _print_deleted(deleted: list[str], count: int | None = None, *, json: bool) -> None:
    outcome = {"deleted": deleted, "count": len(deleted) if count is None else count}
    screen.result(outcome, f"Deleted {', '.join(deleted)}.", as_json=json)
