"""Find out how a model does in production."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Literal, Self

from pydantic import Field, model_validator

from kanjo_contracts import periods
from kanjo_contracts.descriptions import MOST_ROWS, Description, Remark, Table, listed, unknown_overlap
from kanjo_contracts.jobs.base import DatasetName, Probability, Seed, Spec
from kanjo_contracts.language import _
from kanjo_contracts.monitoring import Drift, Figures
from kanjo_contracts.queues import Queue
from kanjo_contracts.rows import Rows

Every = Literal["day", "week", "month"]


class Monitoring(Figures):
    """How a model did on all the monitored rows together.

    The drift is that of the current version, since each version has its own training rows.
    """

    name: str
    """The model's name."""
    since: datetime | None
    """The period's start."""
    until: datetime | None
    """The period's end, which is not included."""
    dataset: str | None
    """The stored dataset that was monitored, in place of a period."""
    predict_job: int | None = None
    """The predict job whose answers were used for that dataset, if one had served it."""
    multi_label: bool
    """Whether the model gives a text any number of labels."""
    alarm: bool
    """Whether the texts have drifted, or audits show the accuracy to be below `min_accuracy`."""
    min_accuracy: float | None
    """The lowest accuracy that the job was told to accept."""
    unfinished_audits: list[int]
    """The audits that still wait for answers."""
    without_fingerprints: list[str] = Field(default_factory=list)
    """The versions that have no record of their training rows, so that the accuracy cannot leave them out."""
    versions: Rows[Figures]
    """The figures for each version that served some of the rows."""
    every: Every | None
    """The length of each of `periods`."""
    periods: Rows[Figures]
    """The figures for each day, week or month that has rows.

    Here and in `groups`, `shares` has only the 20 commonest labels.
    """
    by: str | None
    """The column whose values make `groups`."""
    groups: Rows[Figures]
    """The figures for each value of the column `by`."""

    @property
    def headline(self) -> str:
        if not self.row_count:
            return _("no rows")
        alarm = _("drifted, ") if self.drifted else _("alarm, ") if self.alarm else ""
        return _("{}accuracy {}", alarm, self.accuracy.in_words())

    @property
    def source(self) -> str:
        if self.since and self.until:
            return periods.in_words(self.since, self.until)
        served = f", as job {self.predict_job} predicted it" if self.predict_job else ""
        return f"of the dataset {self.dataset}{served}"

    def describe(self, positive: str | None = None) -> Description:
        if not self.row_count:
            yield Remark("{} served no rows {}.", self.name, self.source)
            return
        yield (
            f"{self.name}, {self.source}. Rows: {self.row_count:,}. "
            f"Answered: {self.answered:.1%}. Unfamiliar: {self.unfamiliar:.1%}."
        )
        yield f"{'Exact matches' if self.multi_label else 'Accuracy'}: {self.accuracy.in_words()}."
        yield from self._on_accuracy()
        yield from self._on_drift()
        yield ""
        shares = islice(self.shares.items(), MOST_ROWS)
        rows = [(label, share.given, share.estimate, share.low, share.high) for label, share in shares]
        yield Table(("label", "given", "true share", "low", "high"), rows)
        if len(self.shares) > MOST_ROWS:
            yield f"These are {MOST_ROWS} of {len(self.shares):,} labels, the commonest first."
        for heading, each in (("version", self.versions), (self.every, self.periods), (self.by, self.groups)):
            if heading and (len(each) > 1 or each is self.groups):
                yield ""
                yield from _table(heading, each)

    def _on_accuracy(self) -> Iterator[str]:
        basis, unanswered = self.accuracy.basis, self.audited_rows - self.audit_answers
        if self.seen_rows:
            yield Remark("Rows that were trained on, which the accuracy leaves out: {:,}.", self.seen_rows)
        yield from map(unknown_overlap, self.without_fingerprints)
        if self.seen_rows == self.row_count:
            return
        if basis == "labels":
            yield "This is counted, since at least nine rows in ten have their right labels."
        elif self.audited_rows:
            yield f"This rests on {self.audit_answers:,} audited rows. Intervals are 95%."
        else:
            yield Remark(
                "{} To measure it, label the rows of `kanjo audit {}`.", self._unchecked(), self.name
            )
        if unanswered:
            yield Remark(
                "Audited rows without an answer: {:,}. The intervals allow for any answer.", unanswered
            )
        elif self.unfinished_audits and basis != "labels":
            audits = listed([str(id) for id in self.unfinished_audits])
            yield Remark("Answers are missing from audit {}, so not all of it counts yet.", audits)
        if 0 < self.covered_rows < self.row_count - self.seen_rows:
            yield Remark(
                "Audits cover {:,} of the rows, where the accuracy is {}. The intervals allow for anything "
                "in the others.",
                self.covered_rows,
                self.covered_accuracy.in_words(),
            )
        if self.volunteered and basis != "labels":
            yield f"Rows whose feedback is not counted, being no random sample: {self.volunteered:,}."
        if self.model_copy(update={"drift": None, "recent_drift": None}).raises_alarm(self.min_accuracy):
            yield Remark("Alarm: the accuracy is below {:.1%}.", self.min_accuracy)

    def _unchecked(self) -> str:
        if self.accuracy.basis:
            return _("This is only the model's own expectation.")
        if any(version.drifted for version in self.versions):
            return _("The model's own expectation is withheld, since it does not hold for drifted texts.")
        return _(
            "A multi-label model has no expectation of its exact matches, and its shares are only counts."
        )

    def _on_drift(self) -> Iterator[str]:
        tests: dict[str, Drift | None] = {_("texts"): self.drift, _("newest texts"): self.recent_drift}
        if not self.drift:
            yield Remark(
                "Drift was not tested. It takes 30 rows, and the model's training rows or familiarity."
            )
        elif not self.drifted:
            yield f"The texts have not drifted: the change is {self.drift.size:.2f}, on a scale from 0 to 1."
        if self.drift and self.drift.method == "familiarity":
            yield "Drift is judged by familiarity alone, since too few training or served texts are stored."
        for which, drift in tests.items():
            if drift and drift.drifted:
                yield Remark(
                    "Alarm: the {} have drifted, by {:.2f} on a scale from 0 to 1.", which, drift.size
                )
                for side, words in (("New", drift.new_words), ("Old", drift.old_words)):
                    yield from [f"{side} words: {listed(words)}."] if words else ()
                return


