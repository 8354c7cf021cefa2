"""Keep an app's table labelled, and list, pause, resume or relabel such follows."""

from typing import Annotated

from typer import Argument, Context, Option, Typer

import kanjo
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.validation import parse

follows = Typer()

Name = Annotated[str, Argument(help="The follow's name, as `kanjo follows` lists it.")]


def follow(
    source: Annotated[str, Option(help=FollowSpec.model_fields["source"].description)],
    table: Annotated[str, Option(help=FollowSpec.model_fields["table"].description)],
    fields: Annotated[Fields, FieldsOf(FollowSpec, without=["source", "table"])],
    json: options.Json = False,
) -> None:
    spec = parse(FollowSpec, {"source": source, "table": table, **fields}, "follow")
    with connect() as client:
        made = client.service.follows.put(spec)
        said = f"Its rows will be in the view `followed`, where follow = '{made.name}'."
        if made.spec.write_to not in (None, made.spec.label) and not made.spec.overwrite:
            said += f" Values that others put in {made.spec.write_to} stay. --overwrite would replace them."
        _print(client, made, f"Following {made.spec.table} with {made.spec.model}. {said}", json=json)


@follows.callback(invoke_without_command=True)
def listing(context: Context, json: options.Json = False) -> None:
    if context.invoked_subcommand is None:
        with connect() as client:
            found = client.follows()
        if json:
            screen.json(found)
        else:
            show(found)


@follows.command()
def pause(name: Name, json: options.Json = False) -> None:
    """Stop reading the table. The rows in `followed` stay as they are."""
    with connect() as client:
        _print(client, client.pause_follow(name), f"Paused {name}.", json=json)


@follows.command()
def resume(name: Name, json: options.Json = False) -> None:
    """Read the table again, and catch up with what has changed in it."""
    with connect() as client:
        _print(client, client.resume_follow(name), f"Resumed {name}.", json=json)


@follows.command()
def relabel(name: Name, json: options.Json = False) -> None:
    """Label again the rows that other versions of the model labelled."""
    with connect() as client:
        said = f"Relabelling {name}. `kanjo follows` shows what is left."
        _print(client, client.relabel_follow(name), said, json=json)


def show(found: list[Follow]) -> None:
    rows = [
        (f.name, f"{f.spec.source}.{f.spec.table}", f.spec.model, f.state, f.row_count, f.shown_backlog)
        for f in found
    ]
    screen.table(("follow", "table", "model", "state", "rows", "backlog"), rows)
    for each in found:
        if each.last_error:
            screen.say(
                f"Last error of {each.name}, at {each.last_error_at:%Y-%m-%d %H:%M:%S} UTC: {each.last_error}"
            )


def _print(client: kanjo.Client, follow: Follow, said: str, *, json: bool) -> None:
    screen.result(follow, said, as_json=json)
    if follow.state == "paused":
        screen.note(f"It does nothing until `kanjo follows resume {follow.name}`.")
    elif not client.service.status(follows=False).workers:
        cure = "Keep `kanjo serve` running" if client.service.embedded else "Start `kanjo worker`"
        variable = f"KANJO_SOURCE_{follow.spec.source.upper()}"
        screen.note(f"No worker is running, so nothing is labelled yet. {cure} with {variable} set.")
