"""Whether a model's version is the one that its name means, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from kanjo_contracts.names import LIVE
from kanjo_contracts.records import Model, Move, Verdict


@dataclass(frozen=True)
class Standing:
    served: str
    """The version that the bare name means."""
    move: Move | None
    """The one that made this version live, if it is."""
    verdict: Verdict | None
    """The latest on this version."""


def of(model: Model, served: Model, moves: Sequence[Move], verdicts: Sequence[Verdict]) -> Standing:
    last = next((move for move in reversed(moves) if move.alias == LIVE), None)
    own = (each for each in reversed(verdicts) if (each.version, each.alias) == (model.version, LIVE))
    return Standing(str(served), last if LIVE in model.aliases else None, next(own, None))
