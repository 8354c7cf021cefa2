"""The functions, classes and errors of the package `kanjo`."""

import ast
import inspect
import re
from dataclasses import is_dataclass
from functools import cache
from typing import get_args

from pydantic import BaseModel

import kanjo
from docs.generate import jobs, schemas
from docs.generate.markdown import linked, table
from kanjo.audit import Audit
from kanjo.predictions import Predictions
from kanjo.predictor import Predictor
from kanjo_contracts.audits import AuditRow
from kanjo_contracts.errors import STATUSES
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.predictions import GroupShare

CLASSES = (kanjo.Job, Predictions, Predictor, Audit)
# These serve kanjo's own command and server.
_INTERNAL = {"service", "transport", "sheet", "describe"}
_HEADER = ("call", "returns", "what it does")


@cache
def record_schemas():
    """Those of all that the client's methods return, apart from the results of jobs."""

    def records_in(annotation):
        if is_dataclass(annotation) or (
            type(annotation) is type(BaseModel) and issubclass(annotation, BaseModel)
        ):
            yield annotation
        for argument in get_args(annotation):
            yield from records_in(argument)

    returned = [
        getattr(each, "__annotations__", {}).get("return") for _, each in inspect.getmembers(kanjo.Client)
    ]
    classes = [kanjo.Prediction, AuditRow, GroupShare, *(each for r in returned for each in records_in(r))]
    return {name: s for name, s in schemas.definitions(classes).items() if name not in _elsewhere()}


def _elsewhere():
    return dict.fromkeys(jobs.result_schemas(), "jobs.md") | {"FollowSpec": "http.md"}


def pages(own=""):
    """The page on which each type is described."""
    here = [*record_schemas(), "Client", "AsyncClient", "PredictionList", "Classified"]
    here += [each.__name__ for each in CLASSES]
    return _elsewhere() | dict.fromkeys(here, own)


def _declarations(owner):
    """The public functions, properties and annotated attributes in a class's or a function's source."""
    (node,) = ast.parse(inspect.getsource(owner)).body
    for each in node.body if isinstance(node, ast.ClassDef) else [node]:
        name = each.target.id if isinstance(each, ast.AnnAssign) else getattr(each, "name", "_")
        if not name.startswith("_") and name not in _INTERNAL:
            yield name, each


def _row(owner, name, node):
    if isinstance(node, ast.AnnAssign):
        spec = KINDS[name]
        call, returns = (
            f"[`{name}({', '.join(spec.positional)}, ...)`](jobs.md#{name})",
            node.annotation.slice.elts[1],
        )
        return call, _type(returns), spec.__doc__
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    assert ast.get_docstring(node), f"{name} needs a docstring."
    is_property = isinstance(getattr(owner, name), property)
    arguments = re.sub(r"^self(, )?", "", ast.unparse(node.args)).replace("'", '"')
    return (
        f"`{name}`" if is_property else f"`{name}({arguments})`",
        _type(node.returns),
        ast.get_docstring(node),
    )


def _type(annotation):
    text = re.sub(r"^(None|Any|Self|Outcome)$|\[(Any|Outcome|str, Any)\]|'", "", ast.unparse(annotation))
    return linked(re.sub(r"[][]", r"\\\g<0>", text.replace("Rows[", "list[")), pages())


def functions():
    public = [each for each in map(vars(kanjo).get, kanjo.__all__) if inspect.isfunction(each)]
    yield table(_HEADER, [_row(kanjo, *found) for each in public for found in _declarations(each)])


def client():
    """Its methods, under the headings that comments give them in the source."""
    sections = {}
    for owner in (*kanjo.Client.__bases__, kanjo.Client):
        lines = inspect.getsource(owner).splitlines()
        for name, node in _declarations(owner):
            headings = [line[6:] for line in lines[: node.lineno] if line.startswith("    # ")]
            sections.setdefault(headings[-1] if headings else "Closing", []).append(_row(owner, name, node))
    for heading, rows in sections.items():
        yield f"### {heading}"
        yield table(_HEADER, rows)


def classes():
    for each in CLASSES:
        yield f"### {each.__name__}"
        yield " ".join(each.__doc__.split())
        yield table(_HEADER, [_row(each, *found) for found in _declarations(each)])


def records():
    return schemas.outputs(record_schemas(), pages())


def errors():
    public = [each for each in map(vars(kanjo).get, kanjo.__all__) if inspect.isclass(each)]
    rows = [
        (
            f"`{each.__name__}`",
            ", ".join(f"`{b.__name__}`" for b in each.__bases__),
            str(STATUSES.get(each, "")),
            each.__doc__,
        )
        for each in public
        if issubclass(each, Exception)
    ]
    yield table(("error", "is a", "HTTP status", "meaning"), rows)
