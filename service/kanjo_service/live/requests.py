"""A live request while it waits, and a group of them."""

import time
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from kanjo_contracts.jobs.predict import QUICK_CHARACTERS, QUICK_TEXTS
from kanjo_contracts.live import Answer, Classify

Outcome = Answer | Exception


class Options(NamedTuple):
    min_probability: float | None
    all_probabilities: bool
    explain: bool


class Request:
    __slots__ = ("arrived_at", "characters", "fresh", "ids", "options", "reply", "texts")

    def __init__(self, asked: Classify, reply: Callable[[Outcome], object], *, fresh: bool = False) -> None:
        """`reply` is called once, on another thread. With `fresh`, the model's name is resolved anew."""
        self.texts = [text if isinstance(text, str) else text.text for text in asked.texts]
        self.ids = [None if isinstance(text, str) else text.id for text in asked.texts]
        self.characters = sum(map(len, self.texts))
        self.options = Options(asked.min_probability, asked.all_probabilities, asked.explain)
        self.reply = reply
        self.fresh = fresh
        self.arrived_at = time.monotonic()


def is_small(texts: int, characters: int) -> bool:
    """Whether so much takes only milliseconds to score, and would make a job for the quick queue."""
    return texts <= QUICK_TEXTS and characters <= QUICK_CHARACTERS


class Batch:
    """Requests with the same options, which are scored in one call."""

    def __init__(self, options: Options, requests: Sequence[Request]) -> None:
        self.options = options
        self.requests = requests
        self.texts = list(chain.from_iterable(request.texts for request in requests))
        self.ids = list(chain.from_iterable(request.ids for request in requests))
        self.rows: list[dict[str, Any]] = []
        """The fields of each text's prediction, once it is scored."""

    def rows_by_request(self) -> list[list[dict[str, Any]]]:
        """Each request's own rows, with positions that count from its first text."""
        shares, start = [], 0
        for request in self.requests:
            rows = self.rows[start : start + len(request.ids)]
            for position, (row, given) in enumerate(zip(rows, request.ids, strict=True)):
                row["position"], row["id"] = position, position if given is None else given
                row.setdefault("explanation", None)
            shares.append(rows)
            start += len(rows)
        return shares