def _table(heading: str, figures: Rows[Figures]) -> Description:
    rows = [
        (
            str(each.version) if heading == "version" else each.group or "(none)",
            each.row_count,
            each.answered,
            *(each.accuracy[field] for field in ("estimate", "low", "high", "basis")),
            each.drift and each.drift.size,
            "drifted" if each.drifted else "",
        )
        for each in figures[-2 * MOST_ROWS :]
    ]
    yield Table((heading, "rows", "answered", "accuracy", "low", "high", "basis", "drift", ""), rows)
    if len(rows) < len(figures):
        yield f"These are the last {len(rows)} of {len(figures):,}. The view `monitoring` has them all."


class Monitor(Spec, periods.Period):
    """Estimate a model's accuracy and its labels' true shares in production, and test its texts for drift."""

    result = Monitoring
    title = "Monitoring"
    positional = ("model",)

    kind: Literal["monitor"] = "monitor"
    model: str
    """A model: `name` for all of its versions, or `name:3` or `name@alias` for one."""
    dataset: DatasetName | None = None
    """A stored dataset to monitor, in place of a period's served rows."""
    every: Every | None = None
    """Give the figures of each day, week or month too. By default, whichever suits the period."""
    by: str | None = Field(None, max_length=220)
    """Also give the figures for each value of this column, or for periods of it, as in `ordered:month`."""
    min_accuracy: Probability | None = None
    """Also raise the alarm if the accuracy's whole interval is below this."""
    seed: Seed = Field(0, description="The same seed tests the same samples for drift.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.dataset is not None and (self.has_period or self.every):
            raise ValueError(
                "a dataset has no period. To group it by a column of dates, give by as COLUMN:day"
            )
        return self

    def queue(self, *, encoder: bool) -> Queue:
        """Served rows have been predicted already, so any worker can monitor them."""
        return super().queue(encoder=encoder and self.dataset is not None)
