"""Webhooks: their events, how a spec chooses one, and how each endpoint is doing."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator

from kanjo_contracts.errors import InputError

ALARM = "monitor.alarm"
EVENTS = ("job.succeeded", "job.failed", "job.cancelled", ALARM)
NAME = re.compile(r"\w{1,100}", re.ASCII)
"""A URL does not match this pattern, so one that is given by mistake is never stored."""


def _checked(choice: str | Literal[False] | None) -> str | Literal[False] | None:
    if isinstance(choice, str) and not NAME.fullmatch(choice):
        raise InputError("A webhook is given by its name, not its address: app for KANJO_WEBHOOK_APP.")
    return choice and choice.lower()


WebhookChoice = Annotated[str | Literal[False] | None, AfterValidator(_checked)]


@dataclass(frozen=True, slots=True)
class Webhook:
    """An endpoint at one moment."""

    name: str
    events: list[str]
    """Those that it gets of jobs whose spec names no endpoint."""
    has_worker: bool
    """Whether a live worker has its address."""
    pending: int
    oldest_wait_seconds: float | None
    retrying: int
    """The pending events whose last attempt failed."""
    failed: int
    """The events that were given up, and are still stored."""
    last_failed_at: datetime | None
    error: str | None
    """Why the newest of the events that are retrying or were given up could not be delivered."""
