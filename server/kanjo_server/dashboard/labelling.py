"""One page on which to label suspects, audits and the next rows. Each answer is kept as it is given."""

import asyncio
from io import BytesIO
from secrets import token_urlsafe
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request
from starlette.datastructures import FormData
from starlette.responses import RedirectResponse, Response

from kanjo_contracts.audits import parse_audit
from kanjo_contracts.errors import ConflictError, InputError, KanjoError
from kanjo_contracts.label_sets import as_list
from kanjo_contracts.labels import KEYS, spelt_as
from kanjo_contracts.language import _
from kanjo_contracts.limits import LABEL_CHARACTERS
from kanjo_contracts.results import Cell
from kanjo_contracts.strings import storable
from kanjo_files import writing
from kanjo_files.writing.sheet import Sheet
from kanjo_schema.store.data import answers
from kanjo_schema.store.output import lineage
from kanjo_server.api.results import TABLE_TYPES
from kanjo_server.labelling.audit import Audit
from kanjo_server.labelling.dataset import NextRows, Suspects
from kanjo_server.labelling.desk import Desk, Question
from kanjo_server.web.requests import LARGEST_ID, Kanjo, limited
from kanjo_server.web.responses import page, saved_as

DESKS = {desk.kind: desk for desk in (NextRows, Suspects, Audit)}
_PERSON, _YEAR = "kanjo_labeller", 365 * 86_400
_FORM_BYTES = 2**20

router = APIRouter(prefix="/label")


def _desk(client: Kanjo, kind: Literal["rows", "suspects", "audit"], name: str) -> Desk:
    return DESKS[kind](client, name)


AtDesk = Annotated[Desk, Depends(_desk)]


@router.get("")
def overview(client: Kanjo) -> Response:
    database = client.service.database
    newest = {dataset.name: dataset for dataset in sorted(client.datasets(), key=lambda each: each.version)}
    models, waiting = lineage.all_names(database, "model"), answers.waiting_counts(database)
    return page("labelling", datasets=newest, models=models, waiting=waiting)


@router.get("/{kind}/{name}")
def show(request: Request, desk: AtDesk) -> Response:
    return _page(request, desk)


@router.post("/{kind}/{name}")
async def act(request: Request, desk: AtDesk) -> Response:
    async with limited(request, _FORM_BYTES, "Give fewer labels.").form(max_files=0) as form:
        try:
            await asyncio.to_thread(_act, desk, _person(request), form)
        except KanjoError as error:
            return await asyncio.to_thread(_page, request, desk, str(error))
    return RedirectResponse(f"/label/{desk.kind}/{quote(desk.name)}", 303)


@router.get("/{kind}/{name}/answers.xlsx")
def download(desk: AtDesk) -> Response:
    """The answers that are not stored yet, for when the rows that they are about have been replaced."""
    rows = [turn.question | {"label": turn.label} for turn in answers.waiting(desk.database, desk.place)]
    writing.write(Sheet.of(("id", "text", "label"), rows), file := BytesIO(), "xlsx")
    return Response(file.getvalue(), 200, saved_as("answers.xlsx"), TABLE_TYPES["xlsx"])


def _act(desk: Desk, person: str, form: FormData) -> None:
    database, place, action = desk.database, desk.place, form.get("do", "answer")
    turn = str(form.get("turn", ""))
    turn_id = min(int(turn), LARGEST_ID) if turn.isdecimal() and len(turn) < 20 else 0
    if action == "undo":
        answers.undo(database, place, person, turn_id)
    elif action == "unskip":
        answers.forget_skipped(database, place)
    elif action in ("store", "more"):
        desk.store()
        if action == "more":
            _get_more(desk, person, form)
    elif not answers.answer(
        database, place, person, turn_id, None if action == "skip" else _given(desk, form)
    ):
        raise ConflictError(_("That row is no longer yours to label. Here is the next."))


def _get_more(desk: Desk, person: str, form: FormData) -> None:
    if isinstance(desk, NextRows):
        names = filter(None, map(str.strip, str(form.get("labels", "")).splitlines()))
        desk.pick(answers.tally(desk.database, desk.place, person).skipped, list(names))
    elif isinstance(desk, Audit):
        desk.client.service.audit(desk.name, parse_audit({"n": form.get("n")}))


def _given(desk: Desk, form: FormData) -> Cell:
    """A label that was typed must be one that is known, unless the person says that it is new."""
    known, typed = desk.labels(), [storable(str(each).strip()) for each in form.getlist("label")]
    labels = list(dict.fromkeys(spelt_as(known, filter(None, typed)).values()))
    for label in set(labels).difference(known):
        if "new" not in form or len(label) > LABEL_CHARACTERS:
            raise InputError(
                _(
                    'There is no label "{label}". Check its spelling, or tick that it is new.',
                    label=label[:60],
                )
            )
    if desk.multi_label or (not labels and isinstance(desk, Audit) and form.get("do") == "none"):
        return labels
    if not labels:
        raise InputError(_("Choose a label, or skip the row."))
    return labels[-1]


def _person(request: Request) -> str:
    """People may share a token, so a browser stands for a person."""
    return storable(request.cookies.get(_PERSON, ""))[:40] or token_urlsafe(12)


def _page(request: Request, desk: Desk, error: str | None = None) -> Response:
    person = _person(request)
    tally, labels = answers.tally(desk.database, desk.place, person), desk.labels()
    turn, left = desk.turn_of(person, tally)
    question = turn and Question(**turn.question)
    response = page(
        "label",
        422 if error else 200,
        desk=desk,
        tally=tally,
        turn=turn,
        question=question,
        left=left,
        labels=labels,
        keys=KEYS,
        as_list=as_list,
        last=answers.last_answered(desk.database, desk.place, person),
        error=error,
    )
    response.set_cookie(_PERSON, person, _YEAR, path="/label", httponly=True)
    return response
