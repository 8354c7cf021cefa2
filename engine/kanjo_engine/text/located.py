"""Tokenise texts, remembering where in them each character of the tokens came from."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Tokenizer
from kanjo_contracts.strings import storable
from kanjo_engine import execution
from kanjo_engine.text.characters import TABLES, VISIBLE, code_points, fold_with_origins, foldable_points
from kanjo_engine.text.terms import term_filter
from kanjo_engine.text.tokenizers import only_scans, scan_terms, segmenter
from kanjo_engine.text.tokens import SPACE, Tokens, scan

Span = tuple[int, int]
Located = tuple[Tokens, NDArray[np.int64]]

# For each code point that has been met: one more than the length that it folds to, or that it combines.
_FOLDED_SIZES = {look_alikes: np.zeros(0x110000, np.int8) for look_alikes in (True, False)}
_COMBINES = -1


def locate(settings: Tokenizer, texts: Sequence[str]) -> Located:
    """The texts' tokens, and for each of their points the start and end in its text of what it stands for."""
    located = _by_characters(texts, settings.look_alikes) if only_scans(settings) else None
    return located or _by_terms(settings, texts)


def _by_characters(texts: Sequence[str], look_alikes: bool) -> Located | None:
    """Apart from the spaces between them, the tokens are the visible characters of the folded texts."""
    points, offsets = foldable_points(texts, look_alikes)
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    ends = lengths.cumsum()
    positions = np.arange(ends[-1]) - (ends - lengths).repeat(lengths)
    sizes = _folded_sizes(code_points("".join(texts)), look_alikes)
    clustered: dict[int, list[Span]] = {}
    for row in set(ends.searchsorted((sizes < 0).nonzero()[0], "right").tolist()):
        clustered[row] = fold_with_origins(texts[row], look_alikes)[1]
        if len(clustered[row]) != offsets[row + 1] - offsets[row]:
            return None
        sizes[ends[row] - lengths[row] : ends[row]] = 0
        sizes[ends[row] - 1] = len(clustered[row])
    starts = positions.repeat(sizes)
    stops = starts + 1
    for row, origins in clustered.items():
        own = slice(offsets[row], offsets[row + 1])
        starts[own], stops[own] = np.array(origins, np.int64).reshape(-1, 2).T

    tokens = scan(texts, look_alikes=look_alikes)
    sources = np.zeros(len(tokens.points), np.intp)
    sources[tokens.points != SPACE] = (TABLES[look_alikes].take(points) & VISIBLE != 0).nonzero()[0]
    return tokens, np.stack([starts.take(sources), stops.take(sources)], axis=1)


def _folded_sizes(points: NDArray[np.uint32], look_alikes: bool) -> NDArray[np.int64]:
    """How many characters each point folds to. It is negative for one that joins the character before."""
    table = _FOLDED_SIZES[look_alikes]
    for point in set(points[table.take(points) == 0].tolist()):
        first, *own = fold_with_origins(f"a{chr(point)}", look_alikes)[1]
        table[point] = 1 + len(own) if first == (0, 1) else _COMBINES
    return table.take(points).astype(np.int64) - 1


def _by_terms(settings: Tokenizer, texts: Sequence[str]) -> Located:
    by_text = [_terms(settings, text) for text in texts]
    tokens = scan_terms(settings, [" ".join([term for term, _ in terms]) for terms in by_text])
    terms = list(chain.from_iterable(by_text))
    located = [(0, 0)] * len(tokens.points)
    starts = iter(tokens.starts.tolist())
    # A term can hold an invisible character, and so be more tokens than one, or none.
    for (term, origins), words in zip(
        terms, scan_terms(settings, [t for t, _ in terms]).words(), strict=True
    ):
        searched = 0
        for word in words:
            start, offset = next(starts), term.find(word, searched)
            searched = offset + len(word) if offset >= 0 else len(term)
            whole = [(origins[0][0], origins[-1][1])] * len(word)
            located[start : start + len(word)] = origins[offset:searched] if offset >= 0 else whole
    return tokens, np.fromiter(chain.from_iterable(located), np.int64).reshape(-1, 2)


def _terms(settings: Tokenizer, text: str) -> list[tuple[str, list[Span]]]:
    """Each term of the text, with the origins of its characters."""
    execution.checkpoint()
    folded, folded_origins = fold_with_origins(text, settings.look_alikes)
    filtered, searched = term_filter(settings), storable(folded)
    terms, position = [], 0
    for surface, word in segmenter(settings)(folded):
        start = searched.index(storable(surface), position)
        position = start + len(surface)
        term, origins = filtered[word], folded_origins[start:position]
        terms.append((term, origins if term == surface else [(origins[0][0], origins[-1][1])] * len(term)))
    return terms
