"""The forms that submit a job, schedule one, or follow a table. Each is drawn from its spec."""

from hashlib import sha256
from secrets import token_hex
from typing import Any

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import RedirectResponse, Response

from kanjo import Client
from kanjo_contracts.errors import ConflictError, InputError, NotFoundError
from kanjo_contracts.follows import FollowSpec
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.language import _, marked
from kanjo_contracts.names import name_from
from kanjo_contracts.presets import PRESETS
from kanjo_contracts.validation import Strict, parse
from kanjo_schema.store.output import lineage
from kanjo_schema.store.sources import source
from kanjo_server.dashboard import forms
from kanjo_server.dashboard.forms import Field, Values
from kanjo_server.web.requests import Kanjo, form_in
from kanjo_server.web.responses import page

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
    "follow": ("model", "source", "table", "text"),
}
SPECS: dict[str, type[Strict]] = {**KINDS, "follow": FollowSpec}
_TAKE_A_BARE_NAME = ("rollback", "monitor", "retrain", "follow")
_REPEATABLE = ("monitor", "retrain")
_DATASETS, _MODELS = ("dataset", "if_better"), ("model", "against", "like", "teacher")

router = APIRouter()


class Repetition(Strict):
    repeat: str | None = None
    """To make a schedule of it, say how often it runs, such as 6h, 1d, 1w or 1mo."""


@router.get("/new/{kind}")
def form(request: Request, client: Kanjo, kind: str) -> Response:
    return _page(kind, _fields(client, kind, request.query_params))


@router.post("/new/{kind}")
async def submit(request: Request, client: Kanjo, kind: str) -> Response:
    async with form_in(request, "Send less.") as values:
        return await run_in_threadpool(_submit, client, kind, values)


def shown_names(kind: str) -> list[str]:
    others = (name for name in SPECS[kind].model_fields if name not in (*LEADING[kind], *Spec.model_fields))
    return [*LEADING[kind], *others]


def _submit(client: Client, kind: str, values: Values) -> Response:
    fields = _fields(client, kind, values)
    # A form that is sent twice makes one job. One that is changed and sent again makes another.
    key = "form-" + sha256(ascii(values.multi_items()).encode()).hexdigest()[:32]
    try:
        return RedirectResponse(_start(client, kind, forms.filled_in(fields), key), 303)
    except (InputError, NotFoundError, ConflictError) as error:
        return _page(kind, fields, str(error))


def _start(client: Client, kind: str, given: dict[str, Any], key: str) -> str:
    """Returns the page that shows what was started."""
    if kind == "follow":
        client.service.follow(parse(FollowSpec, given, "follow"))
        return "/production#follows"
    if every := given.pop("repeat", None):
        client.schedule(name_from(f"{kind}-{given.get('model')}"), {"kind": kind, **given}, every=every)
        return "/production#schedules"
    return f"/jobs/{client.submit({'kind': kind, 'idempotency_key': key, **given}).id}"


def _fields(client: Client, kind: str, values: Values) -> list[Field]:
    database = client.service.database
    if kind not in LEADING:
        raise NotFoundError(_("There is no such form. Choose from: {kinds}.", kinds=", ".join(LEADING)))
    datasets, models = (
        [f"{each.name}:{each.version}" for each in lineage.all_versions(database, owner)]
        for owner in ("dataset", "model")
    )
    if kind in _TAKE_A_BARE_NAME:
        models = lineage.all_names(database, "model")
    choices = dict.fromkeys(_DATASETS, datasets) | dict.fromkeys(_MODELS, models)
    choices |= {"recipe": list(PRESETS), "source": sorted(source.configured())}
    fields = forms.fields_of(SPECS[kind], shown_names(kind), values, choices)
    return fields + (forms.fields_of(Repetition, ["repeat"], values, {}) if kind in _REPEATABLE else [])


def _page(kind: str, fields: list[Field], error: str | None = None) -> Response:
    leading = [field for field in fields if field.name in (*LEADING[kind], "repeat")]
    return page(
        "new_job",
        422 if error else 200,
        kind=kind,
        title=KINDS[kind].title if kind in KINDS else marked("Follow a table"),
        summary=forms.summary_of(SPECS[kind]),
        leading=leading,
        others=[field for field in fields if field not in leading],
        nonce=token_hex(8),
        error=error,
    )
