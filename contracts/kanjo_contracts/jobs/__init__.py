"""The kinds of job. Each has a module with its spec and its result, which every way in to kanjo shares.

The module and the spec are named after the kind: `cross_validate.py` has `CrossValidate`.
"""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.validation import parse_storable


def _spec_of(kind: str) -> type[Spec]:
    spec: type[Spec] = getattr(import_module(f"{__name__}.{kind}"), kind.title().replace("_", ""))
    return spec


KINDS: Mapping[str, type[Spec]] = {
    module.name: _spec_of(module.name) for module in iter_modules(__path__) if module.name != "base"
}


def parse_spec(data: object) -> Spec:
    """Validate a job spec as it came from a user."""
    kind = data.get("kind") if isinstance(data, Mapping) else None
    if not isinstance(kind, str) or kind not in KINDS:
        raise InputError(f'A job spec is an object whose "kind" is one of: {", ".join(KINDS)}.')
    return parse_storable(KINDS[kind], data, f"{kind} job")
