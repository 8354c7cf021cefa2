"""Texts as an encoder's token ids, and those in batches of like length."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine import execution

_TEXTS_AT_ONCE = 512
# Far above the mean length of a token, so that what is cut before tokenising would be cut after it.
_CHARACTERS_PER_TOKEN = 32


@dataclass(frozen=True, slots=True)
class Tokens:
    """One text. It is `known` if it has a token of the encoder's vocabulary."""

    ids: NDArray[np.int32]
    known: bool
    truncated: bool


def tokenize(tokenizer: Any, texts: Sequence[str], limit: int) -> list[Tokens]:
    """A text over the limit loses its middle: openings and conclusions say most (Sun et al. 2019)."""
    special = frozenset(tokenizer.all_special_ids)
    reach = limit * _CHARACTERS_PER_TOKEN // 2
    tokens = []
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        execution.checkpoint()
        # Byte-level vocabularies would otherwise tell "good" from "good\n".
        whole = [" ".join(text.split()) for text in texts[start : start + _TEXTS_AT_ONCE]]
        cut = [text if len(text) <= 2 * reach else f"{text[:reach]} {text[-reach:]}" for text in whole]
        for text, ids in zip(whole, _ids_of(tokenizer, cut), strict=True):
            kept = ids if len(ids) <= limit else ids[: limit - limit // 2] + ids[-(limit // 2) :]
            truncated = len(ids) > limit or len(text) > 2 * reach
            tokens.append(Tokens(np.array(kept, np.int32), not special.issuperset(kept), truncated))
    return tokens


def _ids_of(tokenizer: Any, texts: list[str]) -> list[list[int]]:
    """A user's "</s>" or "[SEP]" is text, and no instruction to the encoder."""
    if not tokenizer.is_fast:
        return list(tokenizer(texts, split_special_tokens=True, verbose=False)["input_ids"])
    # Transformers' own call also works out offsets and masks, which takes a fifth longer.
    backend = tokenizer.backend_tokenizer
    if backend.padding or backend.truncation or not backend.encode_special_tokens:
        backend.no_padding()
        backend.no_truncation()
        backend.encode_special_tokens = True
    return [encoding.ids for encoding in backend.encode_batch_fast(texts)]


def padded_length(length: int) -> int:
    """Round up to one of eight lengths an octave, so that padding is small and depends on no other text."""
    step = max(2, 1 << max(0, length.bit_length() - 4))
    return max(step, -(-length // step) * step)


def batches(tokens: Sequence[Tokens], budget: int) -> Iterator[list[int]]:
    """The rows in groups of one padded length and about `budget` tokens, longest first."""
    widths = [padded_length(len(text.ids)) for text in tokens]
    order = sorted(range(len(tokens)), key=widths.__getitem__, reverse=True)
    for width, group in groupby(order, widths.__getitem__):
        rows = list(group)
        count = min(len(rows), -(-len(rows) * width // budget))
        yield from (rows[start::count] for start in range(count))


def full_batches(tokens: Sequence[Tokens], budget: int) -> Iterator[list[int]]:
    """The rows in groups that fill the budget, longest first. On a GPU, padding costs less than a batch."""
    order = np.argsort([-len(text.ids) for text in tokens], kind="stable").tolist()
    start = 0
    while start < len(order):
        size = max(1, budget // padded_length(len(tokens[order[start]].ids)))
        yield order[start : start + size]
        start += size
