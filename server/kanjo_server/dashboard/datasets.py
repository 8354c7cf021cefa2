"""The list of datasets, and each one's report and rows."""

from fastapi import APIRouter
from starlette.responses import Response

from kanjo_contracts.label_sets import with_sets
from kanjo_contracts.labels import choose
from kanjo_contracts.strings import storable
from kanjo_schema.store.data import answers, browsing
from kanjo_server.report import contents
from kanjo_server.web.requests import Kanjo, Start
from kanjo_server.web.responses import page

_PAGE = 50

router = APIRouter()


@router.get("/datasets")
def datasets(client: Kanjo) -> Response:
    return page("datasets", datasets=client.datasets())


@router.get("/datasets/{name}")
def dataset(client: Kanjo, name: str) -> Response:
    database, found = client.service.database, client.dataset(name)
    waiting = answers.waiting_counts(database, found.name)
    return page("report", section="datasets", report=contents.of_dataset(database, found), waiting=waiting)


@router.get("/datasets/{name}/rows")
def rows(client: Kanjo, name: str, q: str = "", label: str = "", start: Start = 0) -> Response:
    dataset, words = client.dataset(name), storable(q)
    wanted = choose(list(dataset.label_counts), storable(label)) if label else None
    found = browsing.rows(client.service.database, dataset, words, wanted, start, _PAGE)
    shown = with_sets(found.rows, ["label"], dataset.multi_label)
    return page(
        "rows",
        dataset=dataset,
        q=words,
        label=wanted or "",
        start=start,
        rows=shown,
        next_start=found.next_start,
    )
