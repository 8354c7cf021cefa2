"""Upload a file, see how it will be read, and store it as a dataset or have a model label it.

The browser sends the file again with each change of an option, so no server has to keep it meanwhile.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath
from typing import Any

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse, Response

import kanjo
from kanjo import Client
from kanjo_contracts.errors import ConflictError, InputError, NotFoundError
from kanjo_contracts.language import _
from kanjo_contracts.names import name_from
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats.detection import FORMATS
from kanjo_files.reading import Intake, Reading, preview
from kanjo_files.transfer import UPLOAD_BYTES
from kanjo_server.api.uploads import SentFile
from kanjo_server.auth import policy
from kanjo_server.dashboard import forms
from kanjo_server.dashboard.forms import Values
from kanjo_server.web.requests import Kanjo, limited
from kanjo_server.web.responses import page

_ROWS_SHOWN = 8
_COLUMNS = ("text", "label", "id")
_OF_THE_FILE = ("sheet", "encoding", "format", "header")
_OF_LABELS = ("ratings", "multi_label", "separator", "blank")
OPTIONS = (*_COLUMNS, *_OF_THE_FILE, *_OF_LABELS)

router = APIRouter()


@dataclass
class _Found:
    """What reading the file has shown."""

    columns: list[str] = field(default_factory=list)
    rows: list[dict[str, Any]] = field(default_factory=list)
    report: dict[str, Any] | None = None
    error: str | None = None
    name: str = ""


@router.get("/upload")
def form(request: Request, client: Kanjo) -> Response:
    if model := request.query_params.get("model"):
        client.model(model)
    return _page(request.query_params, _Found())


@router.post("/upload")
async def submit(request: Request, client: Kanjo) -> Response:
    async with limited(
        request, UPLOAD_BYTES, "Compress the file, or split it and append the rest."
    ).form() as values:
        sent = values.get("file")
        if not isinstance(sent, UploadFile):
            raise InputError(_("The form holds no file. Choose one."))
        if values.get("model"):
            policy.require(request.state.token, "predict+read")
        return await run_in_threadpool(_answer, client, values, sent.filename or "upload", await sent.read())


def _answer(client: Client, values: Values, file_name: str, data: bytes) -> Response:
    found = _Found(name=name_from(PurePath(file_name).name.partition(".")[0]))
    model = str(values.get("model", ""))
    # The columns are chosen by checkboxes, so each is read as a list of choices, even before any is known.
    options = forms.filled_in(forms.fields_of(ReadOptions, OPTIONS, values, dict.fromkeys(_COLUMNS, ("",))))
    try:
        reading = kanjo.read(SentFile(file_name, data), **options, labelled=False if model else None)
        found.columns = _columns_of(reading)
        if "store" in values and model:
            return RedirectResponse(_label(client, reading, model, found.name), 303)
        if "store" in values:
            return RedirectResponse(_store(client, reading, values, found.name), 303)
        intake = _intake(client, reading, model)
        found.rows, found.report = list(islice(preview(intake), _ROWS_SHOWN)), intake.report
    except (InputError, NotFoundError, ConflictError) as error:
        found.error = str(error)
    return _page(values, found)


def _columns_of(reading: Reading) -> list[str]:
    with suppress(InputError):
        for table in reading.tables(reading.options):
            for block in table.blocks:
                return list(block.columns)
    return []


def _intake(client: Client, reading: Reading, model: str) -> Intake:
    intake = Intake(reading)
    if model:
        intake.remember(client.service.remembered(model))
    return intake


def _store(client: Client, reading: Reading, values: Values, name: str) -> str:
    mode, name = values.get("mode"), str(values.get("name", "")).strip() or name
    return f"/datasets/{client.add_dataset(name, reading, append=mode == 'append', update=mode == 'update')}"


def _label(client: Client, reading: Reading, model: str, name: str) -> str:
    stored = client.service.add_input(name, _intake(client, reading, model))
    return f"/jobs/{client.predict(model, dataset=str(stored)).id}"


def _page(values: Values, found: _Found) -> Response:
    model = str(values.get("model", ""))
    # A column that is ticked stays in view even if this file lacks it, so that it can be unticked.
    ticked = (str(each) for name in _COLUMNS for each in values.getlist(name) if each)
    columns = list(dict.fromkeys([*found.columns, *ticked]))
    choices = dict.fromkeys(_COLUMNS, columns) | {"format": list(FORMATS)}
    leading = [name for name in _COLUMNS if columns and not (model and name == "label")]
    return page(
        "upload",
        422 if found.error else 200,
        found=found,
        model=model,
        name=values.get("name", ""),
        mode=values.get("mode", ""),
        columns=forms.fields_of(ReadOptions, leading, values, choices),
        others=forms.fields_of(ReadOptions, _OF_THE_FILE + (() if model else _OF_LABELS), values, choices),
    )
