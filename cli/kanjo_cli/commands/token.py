"""`kanjo token`: named tokens for the HTTP server."""

from typing import Annotated

from typer import Argument, Option, Typer

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_contracts.tokens import NewToken

app = Typer()

_HELP = {name: field.description for name, field in NewToken.model_fields.items()}


@app.command()
def create(
    name: Annotated[str, Argument(help=_HELP["name"])],
    scope: Annotated[list[str], Option(help=f"{_HELP['scopes']} Repeat it for several.")],
    model: Annotated[str | None, Option(help=_HELP["model"])] = None,
    json: options.Json = False,
) -> None:
    """Make a token and print it. It cannot be shown again."""
    scopes = [each.strip() for listed in scope for each in listed.split(",")]
    with connect() as client:
        secret = client.create_token(name, scopes, model=model)
        if model and model not in {each.name for each in client.models()}:
            screen.note(f"There is no model {model} yet. The token can be used once there is.")
    screen.result({"token": secret}, secret, as_json=json)


@app.command("list")
def list_tokens(json: options.Json = False) -> None:
    """List tokens, without their secrets."""
    with connect() as client:
        found = client.tokens()
    rows = ((t.name, ", ".join(t.scopes), t.model, t.created_at, t.revoked_at) for t in found)
    screen.listing(found, ("token", "scopes", "model", "created", "revoked"), rows, as_json=json)


@app.command()
def revoke(name: Annotated[str, Argument(help="The token's name.")], json: options.Json = False) -> None:
    """Stop a token and its browser sessions from working. Its jobs go on."""
    with connect() as client:
        revoked = client.revoke_token(name)
    screen.result(revoked, f"Revoked the token {name}.", as_json=json)
