"""Every message that the dashboard translates. Run this module to list those that a catalogue lacks."""

import re
from pathlib import Path
from typing import get_args

from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from kanjo_contracts.follows import FollowState
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.monitoring import Basis
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.states import State
from kanjo_server.dashboard import forms, new_job, upload

ROOT = Path(__file__).parents[2]
_KEYWORDS = {"_": None, "marked": None, "Remark": None, "ngettext": (1, 2)}
_CALL = re.compile(rf"\b({'|'.join(_KEYWORDS)})\(")


def catalogue(language):
    with (ROOT / f"server/kanjo_server/locale/{language}.po").open("rb") as file:
        found = [each for each in read_po(file) if each.id]
    return {_first(each.id): _first(each.string) for each in found}


def wanted():
    return [message for message in dict.fromkeys([*_written(), *_of_specs()]) if message]


def _written():
    for folder in ("server", "contracts", "files"):
        for method, pattern in (("jinja2.ext:babel_extract", "*.html"), ("python", "*.py")):
            for path in sorted((ROOT / folder).rglob(pattern)):
                if _CALL.search(path.read_text("utf-8")):
                    found = extract_from_file(method, path, _KEYWORDS, options={"silent": "false"})
                    yield from (_first(message) for _, message, *_ in found)


def _of_specs():
    yield from (*State, *get_args(FollowState), *get_args(Basis), *(spec.title for spec in KINDS.values()))
    shown = {new_job.SPECS[kind]: new_job.shown_names(kind) for kind in new_job.LEADING}
    yield from map(forms.summary_of, shown)
    for spec, names in (shown | {ReadOptions: upload.OPTIONS, new_job.Repetition: ["repeat"]}).items():
        for name in names:
            yield from (forms.title_of(name), forms.properties(spec)[name].get("description"))


def _first(forms):
    return forms if isinstance(forms, str) else forms[0]


if __name__ == "__main__":
    print(*(message for message in wanted() if message not in catalogue("ja")), sep="\n")
