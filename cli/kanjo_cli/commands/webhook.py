"""List webhooks, send their failed events again, and remove one."""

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
    """List the endpoints, and how many events wait to be sent to each."""
    with connect() as client:
        found = outbox.every(client.service.database)
    rows = (
        (w.name, ", ".join(w.events) or "none", screen.YES_NO[w.has_worker], w.pending, w.failed, w.error)
        for w in found
    )
    screen.listing(
        found, ("webhook", "events", "has a worker", "waiting", "given up", "error"), rows, as_json=json
    )


@app.command()
def retry(name: Name, json: options.Json = False) -> None:
    """Send an endpoint's failed events again now, even those that were given up."""
    with connect() as client:
        count = outbox.retry(client.service.database, name)
    screen.result({"events": count}, f"Events to be sent again: {count:,}.", as_json=json)


@app.command()
def remove(name: Name, json: options.Json = False) -> None:
    """Remove an endpoint that no worker is configured with any more, and its undelivered events."""
    with connect() as client:
        count = outbox.remove(client.service.database, name)
    screen.result({"events": count}, f"Removed {name}. Events dropped: {count:,}.", as_json=json)
