"""Markdown tables, and their places in the docs."""

import re
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "benchmarks.md"


def table(columns, rows):
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def seconds(value):
    return (
        f"{value * 1000:.1f} ms"
        if value < 0.02
        else f"{value * 1000:.0f} ms"
        if value < 1
        else f"{value:.2f} s"
    )


def versus(ours, theirs):
    return f"{seconds(ours)} / {seconds(theirs)} = **{theirs / ours:.1f}x**"


def write(name, text):
    """Replace what stands between `<!-- name -->` and the next `<!-- end -->`."""
    marked = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    page, count = marked.subn(lambda _: f"{text}\n", PAGE.read_text("utf-8"), count=1)
    assert count == 1, f"{PAGE} has no place for {name}"
    PAGE.write_text(page, "utf-8")
