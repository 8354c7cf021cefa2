"""Open a client, or load an exported model."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self, cast

from kanjo import transports
from kanjo.methods.jobs import JobMethods
from kanjo.methods.production import ProductionMethods
from kanjo.methods.stored import StoredMethods
from kanjo_contracts import extras
from kanjo_contracts.tokens import NewToken, Token
from kanjo_contracts.validation import parse

if TYPE_CHECKING:
    from kanjo.predictor import Predictor
    from kanjo.transports import Transport
    from kanjo_service.service import Service


def connect(
    database_url: str | None = None,
    redis_url: str | None = None,
    workers: int | None = None,
    *,
    database_schema: str | None = None,
    token: str | None = None,
) -> "Client":
    """Open a client, on a database or on the `http://` or `https://` address of `kanjo serve`.

    The address is by default KANJO_DATABASE_URL, or else KANJO_URL, or else the file kanjo.db. The other
    defaults are KANJO_REDIS_URL, KANJO_DATABASE_SCHEMA and KANJO_API_TOKEN. On a database without a Redis,
    the first job starts an embedded worker with `workers` processes.
    """
    settings = {"database_schema": database_schema, "redis_url": redis_url, "concurrency": workers}
    return Client(transports.choose(database_url, token, settings))


def load(path: str | os.PathLike[str]) -> "Predictor":
    """An exported model, to predict with in this process, with no database and no worker."""
    with extras.needed("engine"):
        from kanjo.predictor import Predictor
        from kanjo_engine import model_file, predictor

    file = model_file.ModelFile.read(path)
    return Predictor(predictor.Predictor.of_file(file), file.name, file.text_columns)


class Client(JobMethods, StoredMethods, ProductionMethods):
    """Threads may share one. Every method that submits a job returns its `Job` at once."""

    def __init__(self, transport: "Transport") -> None:
        self.transport = transport

    @property
    def service(self) -> "Service":
        """The direct transport. Only kanjo's own command and server use this, and they never go over HTTP."""
        return cast("Service", self.transport)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections, and stop an embedded worker.

        Its unfinished jobs stay queued, and the next worker on this database resumes them.
        """
        self.transport.close()

    # Tokens

    def create_token(self, name: str, scopes: str | Sequence[str], *, model: str | None = None) -> str:
        """Make a token for the HTTP server, and return it. It cannot be shown again.

        The scopes are `predict`, `feedback`, `read` and `write`. With `model`, it can use only that one.
        """
        fields = {"name": name, "scopes": scopes, "model": model}
        return self.transport.create_token(parse(NewToken, fields, "token"))

    def tokens(self) -> list[Token]:
        """List every token that was made, revoked ones too."""
        return self.transport.tokens()

    def revoke_token(self, name: str) -> Token:
        """Revoke a token. Once this returns, no server accepts it or its browser sessions. Its jobs go on."""
        return self.transport.revoke_token(name)
