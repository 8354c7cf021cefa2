"""Named tokens for the HTTP server, and what each may do."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Literal, get_args

from pydantic import Field, field_validator

from kanjo_contracts.jobs.base import Name
from kanjo_contracts.validation import ONE_OR_SEVERAL, Strict

Scope = Literal["predict", "feedback", "read", "write"]
SCOPES: tuple[Scope, ...] = get_args(Scope)

PREFIX = "kanjo_"
"""Every named token starts with it, so that a scanner can find one that has been pasted into code."""
CACHE_SECONDS = 0.5
"""How long a server may go on trusting a token without looking it up again."""


@dataclass(frozen=True, slots=True)
class Token:
    """What is known of a token. Its secret is not: only a hash of that is stored."""

    id: int
    name: str
    scopes: list[Scope]
    model: str | None
    """The name of the only model that it may use, if it is limited to one."""
    created_at: datetime
    revoked_at: datetime | None

    @property
    def sees_every_job(self) -> bool:
        return "read" in self.scopes and self.model is None


ADMIN = Token(0, "KANJO_API_TOKEN", list(SCOPES), None, datetime.fromtimestamp(0, UTC), None)
"""The server's own token. Its jobs share their idempotency keys with those that come with no token."""


class NewToken(Strict):
    """Make a token."""

    name: Name
    """Who or what will hold it. Its jobs show this as `submitted_by`."""
    scopes: Annotated[list[Scope], Field(min_length=1), ONE_OR_SEVERAL]
    """What it may do: predict, feedback, read or write."""
    model: Name | None = None
    """Limit it to the versions of this model. Give the bare name."""

    @field_validator("name")
    @classmethod
    def _is_not_the_admins(cls, name: str) -> str:
        if name == ADMIN.name:
            raise ValueError("give another name, since that one stands for the server's own token")
        return name


@dataclass(frozen=True, slots=True)
class Secret:
    """A new token. It cannot be shown again."""

    token: str
