"""One page on which to label suspects, audits and the next rows. Each answer is kept as it is given."""

from secrets import token_urlsafe
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request
from starlette.concurrency import run_in_threadpool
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
from kanjo_files.writing.sheet import Sheet
from kanjo_schema.store.data import answers
from kanjo_schema.store.output import lineage
from kanjo_server.labelling.audit import Audit
from kanjo_server.labelling.dataset import NextRows, Suspects
from kanjo_server.labelling.worklist import Question, Worklist
from kanjo_server.web.requests import LARGEST_ID, Kanjo, form_in
from kanjo_server.web.responses import page, table_file

WORKLISTS = {worklist.kind: worklist for worklist in (NextRows, Suspects, Audit)}
_PERSON_COOKIE, _YEAR = "kanjo_labeller", 365 * 86_400

router = APIRouter(prefix="/label")


def _worklist(client: Kanjo, kind: Literal["rows", "suspects", "audit"], name: str) -> Worklist:
    return WORKLISTS[kind](client, name)


NamedWorklist = Annotated[Worklist, Depends(_worklist)]


@router.get("")
def overview(client: Kanjo) -> Response:
    database = client.service.database
    newest = {dataset.name: dataset for dataset in sorted(client.datasets(), key=lambda each: each.version)}
    models, waiting = lineage.all_names(database, "model"), answers.waiting_counts(database)
    return page("labelling", datasets=newest, models=models, waiting=waiting)


@router.get("/{kind}/{name}")
def show(request: Request, worklist: NamedWorklist) -> Response:
    return _page(request, worklist)


@router.post("/{kind}/{name}")
async def act(request: Request, worklist: NamedWorklist) -> Response:
    async with form_in(request, "Give fewer labels.") as form:
        try:
            await run_in_threadpool(_act, worklist, _person(request), form)
        except KanjoError as error:
            return await run_in_threadpool(_page, request, worklist, str(error))
    return RedirectResponse(f"/label/{worklist.kind}/{quote(worklist.name)}", 303)


@router.get("/{kind}/{name}/answers.xlsx")
def download(worklist: NamedWorklist) -> Response:
    """The answers that are not stored yet, for when the rows that they are about have been replaced."""
    rows = [
        turn.question | {"label": turn.label} for turn in answers.waiting(worklist.database, worklist.place)
    ]
    return table_file(Sheet.of(("id", "text", "label"), rows), "answers", "xlsx")


def _act(worklist: Worklist, person: str, form: FormData) -> None:
    database, place, action = worklist.database, worklist.place, form.get("do", "answer")
    turn = str(form.get("turn", ""))
    turn_id = min(int(turn), LARGEST_ID) if turn.isdecimal() and len(turn) < 20 else 0
    if action == "undo":
        answers.undo(database, place, person, turn_id)
    elif action == "unskip":
        answers.forget_skipped(database, place)
    elif action in ("store", "more"):
        worklist.store()
        if action == "more":
            _get_more(worklist, person, form)
    else:
        label = None if action == "skip" else _given(worklist, form)
        if not answers.answer(database, place, person, turn_id, label):
            raise ConflictError(_("That row is no longer yours to label. Here is the next."))


def _get_more(worklist: Worklist, person: str, form: FormData) -> None:
    if isinstance(worklist, NextRows):
        names = filter(None, map(str.strip, str(form.get("labels", "")).splitlines()))
        worklist.pick(answers.tally(worklist.database, worklist.place, person).skipped, list(names))
    elif isinstance(worklist, Audit):
        worklist.client.service.audit(worklist.name, parse_audit({"n": form.get("n")}))


def _given(worklist: Worklist, form: FormData) -> Cell:
    """A label that was typed must be one that is known, unless the person says that it is new."""
    known, typed = worklist.labels(), [storable(str(each).strip()) for each in form.getlist("label")]
    labels = list(dict.fromkeys(spelt_as(known, filter(None, typed)).values()))
    for label in set(labels).difference(known):
        if "new" not in form or len(label) > LABEL_CHARACTERS:
            raise InputError(
                _(
                    'There is no label "{label}". Check its spelling, or tick that it is new.',
                    label=label[:60],
                )
            )
    if worklist.multi_label or (not labels and isinstance(worklist, Audit) and form.get("do") == "none"):
        return labels
    if not labels:
        raise InputError(_("Choose a label, or skip the row."))
    return labels[-1]


def _person(request: Request) -> str:
    """People may share a token, so a browser stands for a person."""
    return storable(request.cookies.get(_PERSON_COOKIE, ""))[:40] or token_urlsafe(12)


def _page(request: Request, worklist: Worklist, error: str | None = None) -> Response:
    person = _person(request)
    tally, labels = answers.tally(worklist.database, worklist.place, person), worklist.labels()
    turn, left = worklist.turn_of(person, tally)
    question = turn and Question(**turn.question)
    response = page(
        "label",
        422 if error else 200,
        worklist=worklist,
        tally=tally,
        turn=turn,
        question=question,
        left=left,
        labels=labels,
        keys=KEYS,
        as_list=as_list,
        last=answers.last_answered(worklist.database, worklist.place, person),
        error=error,
    )
    response.set_cookie(_PERSON_COOKIE, person, _YEAR, path="/label", httponly=True)
    return response
