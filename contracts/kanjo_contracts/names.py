"""How datasets and models are named and addressed."""

import re
from dataclasses import dataclass

from kanjo_contracts.errors import InputError

NAME = r"\w(?:[\w. -]{0,98}\w)?"
LIVE = "live"

_REFERENCE = re.compile(rf"({NAME})(?::([0-9]{{1,9}})|@({NAME}))?")


def check_name(name: str) -> str:
    if not re.fullmatch(NAME, name):
        raise InputError(
            f"{name[:120]!r} cannot be a name. Use up to 100 letters, digits and underscores, "
            "with dots, hyphens or spaces between them."
        )
    return name


def name_from(text: str) -> str:
    """The nearest valid name to a text, such as a file's stem."""
    return re.sub(r"[^\w.]+", "-", text)[:80].strip(".-") or "dataset"


@dataclass(frozen=True, slots=True)
class Reference:
    """`name`, `name:3` or `name@alias`."""

    name: str
    version: int | None = None
    alias: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Reference":
        match = _REFERENCE.fullmatch(text)
        if not match:
            raise InputError(
                f"{text[:120]!r} is not of the form name, name:version or name@alias. "
                "Give one such as reviews, reviews:3 or reviews@live."
            )
        return cls(match[1], None if match[2] is None else int(match[2]), match[3])


def input_name(source: str) -> str:
    """For the dataset that holds rows only so that a job can predict them."""
    return f"{name_from(source)}-input"
