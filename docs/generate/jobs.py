"""Each kind of job, with its spec and its result."""

from functools import cache

from docs.generate import schemas
from docs.generate.markdown import linked, one_line, table
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.results import Metrics


@cache
def result_schemas():
    return schemas.definitions([Metrics, *(spec.result for spec in KINDS.values())])


def _own_links():
    return dict.fromkeys(result_schemas(), "")


def kinds():
    rows = [
        (f"[`{kind}`](#{kind})", spec.__doc__, linked(spec.result.__name__, _own_links()))
        for kind, spec in KINDS.items()
    ]
    yield table(("`kind`", "what it does", "result"), rows)


def common_fields():
    yield schemas.inputs(Spec.model_json_schema(), [name for name in Spec.model_fields if name != "kind"])


def specs():
    for kind, spec in KINDS.items():
        own = [name for name in spec.model_fields if name not in Spec.model_fields]
        yield f"### {kind}"
        yield f"{one_line(spec.__doc__)} The result is {linked(spec.result.__name__, _own_links())}."
        yield schemas.inputs(spec.model_json_schema(), dict.fromkeys([*spec.positional, *own]))


def results():
    return schemas.outputs(result_schemas(), _own_links())
