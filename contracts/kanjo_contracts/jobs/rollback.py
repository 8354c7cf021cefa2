"""Undo a promotion."""

from typing import Literal

from pydantic import field_validator

from kanjo_contracts.descriptions import Description
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.language import _
from kanjo_contracts.names import Reference
from kanjo_contracts.queues import Queue
from kanjo_contracts.results import Result


class AliasMove(Result):
    """Where an alias points after the job, and where it pointed before."""

    name: str
    """The model's name."""
    alias: str
    """The alias's name."""
    version: int | None
    """Where the alias points now, if anywhere."""
    previous_version: int | None
    """Where it pointed before, if anywhere."""

    @property
    def headline(self) -> str:
        return _("@{} → version {}", self.alias, self.version)

    def describe(self, positive: str | None = None) -> Description:
        moved = self.previous_version not in (None, self.version)
        was = f", and was at {self.previous_version}" if moved else ""
        yield f"{self.name}@{self.alias} points at version {self.version}{was}."


class Rollback(Spec):
    """Undo the last promotion of an alias."""

    result = AliasMove
    title = "Rollback"
    positional = ("model",)

    kind: Literal["rollback"] = "rollback"
    model: str
    """`name@alias`, or `name` for its `live` alias."""

    @field_validator("model")
    @classmethod
    def _names_an_alias(cls, model: str) -> str:
        if Reference.parse(model).version is not None:
            raise ValueError("give name or name@alias. To go to a given version, promote it")
        return model

    def queue(self, *, encoder: bool) -> Queue:
        return Queue.QUICK
