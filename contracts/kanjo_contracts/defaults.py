"""The settings that the recipe `default` takes from the shape of a dataset."""

from collections.abc import Collection
from typing import Any, NamedTuple

MOST_DENSE_LABELS = 200
"""With more labels, so few of the default model's weights matter that it stores them sparsely."""

_SHORT_CHARACTERS = 200
_MANY_LABELS, _MOST_ROWS_FOR_CHARACTER_NGRAMS, _FEW_ROWS = 10, 500, 30
# In multiples of the mean rows a label: labels are even if none has over _EVEN, and one is rare up to _RARE.
_EVEN, _RARE = 2.5, 0.4
# Among several labels, one with less than this share of the rows is probably a mistake, and is ignored.
_STRAY_SHARE = 0.005


class Shape(NamedTuple):
    label_counts: Collection[int]
    mean_characters: float
    multi_label: bool = False

    @classmethod
    def of(cls, dataset: Any) -> "Shape":
        """The shape of a `Dataset`, or of a database row with the same fields."""
        characters = dataset.character_count / dataset.row_count
        return cls(dataset.label_counts.values(), characters, dataset.multi_label)


def settings_for(shape: Shape) -> dict[str, Any]:
    """What differs from the plain defaults, as overrides of a recipe."""
    settings = _for_accuracy(shape)
    if len(shape.label_counts) > MOST_DENSE_LABELS:
        # Time grows with labels × features × epochs, and among so many labels fewer lose no accuracy.
        if settings.get("features", {}).get("character_ngrams"):
            settings["features"]["character_ngrams"] = (4, 4)
        settings["model"] = settings.get("model", {}) | {"epochs": 3}
    return settings


def _for_accuracy(shape: Shape) -> dict[str, Any]:
    counts, short = shape.label_counts, shape.mean_characters <= _SHORT_CHARACTERS
    labels, rows = len(counts), sum(counts)
    even_share = rows / labels
    most_rows = _MOST_ROWS_FOR_CHARACTER_NGRAMS if labels >= _MANY_LABELS else _FEW_ROWS
    if shape.multi_label:
        return _for_sets(short, labels, even_share)
    if short and labels > 2 and even_share <= most_rows:
        # Intents: a label has too few words to show every form of each, so parts of words count too.
        # Even labels come from a designed set, whose rows are clean enough to fit closely.
        fit = {"c": 2.5, "epochs": 6} if max(counts) <= _EVEN * even_share else {"c": 1.0}
        return {"features": {"character_ngrams": (2, 3)}, "model": {**fit, "prune": 0.001}}
    if not short and labels >= _MANY_LABELS:
        # Topics: each label stands against so many other rows that the usual cost leaves it underfitted.
        return {"model": {"c": 2.0, "epochs": 6}}
    rarest = min(count for count in counts if labels == 2 or count >= min(_STRAY_SHARE * rows, even_share))
    if labels < _MANY_LABELS and rarest <= _RARE * even_share:
        # The log-count ratios of a rare label rest on a few rows, and overfit them.
        return {"features": {"character_ngrams": (4, 4) if short else None}, "model": {"weighting": "idf"}}
    return {}


def _for_sets(short: bool, labels: int, rows_a_label: float) -> dict[str, Any]:
    if not short:
        # Tags of long texts are topics, and for those a pair of words says little more than each does.
        return {"features": {"ngrams": (1, 1)} if labels >= _MANY_LABELS else {}, "model": {"c": 1.0}}
    if rows_a_label > _MOST_ROWS_FOR_CHARACTER_NGRAMS:
        # People often leave out a tag that fits, and with this many rows a close fit learns their omissions.
        return {"model": {"c": 0.35}}
    return {"features": {"character_ngrams": (4, 4)}}
