"""The list of models, and each one's report."""

from fastapi import APIRouter
from starlette.responses import RedirectResponse, Response

from kanjo_contracts.errors import ConflictError
from kanjo_contracts.language import _
from kanjo_contracts.names import LIVE
from kanjo_schema.store.data import datasets
from kanjo_schema.store.output import lineage, standings
from kanjo_server.report import contents
from kanjo_server.web.requests import Kanjo
from kanjo_server.web.responses import page

router = APIRouter()


@router.get("/models")
def models(client: Kanjo) -> Response:
    found = client.models()
    trained_on = lineage.dataset_names(client.service.database, [model.dataset_id for model in found])
    # A name means its live version, or else its newest.
    served = {
        model.name: model.id for model in sorted(found, key=lambda each: (LIVE in each.aliases, each.version))
    }
    scores = standings.of_models(client.service.database, found)
    return page("models", models=found, datasets=trained_on, served_ids=set(served.values()), scores=scores)


@router.get("/models/{name}")
def model(client: Kanjo, name: str, positive: str | None = None) -> Response:
    report = contents.of_model(client.service.database, client.model(name), positive)
    return page("report", section="models", report=report)


@router.post("/models/{name}/cross-validate")
def cross_validate(client: Kanjo, name: str) -> Response:
    """Score the model's own recipe on the rows that it learnt from. Its page then shows those scores."""
    model = client.model(name)
    if model.dataset_id is None:
        raise ConflictError(
            _("{model} was not trained here, so evaluate it on a dataset instead.", model=model)
        )
    dataset = datasets.get(client.service.database, model.dataset_id)
    return RedirectResponse(f"/jobs/{client.cross_validate(str(dataset), recipe=model.recipe).id}", 303)
