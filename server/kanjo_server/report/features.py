"""The features with the highest weights for each of a model's labels."""

from threading import Lock

from cachetools import LRUCache, cached

from kanjo_contracts.language import _
from kanjo_contracts.records import Model
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_server.report.phrases import Phrases, is_fragment
from kanjo_server.report.plots import MOST_LABELS, Bars
from kanjo_service.weights import ranked

_TOP = 10
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 3_000, 300_000


def top(database: Database, model: Model, first: str | None) -> Bars | None:
    if not model.feature_count:
        return None
    shown = sorted(model.labels, key=lambda label: label != first)[:MOST_LABELS]
    rankings = _rankings(database, model, tuple(sorted(shown)))
    cut = (
        _(": {some} of {all:,} labels", some=len(shown), all=len(model.labels))
        if len(shown) < len(model.labels)
        else ""
    )
    return Bars(_("Top features of {model}", model=model) + cut, {label: rankings[label] for label in shown})


# Ranking reads every weight. A model never changes, and its uid never recurs.
@cached(LRUCache(256), key=lambda database, model, labels: (model.uid, labels), lock=Lock())
def _rankings(
    database: Database, model: Model, labels: tuple[str, ...]
) -> dict[str, list[tuple[str, float]]]:
    rankings = ranked(database, model, labels, _TOP)
    tops = [ranking[:_TOP] for ranking in rankings]
    has_fragments = any(is_fragment(feature) for top in tops for feature, _weight in top)
    phrases = Phrases(_some_texts(database, model) if has_fragments else ())
    return {
        label: [(phrases.around(feature), weight) for feature, weight in top]
        for label, top in zip(labels, tops, strict=True)
    }


def _some_texts(database: Database, model: Model) -> list[str]:
    if model.dataset_id is None:
        return []
    dataset = datasets.get(database, model.dataset_id)
    count = _SAMPLE_CHARACTERS * dataset.row_count // (1 + dataset.character_count)
    return datasets.sample_texts(database, dataset, min(max(count, 1), _SAMPLE_ROWS))
