"""Compare the output that a page shows with what was printed."""

import json
import re
from contextlib import suppress

_NUMBER = r"-?\d+(?:[.,]\d+)*(?:e-?\d+)?"


def check_text(shown, printed):
    lines = iter(map(_without_figures, printed.splitlines()))
    for line in filter(str.strip, shown.splitlines()):
        pattern = ".*".join(map(re.escape, _without_figures(line).split("...")))
        assert any(re.fullmatch(pattern, each) for each in lines), f"{line!r} is not in:\n{printed}"


def check_json(shown, printed):
    assert any(_has_keys(value, shown) for value in _json_values(printed)), f"It is not like:\n{printed}"


def _without_figures(line):
    return re.sub(_NUMBER, "0", "".join(re.sub(_NUMBER, "0", line).split()))


def _json_values(printed):
    for start in re.finditer(r"[\[{]", printed):
        with suppress(ValueError):
            yield json.JSONDecoder().raw_decode(printed, start.start())[0]


def _has_keys(value, shown):
    if isinstance(shown, dict):
        return isinstance(value, dict) and all(
            key in value and _has_keys(value[key], inner) for key, inner in shown.items()
        )
    if isinstance(shown, list):
        return isinstance(value, list) and all(any(_has_keys(v, each) for v in value) for each in shown)
    return True
