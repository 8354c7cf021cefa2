"""Compare models, and list their aliases and verdicts."""

from typing import Annotated

from typer import Argument, Option

from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.options import Submission
from kanjo_contracts.jobs.compare import Compare
from kanjo_contracts.label_sets import in_words
from kanjo_contracts.strings import clipped

OnlyModel = Annotated[str | None, Argument(help="A model's name. By default every model is listed.")]


def compare(spec: Compare, submission: Submission) -> None:
    with connect(submission) as client:
        job = client.submit(spec)
        result = submitting.print_result(client, job, submission, "Comparing")
        if not submission.json and (first := client.changes(job.id, top=10)):
            differ = f"They differ on {result.changed:,} rows, which are in the view changed_predictions:"
            screen.say("", differ, "")
            rows = [
                (row.id, *map(in_words, (row.actual, row.label, row.rival_label)), clipped(row.text))
                for row in first
            ]
            screen.table(("id", "actual", result.model, result.against, "text"), rows)


def aliases(
    name: OnlyModel = None,
    history: Annotated[bool, Option("--history", help="Show every move, not only the last.")] = False,
    json: options.Json = False,
) -> None:
    with connect() as client:
        moves = client.alias_history(name)
    if not history:
        last = {(move.name, move.alias): move for move in moves}
        moves = [move for _, move in sorted(last.items()) if move.version]
    rows = (
        (f"{m.name}@{m.alias}", m.version, m.previous_version, m.action, m.job_id, m.moved_at, m.reason or "")
        for m in moves
    )
    screen.listing(
        moves, ("alias", "version", "previous", "action", "job", "moved", "reason"), rows, as_json=json
    )


def verdicts(name: OnlyModel = None, json: options.Json = False) -> None:
    with connect() as client:
        found = client.verdicts(name)
    rows = (
        (
            f"{v.name}@{v.alias}",
            v.version,
            screen.YES_NO[v.promoted],
            v.kind,
            v.job_id,
            v.decided_at,
            v.reason,
        )
        for v in found
    )
    screen.listing(
        found, ("alias", "version", "promoted", "kind", "job", "decided", "reason"), rows, as_json=json
    )
