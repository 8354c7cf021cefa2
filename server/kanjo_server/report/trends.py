"""What the plots of a monitor job show: each figure over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.language import _
from kanjo_contracts.monitoring import ALARM_SIZE, Estimate
from kanjo_server.report.colours import BLUE, GREY, ORANGE, SEVERAL
from kanjo_service.shares import PERIODS

_NAMED_PERIODS = 4


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float | None]
    """One for each period. None leaves a gap."""
    colour: str = BLUE
    dashed: bool = False
    intervals: Sequence[tuple[int, float, float]] = ()
    """A period's place, and the ends of the interval there."""

    @property
    def runs(self) -> list[list[tuple[int, float]]]:
        """The points between the gaps."""
        runs: list[list[tuple[int, float]]] = [[]]
        for place, value in enumerate(self.values):
            if value is None:
                runs.append([])
            else:
                runs[-1].append((place, value))
        return list(filter(None, runs))


@dataclass(frozen=True)
class Trend:
    title: str
    subject: str
    periods: list[str]
    series: list[Series]

    @property
    def ticks(self) -> list[float]:
        """Round numbers from 0 to above the highest point."""
        ends = [interval[-1] for each in self.series for interval in each.intervals]
        highest = max(0.05, *ends, *(value or 0 for each in self.series for value in each.values))
        unit = 10.0 ** floor(log10(highest / 5))
        step = next(unit * times for times in (1, 2, 5, 10) if highest <= 5.001 * unit * times)
        return [round(step * number, 6) for number in range(ceil(highest / step - 1e-6) + 1)]

    @property
    def named_places(self) -> range:
        """The periods whose names there is room for."""
        return range(0, len(self.periods), ceil(len(self.periods) / _NAMED_PERIODS))


def of(found: Monitoring) -> dict[str, Trend]:
    """A column of dates says when the texts were written, so it wins over when they were served."""
    is_dated = bool(found.by) and str(found.by).rpartition(":")[2] in PERIODS
    figures = [each for each in (found.groups if is_dated else found.periods) if each.group]
    if not figures:
        return {}
    periods = [str(each.group) for each in figures]
    accuracies = [each.accuracy for each in figures]
    checked, expected = (
        [each if (each.basis == "model") == wanted else Estimate() for each in accuracies]
        for wanted in (False, True)
    )
    accuracy = [
        _estimated(_("measured"), checked, BLUE),
        _estimated(_("the model's expectation"), expected, GREY),
    ]
    shares = [
        _estimated(label, [each.shares[label] for each in figures], colour)
        for label, colour in zip(figures[0].shares, SEVERAL, strict=False)
    ]
    drift = [
        Series(_("change"), [each.drift.size if each.drift else None for each in figures]),
        Series(_("alarm"), [ALARM_SIZE] * len(figures), ORANGE, dashed=True),
    ]
    answers = [
        Series(_("answered"), [each.answered for each in figures]),
        Series(_("unfamiliar"), [each.unfamiliar for each in figures], ORANGE),
    ]
    volume = [Series(_("rows"), [each.row_count for each in figures])]
    return {
        "accuracy": Trend(
            _("Exact matches") if found.multi_label else _("Accuracy"),
            _("with 95% intervals"),
            periods,
            accuracy,
        ),
        "shares": Trend(_("True shares"), _("of the commonest labels"), periods, shares),
        "drift": Trend(_("Drift"), _("from the training rows"), periods, drift),
        "answers": Trend(_("Answers"), _("as shares of the rows"), periods, answers),
        "volume": Trend(_("Volume"), _("rows served"), periods, volume),
    }


def _estimated(name: str, estimates: Sequence[Estimate], colour: str) -> Series:
    intervals = [
        (place, each.low, each.high)
        for place, each in enumerate(estimates)
        if each.low is not None and each.high is not None
    ]
    return Series(name, [each.estimate for each in estimates], colour, not intervals, intervals)
