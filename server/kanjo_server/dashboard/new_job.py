"""The form that submits a job. It is drawn from the job's spec."""

import asyncio
from hashlib import sha256
from secrets import token_hex

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from kanjo import Client
from kanjo_contracts.errors import ConflictError, InputError, NotFoundError
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.presets import PRESETS
from kanjo_schema.store.output import lineage
from kanjo_server.dashboard import forms
from kanjo_server.dashboard.forms import Choices, Field, Values
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import page

_FORM_BYTES = 2**20
# For each kind that has a form, the fields that it shows first. The others are folded away.
LEADING = {
    "train": ("dataset", "name", "recipe", "precision"),
    "cross_validate": ("dataset", "recipe"),
    "tune": ("dataset", "name"),
    "evaluate": ("model", "dataset"),
    "compare": ("model", "against", "dataset"),
    "promote": ("model", "if_better"),
    "rollback": ("model",),
    "monitor": ("model",),
    "retrain": ("model",),
}
_OF_A_NAME = ("rollback", "monitor", "retrain")
_DATASETS, _MODELS = ("dataset", "if_better"), ("model", "against", "like", "teacher")

router = APIRouter()


@router.get("/new/{kind}")
def form(request: Request, client: Kanjo, kind: str) -> Response:
    return _page(kind, _fields(client, kind, request.query_params))


@router.post("/new/{kind}")
async def submit(request: Request, client: Kanjo, kind: str) -> Response:
    async with limited(request, _FORM_BYTES, "Send less.").form(max_files=0) as values:
        return await asyncio.to_thread(_submit, client, kind, values)


def shown_names(kind: str) -> list[str]:
    others = (name for name in KINDS[kind].model_fields if name not in (*LEADING[kind], *Spec.model_fields))
    return [*LEADING[kind], *others]


def _submit(client: Client, kind: str, values: Values) -> Response:
    fields = _fields(client, kind, values)
    # A form that is sent twice makes one job. One that is changed and sent again makes another.
    key = "form-" + sha256(ascii(values.multi_items()).encode()).hexdigest()[:32]
    try:
        job = client.submit({"kind": kind, "idempotency_key": key, **forms.filled_in(fields)})
    except (InputError, NotFoundError, ConflictError) as error:
        return _page(kind, fields, str(error))
    return RedirectResponse(f"/jobs/{job.id}", 303)


def _fields(client: Client, kind: str, values: Values) -> list[Field]:
    database = client.service.database
    if kind not in LEADING:
        raise NotFoundError(f"There is no such form. Choose from: {', '.join(LEADING)}.")
    datasets, models = (
        _as_choices([f"{each.name}:{each.version}" for each in lineage.all_versions(database, owner)])
        for owner in ("dataset", "model")
    )
    if kind in _OF_A_NAME:
        models = _as_choices(lineage.all_names(database, "model"))
    choices = (
        dict.fromkeys(_DATASETS, datasets)
        | dict.fromkeys(_MODELS, models)
        | {"recipe": _as_choices(list(PRESETS))}
    )
    return forms.fields_of(KINDS[kind], shown_names(kind), values, choices)


def _as_choices(names: list[str]) -> Choices:
    return list(zip(names, names, strict=True))


def _page(kind: str, fields: list[Field], error: str | None = None) -> Response:
    count = len(LEADING[kind])
    values = {"leading": fields[:count], "others": fields[count:], "nonce": token_hex(8), "error": error}
    return page("new_job", 422 if error else 200, kind=kind, spec=KINDS[kind], **values)
