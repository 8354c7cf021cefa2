"""List webhooks, send their failed events again, and forget one."""

from typing import Annotated

from typer import Argument, Typer

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_schema.store.webhooks import outbox

app = Typer()

Name = Annotated[str, Argument(help="The endpoint: app for KANJO_WEBHOOK_APP.")]


@app.command("list")
def list_webhooks(json: options.Json = False) -> None:
    """List the endpoints, with the events that are still to reach each."""
    with connect() as client:
        found = outbox.every(client.service.database)
    if json:
        screen.json(found)
    else:
        rows = [
            (
                each.name,
                ", ".join(each.events) or "none",
                "yes" if each.has_worker else "no",
                each.pending,
                each.failed,
                each.error,
            )
            for each in found
        ]
        screen.table(("webhook", "events", "worker", "waiting", "given up", "error"), rows)


@app.command()
def retry(name: Name, json: options.Json = False) -> None:
    """Send an endpoint's failed events again now, even those that were given up."""
    with connect() as client:
        count = outbox.retry(client.service.database, name)
    screen.json({"events": count}) if json else screen.say(f"Events to be sent again: {count:,}.")


@app.command()
def remove(name: Name, json: options.Json = False) -> None:
    """Forget an endpoint that no worker has any more, and its undelivered events."""
    with connect() as client:
        count = outbox.remove(client.service.database, name)
    screen.json({"events": count}) if json else screen.say(f"Removed {name}. Events dropped: {count:,}.")
