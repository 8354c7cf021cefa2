"""Star ratings as labels."""

import re
from collections.abc import Mapping
from itertools import pairwise

from kanjo_contracts.errors import InputError
from kanjo_contracts.normal_forms import normalised
from kanjo_contracts.read_options import Ratings
from kanjo_files.tables import cells
from kanjo_files.tables.table import shown

_NUMBER = r"-?\d+(?:\.\d+)?"
_SPAN = re.compile(rf"({_NUMBER})(?: *[-~〜–] *({_NUMBER}))?")
_RATING = re.compile(
    rf"(?:5つ星のうち|[★☆星])? *({_NUMBER}) *+(?:(?:/|out of) *\d+)? *+(?:stars?|点|つ星|★)?"
)


class Scale:
    """Spans of stars and their labels: `1-2=neg,4-5=pos` or `{"1-2": "neg", 5: "pos"}`."""

    def __init__(self, ratings: Ratings) -> None:
        try:
            self._spans = sorted(_span(stars, label) for stars, label in _pairs(ratings))
        except (ValueError, TypeError):
            self._spans = []
        if not self._spans or any(low[1] >= high[0] for low, high in pairwise(self._spans)):
            raise InputError(
                f'The ratings "{shown(ratings)}" are unclear. Give a star one label, as in 1-2=neg,4-5=pos.'
            )

    def label(self, rating: str) -> str | None:
        """The rating's label, or None if it lies in no span."""
        stars = _stars(rating)
        return next((label for low, high, label in self._spans if low <= stars <= high), None)

    def label_if_any(self, rating: str | None) -> str | None:
        """For rows that need no label, and so may hold anything in place of a rating."""
        try:
            return self.label(rating or "")
        except ValueError:
            return None


def _pairs(ratings: Ratings) -> list[tuple[object, object]]:
    if isinstance(ratings, Mapping):
        groups = (
            (stars if isinstance(stars, tuple | range) else [stars], ratings[stars]) for stars in ratings
        )
        return [(stars, label) for group, label in groups for stars in group]
    return [(stars, label) for stars, label in (pair.split("=") for pair in re.split("[,、，]", ratings))]


def _span(stars: object, label: object) -> tuple[float, float, str]:
    span, name = _SPAN.fullmatch(normalised("NFKC", str(stars)).strip()), cells.label(label)
    if not span or not name or float(span[1]) > float(span[2] or span[1]):
        raise ValueError
    return float(span[1]), float(span[2] or span[1]), name


def _stars(rating: str) -> float:
    spelled = normalised("NFKC", rating).lower().replace(",", ".")
    if number := _RATING.fullmatch(spelled):
        return float(number[1])
    if re.fullmatch("★+☆*", spelled):
        return spelled.count("★")
    raise ValueError(f'"{shown(rating)}" is not a rating. Correct it, or choose the ratings with --label.')
