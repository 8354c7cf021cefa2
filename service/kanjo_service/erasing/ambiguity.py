"""Tell whether the copies under an id are of one row, or of several people's rows that share the id."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable

from kanjo_schema.store.erasing.copies import Copy


def ambiguous(copies: Iterable[Copy], trained_on: Collection[tuple[str, str]]) -> list[str]:
    """The ids that stand for unrelated texts. `trained_on` pairs the names of models and their datasets.

    Two copies are related if they share a text, or are about one row of a dataset. They are also related if
    they belong to one dataset or its models, unless the id is a bare number, since every file counts from 1.
    """
    by_id: dict[str, list[Copy]] = defaultdict(list)
    for copy in copies:
        by_id[copy.id].append(copy)
    pairs = [frozenset[Hashable]({("model", model), ("dataset", dataset)}) for model, dataset in trained_on]
    return [id for id, its in by_id.items() if _has_unrelated_texts(its, pairs)]


def _has_unrelated_texts(copies: list[Copy], pairs: list[frozenset[Hashable]]) -> bool:
    """Whether some text cannot be reached from another, by way of the traits that copies share."""
    texts: set[Hashable] = {("text", text) for copy in copies for text in copy.texts}
    if len(texts) < 2:
        return False
    going_with: dict[Hashable, set[Hashable]] = defaultdict(set)
    for traits in {*map(_traits, copies), *pairs}:
        for trait in traits:
            going_with[trait] |= traits
    waiting = [texts.pop()]
    while waiting:
        related = going_with.pop(waiting.pop(), set())
        texts -= related
        waiting += related
    return bool(texts)


def _traits(copy: Copy) -> frozenset[Hashable]:
    traits = [("row", copy.row), *(("text", text) for text in copy.texts)]
    if not copy.id.isdigit():
        traits += ("dataset", copy.dataset), ("model", copy.model)
    return frozenset(trait for trait in traits if trait[1] is not None)
