"""Read models and their weights."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from kanjo_contracts import labels
from kanjo_contracts.errors import InputError
from kanjo_contracts.records import Model, Move, TextColumns, Verdict, Weight
from kanjo_server.web.requests import Count, Kanjo
from kanjo_server.web.responses import Json

router = APIRouter(prefix="/models", tags=["Models"])
histories = APIRouter(tags=["Models"])

_MOST_OF_EVERY_LABEL = 1_000
BareName = Annotated[str | None, Query(description="List only this model's, even if it has been deleted.")]

Name = Annotated[str, Path(description="`name`, `name:3` or `name@alias`.", examples=["sentiment"])]


@router.get("", response_model=list[Model])
def list_models(client: Kanjo) -> Json:
    """Every version of every model."""
    return Json(client.models())


@router.get("/{name}", response_model=Model)
def get_a_model(client: Kanjo, name: Name) -> Json:
    """One version of a model, with its recipe, labels, thresholds and aliases."""
    return Json(client.model(name))


@router.get("/{name}/columns", response_model=TextColumns)
def get_text_columns(client: Kanjo, name: Name) -> Json:
    """The columns that the model's training texts were made from. Make new texts from the same ones."""
    model = client.model(name)
    return Json(TextColumns(str(model), model.text_columns))


@router.get("/{name}/weights", response_model=list[Weight])
def list_weights(
    client: Kanjo,
    name: Name,
    label: Annotated[str | None, Query(description="Only this label's weights.")] = None,
    top: Annotated[
        Count, Query(description="How many of the highest weights to list, and of the lowest.")
    ] = 10,
) -> Json:
    """The features that a linear model weighs most, for each label, highest first."""
    if label is None and top > _MOST_OF_EVERY_LABEL:
        raise InputError(f"For a top of over {_MOST_OF_EVERY_LABEL:,}, choose one label with ?label=.")
    model = client.model(name)
    shown = model.labels if label is None else [labels.choose(model.labels, label)]
    rankings = zip(shown, client.service.weights(model, shown, top), strict=True)
    return Json([Weight(label, *pair) for label, ranking in rankings for pair in ranking])


@router.get("/{name}/aliases", response_model=list[Move])
def list_alias_moves(client: Kanjo, name: Name) -> Json:
    """Every move of the aliases of this model's name, the oldest first."""
    return Json(client.alias_history(client.model(name).name))


@router.get("/{name}/verdicts", response_model=list[Verdict])
def list_verdicts(client: Kanjo, name: Name) -> Json:
    """Why each version of this model's name was promoted or refused, the oldest first."""
    return Json(client.verdicts(client.model(name).name))


@histories.get("/aliases", response_model=list[Move])
def list_all_alias_moves(client: Kanjo, name: BareName = None) -> Json:
    """The alias moves of every model, the oldest first."""
    return Json(client.alias_history(name))


@histories.get("/verdicts", response_model=list[Verdict])
def list_all_verdicts(client: Kanjo, name: BareName = None) -> Json:
    """The verdicts on every model, the oldest first."""
    return Json(client.verdicts(name))
