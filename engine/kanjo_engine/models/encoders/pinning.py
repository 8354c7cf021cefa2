"""Settle which encoder a recipe means, so that every part of a job, and the model, mean the same one."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from kanjo_contracts.encoder_recipes import AUTO, Bert, EncoderSettings, FewShot, Hybrid
from kanjo_contracts.errors import InputError
from kanjo_contracts.label_names import wordings
from kanjo_contracts.recipes import Recipe
from kanjo_engine.models.encoders import sources
from kanjo_engine.text.languages import looks_english

Settings = TypeVar("Settings", bound=EncoderSettings)

_LAST_LATIN = "\u024f"


def pin(recipe: Recipe, sample_texts: Sequence[str], labels: Iterable[str] = ()) -> Recipe:
    """The recipe with an allowed encoder and its exact revision filled in. Other recipes pass through.

    `few-shot` reads the rows' `labels` and its own as well, so those must suit its encoder too.
    """
    settings = recipe.model
    if not isinstance(settings, Bert | Hybrid | FewShot):
        return recipe
    encoder = settings.encoder
    if encoder == AUTO:
        names = "".join(wordings(recipe.named_labels, labels).values()) if recipe.is_few_shot else ""
        is_english = looks_english(sample_texts) and all(
            each <= _LAST_LATIN for each in filter(str.isalpha, names)
        )
        encoder = (sources.ENGLISH if is_english else sources.MULTILINGUAL)[settings.kind]
    _, revision = sources.locate(encoder, settings.revision)
    settings = settings.model_copy(update={"encoder": encoder, "revision": revision})
    return recipe.model_copy(update={"model": settings})


def pinned(recipe: Recipe, kind: type[Settings]) -> Settings:
    """The settings of a recipe that has been through `pin`, on a worker that may use them."""
    settings = recipe.model
    assert isinstance(settings, kind)
    sources.require_extra()
    if settings.encoder == AUTO or not sources.is_exact(settings.revision):
        raise InputError("The model's recipe does not give its encoder's name and commit. Train it again.")
    sources.require_allowed(settings.encoder)
    return settings
