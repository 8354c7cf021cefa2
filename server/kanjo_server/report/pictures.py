"""Draw a plot as a PNG or SVG file."""

import warnings
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from math import ceil
from threading import Lock
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from kanjo_contracts.strings import clipped
from kanjo_server.report import fonts
from kanjo_server.report.lines import BLUE, ORANGE, Lines
from kanjo_server.report.plots import Bars, Heatmap, Plot

Spell = Callable[[str], str]

_MOST_PANELS = 12
_LONGEST_NAME = 40
# matplotlib's settings are global.
_DRAWING = Lock()
_STYLE = {
    "text.parse_math": False,
    "text.usetex": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "kanjo",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def draw(plot: Plot, format: str) -> bytes:
    """An SVG keeps its text as text, for the viewer's fonts. A PNG spells what no font has as <U+1F9FF>."""
    with _DRAWING:
        families, missing = fonts.covering(_text_of(plot))
        if format == "png":
            fonts.require_japanese(missing)

        def spell(text: str) -> str:
            kept = (each if each.isprintable() else " " for each in text)
            return "".join(f"<U+{ord(c):04X}>" if format == "png" and c in missing else c for c in kept)

        style: dict[Any, Any] = {**_STYLE, "font.family": [*families, "sans-serif"]}
        with matplotlib.rc_context(style), warnings.catch_warnings():
            if format == "svg":
                warnings.filterwarnings("ignore", "Glyph .* missing")
            file = BytesIO()
            _figure(plot, spell).savefig(file, format=format, dpi=150, bbox_inches="tight")
    return file.getvalue()


def _text_of(plot: Plot) -> str:
    match plot:
        case Lines():
            names = [plot.subject, plot.x.label, plot.y.label, *(line.name for line in plot.lines)]
        case Heatmap():
            names = list(filter(None, plot.predicted))
        case Bars():
            panels = islice(plot.panels.items(), _MOST_PANELS)
            names = [title + "".join(name for name, _ in bars) for title, bars in panels]
    return "".join(filter(str.isprintable, plot.title + "".join(names)))


def _figure(plot: Plot, spell: Spell) -> Figure:
    def named(text: str) -> str:
        return spell(clipped(text, _LONGEST_NAME))

    match plot:
        case Lines():
            return _lines(plot, named)
        case Heatmap():
            return _matrix(plot, spell(plot.title), named)
        case Bars():
            return _bars(plot, spell(plot.title), named)


def _lines(plot: Lines, named: Spell) -> Figure:
    figure = Figure((6, 4))
    axes = figure.add_subplot(title=f"{plot.title}: {named(plot.subject)}")
    drawn = {}
    for line in plot.lines:
        for run in line.runs:
            x, y, radii, _ = zip(*run, strict=True)
            (drawn[line.name],) = axes.plot(
                x, y, "--" if line.dashed else "-", color=line.colour, clip_on=False
            )
            axes.scatter(x, y, np.square(radii) * 3, color=line.colour, linewidths=0, clip_on=False)
        axes.vlines(*np.reshape(line.intervals, (-1, 3)).T, color=line.colour, alpha=0.3, linewidth=5)
    for drawn_axis, axis in ((axes.xaxis, plot.x), (axes.yaxis, plot.y)):
        drawn_axis.set_ticks(list(axis.ticks), list(axis.ticks.values()))
        drawn_axis.set_label_text(axis.label)
    axes.set(xlim=(plot.x.low, plot.x.high), ylim=(plot.y.low, plot.y.high))
    axes.grid(alpha=0.25)
    if names := [line.name for line in plot.legend]:
        axes.legend([drawn[name] for name in names], list(map(named, names)), frameon=False)
    return figure


def _matrix(plot: Heatmap, title: str, named: Spell) -> Figure:
    """Each cell is shaded by its share of its row."""
    many = plot.label_count > 12
    side = max(3.5, plot.label_count * (0.24 if many else 0.6))
    figure = Figure((side, side))
    axes = figure.add_axes((0, 0, 1, 1), title=title, xlabel="predicted", ylabel="actual")
    counts = np.array(plot.counts)
    shades = np.sqrt(counts / np.maximum(plot.totals, 1)[:, None])
    axes.imshow(shades, cmap="Blues", vmin=0, vmax=1.1, interpolation="none")
    columns = [f"({plot.no_label})" if label is None else named(label) for label in plot.predicted]
    upright = len(columns) <= 4 and max(map(len, columns)) <= 11
    axes.set_xticks(range(len(columns)), columns, rotation=0 if upright else 90)
    axes.set_yticks(range(len(plot.actual)), [named(label) for label in plot.actual])
    for row, column in np.argwhere(counts if many else counts + 1):
        colour, size = "white" if shades[row, column] > 0.65 else "black", 5.5 if many else 10
        count = str(counts[row, column])
        axes.text(column, row, count, ha="center", va="center", color=colour, size=size, in_layout=False)
    return figure


def _bars(plot: Bars, title: str, named: Spell) -> Figure:
    panels = list(islice(plot.panels.items(), _MOST_PANELS))
    across = min(len(panels), 3)
    down, height = ceil(len(panels) / across), 0.9 + 0.22 * max(len(bars) for _, bars in panels)
    figure = Figure((4.2 * across, down * height + 0.3), layout="constrained")
    figure.suptitle(title + f" (the first {len(panels)} labels)" * (len(panels) < len(plot.panels)))
    for number, (name, bars) in enumerate(panels, 1):
        axes = figure.add_subplot(down, across, number, title=named(name))
        values = [value for _, value in bars]
        colours = [BLUE if value >= 0 else ORANGE for value in values]
        drawn = axes.barh(range(len(bars)), values, color=colours)
        axes.bar_label(drawn, fmt="%.3f", padding=2, size=8)
        axes.set_yticks(range(len(bars)), [named(name) for name, _ in bars])
        axes.margins(x=0.15)
        axes.invert_yaxis()
    return figure
