"""A plot of lines, which pages and picture files both draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple, Self

# These read well on light and on dark pages.
BLUE, ORANGE, GREY = "#2f6fd6", "#d9730d", "#8a93a3"
SEVERAL = (BLUE, ORANGE, "#2a9d74", "#a05ad0", GREY)

_NAMED_PERIODS = 4


class Point(NamedTuple):
    x: float
    y: float
    radius: float = 0
    """Of the dot on it, if it has one."""
    name: str = ""


@dataclass(frozen=True)
class Line:
    name: str
    points: Sequence[Point | None]
    """None leaves a gap."""
    colour: str = BLUE
    dashed: bool = False
    intervals: Sequence[tuple[float, float, float]] = ()
    """An x, and the ends of the interval there."""

    @property
    def runs(self) -> list[list[Point]]:
        """The points between the gaps. One that stands alone gets a dot, or it would not show."""
        runs = [list(filter(None, run)) for is_drawn, run in groupby(self.points, bool) if is_drawn]
        return [run if run[1:] or run[0].radius else [run[0]._replace(radius=3)] for run in runs]


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: Mapping[float, str]

    @classmethod
    def up_to_one(cls, label: str, shares: Sequence[float]) -> Self:
        """It starts at a round number below the least of the shares."""
        least = min(shares, default=0)
        steps = 5 if least < 0.5 else 10 if least < 0.8 else 20
        first = min(floor(least * steps), steps - 2)
        return cls._numbered(label, [step / steps for step in range(first, steps + 1)])

    @classmethod
    def from_zero(cls, values: Sequence[float]) -> Self:
        """It ends at a round number above the highest of the values."""
        highest = max([0.05, *values])
        unit = 10.0 ** floor(log10(highest / 5))
        step = next(unit * times for times in (1, 2, 5, 10) if highest <= 5.001 * unit * times)
        return cls._numbered("", [round(step * n, 6) for n in range(ceil(highest / step - 1e-6) + 1)])

    @classmethod
    def of_periods(cls, names: Sequence[str]) -> Self:
        """The periods lie at 0, 1, 2 and so on. Only as many are named as there is room for."""
        named = range(0, len(names), ceil(len(names) / _NAMED_PERIODS))
        return cls("", -0.5, len(names) - 0.5, {place: names[place] for place in named})

    @classmethod
    def _numbered(cls, label: str, ticks: Sequence[float]) -> Self:
        return cls(label, ticks[0], ticks[-1], {tick: f"{tick:,.10g}" for tick in ticks})

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Lines:
    title: str
    subject: str
    x: Axis
    y: Axis
    lines: Sequence[Line]

    @property
    def legend(self) -> list[Line]:
        return [line for line in self.lines if line.runs] if len(self.lines) > 1 else []
