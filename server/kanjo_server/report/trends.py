"""What the plots of a monitor job show: each figure over time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.language import _
from kanjo_contracts.monitoring import ALARM_SIZE, Estimate
from kanjo_server.report.lines import BLUE, GREY, ORANGE, SEVERAL, Axis, Line, Lines, Point
from kanjo_service.shares import PERIODS


def of(found: Monitoring) -> dict[str, Lines]:
    """A column of dates says when the texts were written, so it wins over when they were served."""
    is_dated = bool(found.by) and str(found.by).rpartition(":")[2] in PERIODS
    figures = [each for each in (found.groups if is_dated else found.periods) if each.group]
    if not figures:
        return {}
    periods = [str(each.group) for each in figures]

    def line(name: str, values: Iterable[float | None], colour: str = BLUE, *, dashed: bool = False) -> Line:
        points = [
            None if value is None else Point(place, value, 0 if dashed else 2.5, periods[place])
            for place, value in enumerate(values)
        ]
        return Line(name, points, colour, dashed)

    def estimated(name: str, estimates: Sequence[Estimate], colour: str) -> Line:
        intervals = [
            (place, each.low, each.high)
            for place, each in enumerate(estimates)
            if each.low is not None and each.high is not None
        ]
        values = (each.estimate for each in estimates)
        return replace(line(name, values, colour, dashed=not intervals), intervals=intervals)

    def plot(title: str, subject: str, *lines: Line) -> Lines:
        heights = [point.y for each in lines for point in each.points if point]
        heights += [high for each in lines for _place, _low, high in each.intervals]
        return Lines(title, subject, Axis.of_periods(periods), Axis.from_zero(heights), lines)

    measured = [Estimate() if each.accuracy.basis == "model" else each.accuracy for each in figures]
    expected = [each.accuracy if each.accuracy.basis == "model" else Estimate() for each in figures]
    shares = (
        estimated(label, [each.shares[label] for each in figures], colour)
        for label, colour in zip(figures[0].shares, SEVERAL, strict=False)
    )
    return {
        "accuracy": plot(
            _("Exact matches") if found.multi_label else _("Accuracy"),
            _("with 95% intervals"),
            estimated(_("measured"), measured, BLUE),
            estimated(_("the model's expectation"), expected, GREY),
        ),
        "shares": plot(_("True shares"), _("of the commonest labels"), *shares),
        "drift": plot(
            _("Drift"),
            _("from the training rows"),
            line(_("change"), (each.drift.size if each.drift else None for each in figures)),
            line(_("alarm"), [ALARM_SIZE] * len(figures), ORANGE, dashed=True),
        ),
        "answers": plot(
            _("Answers"),
            _("as shares of the rows"),
            line(_("answered"), (each.answered for each in figures)),
            line(_("unfamiliar"), (each.unfamiliar for each in figures), ORANGE),
        ),
        "volume": plot(_("Volume"), _("rows served"), line(_("rows"), (each.row_count for each in figures))),
    }
