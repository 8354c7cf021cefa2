"""Whether one model is really more accurate than another, judged on the same rows."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from math import exp, fsum, lgamma, log, sqrt
from statistics import NormalDist
from typing import Literal

from kanjo_contracts.jobs.compare import Paired
from kanjo_engine.task.metrics import f1

SIGNIFICANCE = 0.05
_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE)


def paired(row_count: int, both_right: int, won: Iterable[Hashable], lost: Iterable[Hashable]) -> Paired:
    """`won` has the text of each row that only the model got right, and `lost` likewise for its rival.

    A repeated text is one piece of evidence, however often it is repeated.
    """
    leads, setbacks = Counter(won), Counter(lost)
    wins, losses = leads.total(), setbacks.total()
    leads.subtract(setbacks)
    ahead, behind = sum(lead > 0 for lead in leads.values()), sum(lead < 0 for lead in leads.values())

    # Agresti and Min's interval, which adds half a row to each cell of the two-by-two table.
    rows = row_count + 2
    centre = (wins - losses) / rows
    margin = _Z * sqrt(1 + sum(lead**2 for lead in leads.values()) - rows * centre**2) / rows
    return Paired(
        row_count=row_count,
        accuracy=(both_right + wins) / row_count,
        rival_accuracy=(both_right + losses) / row_count,
        difference=(wins - losses) / row_count,
        low=max(-1.0, centre - margin),
        high=min(1.0, centre + margin),
        wins=wins,
        losses=losses,
        p_value=mid_p(ahead, behind) if wins >= losses else mid_p(behind, ahead),
    )


def by_micro_f1(pair: Paired, counts: Sequence[int], changes: Iterable[tuple[Hashable, int, int]]) -> Paired:
    """The pair, with the difference in micro-F1 tested in place of that in exact matches.

    `counts` has the true labels, and for each model the labels that it gave and those that were right.
    `changes` has each changed row's text, with how many more labels the model gave, and gave rightly.
    If the two were equally good, each text's share of the difference could as well have the other sign. This
    is the normal approximation to that randomisation test (Yeh, 2000), with one more text for caution.
    """
    support, given, right, rival_given, rival_right = counts
    own, rival = f1(right, given, support), f1(rival_right, rival_given, support)
    size, shares = max(1, support + (given + rival_given) / 2), defaultdict[Hashable, float](float)
    for text, more_given, more_right in changes:
        shares[text] += (2 * more_right - (own + rival) / 2 * more_given) / size
    squares = fsum(share**2 for share in shares.values())
    error = sqrt(squares * (1 + 1 / len(shares))) if squares else 1 / size
    difference = own - rival
    return pair.model_copy(
        update={
            "micro_f1": own,
            "rival_micro_f1": rival,
            "difference": difference,
            "low": max(-1.0, difference - _Z * error),
            "high": min(1.0, difference + _Z * error),
            "p_value": NormalDist().cdf(-abs(difference) / error),
        }
    )


def verdict(pair: Paired) -> Literal["better", "worse", "unclear"]:
    if pair.p_value is None or pair.p_value >= SIGNIFICANCE or not pair.difference:
        return "unclear"
    return "better" if pair.difference > 0 else "worse"


def mid_p(wins: int, losses: int) -> float:
    """McNemar's one-sided mid-p test: P(X > wins) + P(X = wins) / 2, for X heads in as many fair tosses."""
    tosses = wins + losses
    scale = lgamma(tosses + 1) - tosses * log(2)
    tail = [exp(scale - lgamma(heads + 1) - lgamma(tosses - heads + 1)) for heads in range(wins, tosses + 1)]
    return min(1.0, fsum(tail) - tail[0] / 2)
