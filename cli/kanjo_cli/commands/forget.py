"""`kanjo forget`: remove rows' texts, by the caller's ids, wherever they are kept."""

from typing import Annotated

from typer import Argument

from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_contracts.forgetting import Forget


def forget(
    ids: Annotated[list[str], Argument(help="Your own ids for the rows.")],
    fields: Annotated[Fields, FieldsOf(Forget, without=["ids"])],
    json: options.Json = False,
) -> None:
    with connect() as client:
        forgotten = client.forget(*ids, **fields)
    screen.result(forgotten, *forgotten.describe(), as_json=json)
