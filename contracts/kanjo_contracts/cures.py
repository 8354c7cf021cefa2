"""Reword an error for the way in that the user took: a command has options where JSON has fields."""

import re
from collections.abc import Sequence

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.read_options import ReadOptions

MORE_MEMORY = "Give the worker more memory or a lower KANJO_CONCURRENCY, or the job fewer rows or features."
"""For a job that has run out of memory."""

# Quoted text is the user's, and text in backticks is a whole command. Both are matched only to skip them.
_OPTION = re.compile(r'"[^"]*"|`[^`]*`|(?<!\S)--(?P<no>no-)?(?P<name>[a-z][a-z-]*[a-z])')
_FIELDS = set(ReadOptions.model_fields).union(*(spec.model_fields for spec in KINDS.values()))


def by_options(message: str, arguments: Sequence[str]) -> str:
    """The message, with a bad field named by its option, if the command's arguments have that."""
    given = {argument.partition("=")[0] for argument in arguments}

    def option(field: re.Match[str]) -> str:
        name = f"--{field[1].replace('_', '-')}"
        return name if name in given else field[0]

    return re.sub(r'(?<=has a bad )"(\w+)(?:\[\d+\])?"', option, message, count=1)


def by_fields(message: str) -> str:
    """The message, with each option that it advises named by its field."""

    def field(option: re.Match[str]) -> str:
        name = (option["name"] or "").replace("-", "_")
        return f"`{name}{'=false' * bool(option['no'])}`" if name in _FIELDS else option[0]

    return _OPTION.sub(field, message)
