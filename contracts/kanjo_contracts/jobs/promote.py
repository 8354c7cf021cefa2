"""Point an alias at a model."""

from typing import Literal

from kanjo_contracts.descriptions import Description, unknown_overlap
from kanjo_contracts.jobs.base import DatasetName, Name, Spec, Thresholds
from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.rollback import AliasMove
from kanjo_contracts.language import _
from kanjo_contracts.names import LIVE
from kanjo_contracts.queues import Queue


class Promotion(AliasMove):
    """Whether an alias was moved, and on what evidence."""

    promoted: bool
    """False if the model did not beat the current one."""
    comparison: Comparison | None
    """With `if_better`, the comparison with the present model, if there was one."""

    @property
    def headline(self) -> str:
        moved = super().headline if self.promoted else _("not promoted")
        return f"{moved}: {self.comparison.headline}" if self.comparison else moved

    def describe(self, positive: str | None = None) -> Description:
        if self.comparison:
            yield from self.comparison.describe()
        if self.promoted:
            yield from super().describe()
        else:
            stays = f"points at version {self.version}" if self.version else "stays unset"
            yield f"Not promoted: {self.name}@{self.alias} {stays}."


def conclusion(comparison: Comparison) -> str:
    """What a comparison showed, in words that can be read without its job."""
    judged = comparison.unseen
    if comparison.no_evidence or not judged or judged.low is None or judged.high is None:
        return f"There is no evidence. {comparison.no_evidence}"
    found = "is not shown to be better" if comparison.verdict == "unclear" else f"is {comparison.verdict}"
    rows = "rows" if comparison.without_fingerprints else "unseen rows"
    finding = (
        f"{comparison.model} {found} than {comparison.against} on {judged.row_count:,} {rows} of "
        f"{comparison.dataset}: {100 * judged.difference:+.1f} points, with a 90% interval of "
        f"{100 * judged.low:+.1f} to {100 * judged.high:+.1f}."
    )
    return " ".join([finding, *map(unknown_overlap, comparison.without_fingerprints)])


class Promote(Spec):
    """Point an alias at a model."""

    result = Promotion
    title = "Promotion"
    positional = ("model", "alias")
    scores = True

    kind: Literal["promote"] = "promote"
    model: str
    """`name:3`, `name@alias`, or `name` for its newest version."""
    alias: Name = LIVE
    """The alias to move."""
    if_better: DatasetName | None = None
    """A dataset. Move the alias only if the model beats the current one on rows that neither learnt."""
    thresholds: Thresholds = False
    drop_target: bool = False
    """Promote even if the model lacks the precision or recall target of the one that it replaces."""

    @property
    def dataset_name(self) -> str | None:
        return self.if_better

    def queue(self, *, encoder: bool) -> Queue:
        """Moving an alias loads no model, so any worker can do it."""
        return Queue.QUICK if self.if_better is None else super().queue(encoder=encoder)
