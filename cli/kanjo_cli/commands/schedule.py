"""`kanjo schedule`: submit a job spec once in each period."""

import os
from collections.abc import Sequence
from typing import Annotated

from typer import Argument, Option, Typer

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_contracts.schedules import NewSchedule, Schedule
from kanjo_contracts.strings import clipped
from kanjo_contracts.validation import parse
from kanjo_service import wire

app = Typer()

Name = Annotated[str, Argument(help="The schedule's name.")]
_COLUMNS = "schedule", "submits", "every", "next run", "last run", "job", "state", "error"


@app.command()
def add(
    name: Name,
    spec: Annotated[str, Argument(help='A job spec as JSON, such as {"kind": "retrain", "model": "topic"}.')],
    every: Annotated[str, Option(help=NewSchedule.model_fields["every"].description)],
    starting: Annotated[str | None, Option(help=NewSchedule.model_fields["starting"].description)] = None,
    json: options.Json = False,
) -> None:
    """Submit a job spec once in each period."""
    fields = {"name": name, "spec": wire.decode(os.fsencode(spec)), "every": every, "starting": starting}
    with connect() as client:
        _print(client.service.add_schedule(parse(NewSchedule, fields, "schedule")), json=json)
        if client.service.embedded:
            screen.note("Without Redis, nothing runs between commands. Keep `kanjo serve` running.")


@app.command("list")
def list_schedules(json: options.Json = False) -> None:
    """List schedules, each with its next run and the outcome of its last."""
    with connect() as client:
        found = client.schedules()
    screen.listing(found, _COLUMNS, map(_row, found), as_json=json)


@app.command()
def pause(name: Name, json: options.Json = False) -> None:
    """Submit no more of a schedule's jobs until it is resumed."""
    with connect() as client:
        _print(client.pause_schedule(name), json=json)


@app.command()
def resume(name: Name, json: options.Json = False) -> None:
    """Resume a paused schedule. Its next run is at the start of the next period."""
    with connect() as client:
        _print(client.resume_schedule(name), json=json)


@app.command()
def remove(name: Name, json: options.Json = False) -> None:
    """Remove a schedule. Its jobs stay."""
    with connect() as client:
        removed = client.remove_schedule(name)
    screen.result(removed, f"Removed the schedule {name}.", as_json=json)


def _print(schedule: Schedule, *, json: bool) -> None:
    screen.listing(schedule, _COLUMNS, [_row(schedule)], as_json=json)


def _row(s: Schedule) -> Sequence[object]:
    next_run, error = s.next_run_at or "paused", clipped(s.error or "", 200)
    return s.name, s.summary, s.every, next_run, s.last_run_at, s.job_id, s.job_state, error
