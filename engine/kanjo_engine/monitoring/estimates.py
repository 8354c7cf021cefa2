"""Estimate the accuracy and the labels' true shares of some served rows, on the best basis that there is.

Nothing is assumed of a row that is unanswered, or that no audit could have drawn: the bounds hold whatever
its label is (Manski, 1989). So volunteered feedback, however it was chosen, cannot make them wrong.
"""

import numpy as np

from kanjo_contracts.monitoring import Basis, Estimate, Estimates, Share
from kanjo_engine.monitoring.answers import UNKNOWN, Answers
from kanjo_engine.monitoring.intervals import Bounded, Floats, prediction_powered
from kanjo_engine.monitoring.sampling import Rows, Sample

_NEARLY_ALL_LABELLED = 0.9
_DECIMALS = 6


def estimate(answers: Answers, sample: Sample, rows: Rows, *, drifted: bool, multi_label: bool) -> Estimates:
    """Where the texts have `drifted`, the model's own expectation is withheld."""
    is_known, is_drawn, strata = answers.truth[rows] != UNKNOWN, sample.is_drawn[rows], sample.strata[rows]
    sizes = np.bincount(strata)
    chances = np.bincount(strata[is_drawn], minlength=len(sizes)) / np.maximum(sizes, 1)
    drawn, covered = rows[is_drawn], rows[chances[strata] > 0]
    answered, unlabelled = int(is_known[is_drawn].sum()), rows[~is_known]

    basis: Basis | None = None
    found = of_covered = None
    if len(drawn):
        of_covered = _audited(answers, drawn, chances[strata[is_drawn]], covered)
        found = _widened(of_covered, len(covered) / len(rows))
        basis = "audit" if (answered, len(covered)) == (len(drawn), len(rows)) else "partial audit"
    if len(rows) and is_known.mean() >= _NEARLY_ALL_LABELLED and not (basis == "audit" and is_drawn.all()):
        counted = _counted(answers, rows[is_known], unlabelled)
        if found is None or _width(counted) < _width(found):
            found, of_covered, basis = counted, None, "labels"
            drawn, covered, answered = rows[:0], rows[:0], 0

    if found is None and len(rows) and not drifted:
        expected = (answers.proxy_sums(rows) / len(rows)).clip(0, 1).round(_DECIMALS).tolist()
        fields = [{"estimate": value, "basis": "model"} for value in expected]
        fields[0] = {} if multi_label else fields[0]
    else:
        fields = _fields(found, basis) if found else [{}] * (1 + len(answers.labels))
    given = (answers.counts(answers.given[rows]) / max(len(rows), 1)).round(_DECIMALS).tolist()
    shares = [Share(**own, given=share) for own, share in zip(fields[1:], given, strict=True)]
    by_label = zip(answers.labels, shares, strict=True)
    covered_basis: Basis = "audit" if answered == len(drawn) else "partial audit"
    return Estimates(
        accuracy=Estimate(**fields[0]),
        covered_accuracy=Estimate(**_fields(of_covered, covered_basis)[0]) if of_covered else Estimate(),
        shares=dict(sorted(by_label, key=lambda pair: -(pair[1].estimate or pair[1].given))),
        covered_rows=len(covered),
        audited_rows=len(drawn),
        audit_answers=answered,
        volunteered=len(rows) - len(unlabelled) - answered,
    )


def _audited(answers: Answers, drawn: Rows, chances: Floats, covered: Rows) -> Bounded:
    """An unanswered row counts as its proxy in the estimate, as 0 in the low end and as 1 in the high end."""
    proxies, means = answers.proxies(drawn), answers.proxy_sums(covered) / len(covered)
    is_known = answers.truth[drawn] != UNKNOWN
    truths = np.zeros_like(proxies)
    truths[is_known] = answers.truths(drawn[is_known])

    def assuming(unanswered: Floats | float) -> Bounded:
        filled = np.where(is_known[:, None], truths, unanswered)
        parts = [
            prediction_powered(filled[:, columns], proxies[:, columns], means[columns], chances)
            for columns in (slice(1), slice(1, None))
        ]
        return Bounded(*map(np.concatenate, zip(*parts, strict=True)))

    likely = assuming(proxies)
    if is_known.all():
        return likely
    low, high = assuming(0).low, assuming(1).high
    return Bounded(likely.estimate, np.minimum(low, likely.estimate), np.maximum(high, likely.estimate))


def _widened(found: Bounded, covered: float) -> Bounded:
    """From a share of the rows to all of them."""
    return Bounded(found.estimate, covered * found.low, covered * found.high + 1 - covered)


def _counted(answers: Answers, labelled: Rows, unlabelled: Rows) -> Bounded:
    sums, row_count = answers.truth_sums(labelled), len(labelled) + len(unlabelled)
    ends = sums + answers.proxy_sums(unlabelled), sums, sums + len(unlabelled)
    return Bounded(*(each / row_count for each in ends))


def _width(found: Bounded) -> float:
    return float(found.high[0] - found.low[0])


def _fields(found: Bounded, basis: Basis | None) -> list[dict[str, object]]:
    columns = np.column_stack(found).round(_DECIMALS).tolist()
    return [dict(zip(Bounded._fields, column, strict=True), basis=basis) for column in columns]
