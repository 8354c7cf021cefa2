"""The two ways from a client to the service: directly on the database and Redis, or over HTTP."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from kanjo_contracts import extras
from kanjo_contracts.errors import InputError

if TYPE_CHECKING:
    from kanjo.remote.transport import Remote
    from kanjo_service.service import Service

Transport: TypeAlias = "Service | Remote"


def choose(given: str | None, token: str | None, settings: Mapping[str, Any]) -> Transport:
    """`settings` are those that only a direct client has, each None unless the caller gave it."""
    is_direct = any(value is not None for value in settings.values())
    default = os.environ.get("KANJO_DATABASE_URL") or (None if is_direct else os.environ.get("KANJO_URL"))
    address = default if given is None else given
    if not (address and str(address).lower().startswith(("http://", "https://"))):
        if token is not None:
            raise InputError("A token is for a server. Give connect() its address, as in http://HOST:8000.")
        return direct(database_url=address or given, **settings)
    if is_direct:
        raise InputError("Over HTTP, the server has its own Redis, schema and workers. Give only token=.")
    with extras.needed("http"):
        from kanjo.remote.transport import Remote

    return Remote(address, (os.environ.get("KANJO_API_TOKEN", "") if token is None else token).strip())


def direct(**settings: Any) -> "Service":
    with extras.needed("database"):
        from kanjo_schema.settings import Settings
        from kanjo_service.service import Service

    return Service(Settings.load(**settings))
