"""An error names its cure by the command's option. Through JSON or a form, the same thing is a field."""

import re

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.read_options import ReadOptions

MORE_MEMORY = "Give the worker more memory or a lower KANJO_CONCURRENCY, or the job fewer rows or features."
"""For a job that has run out of memory."""

# What stands in quotes is the user's, and what stands in backticks is a whole command.
_OPTION = re.compile(r'"[^"]*"|`[^`]*`|(?<!\S)--(?P<no>no-)?(?P<name>[a-z][a-z-]*[a-z])')
_FIELDS = set(ReadOptions.model_fields).union(*(spec.model_fields for spec in KINDS.values()))


def by_fields(message: str) -> str:
    def field(option: re.Match[str]) -> str:
        name = (option["name"] or "").replace("-", "_")
        return f"`{name}{'=false' * bool(option['no'])}`" if name in _FIELDS else option[0]

    return _OPTION.sub(field, message)
