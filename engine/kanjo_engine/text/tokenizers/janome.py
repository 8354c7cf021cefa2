"""Janome, with a quicker way through its dictionary."""

from functools import lru_cache
from pathlib import Path

from janome.fst import FLAG_FINAL_ARC, FLAG_LAST_ARC, Matcher
from janome.tokenizer import Tokenizer

from kanjo_contracts.garbage import uncollected
from kanjo_engine.text.tokenizers.japanese import Analyser

_REMEMBERED_STATES = 100_000


def analyser(user_dictionary: Path | None, tagged: bool) -> Analyser:
    tokenizer = Tokenizer(str(user_dictionary or ""))
    tokenizer.matcher = _DecodedMatcher(tokenizer.matcher)

    def analyse(text: str) -> list[tuple[str, str, str]]:
        # A lattice has thousands of objects and no cycle. Searching it for one takes a third of the time.
        with uncollected():
            if tagged:
                return [(t.surface, t.part_of_speech, t.base_form) for t in tokenizer.tokenize(text)]
            return [(surface, "", "") for surface in tokenizer.tokenize(text, wakati=True)]

    return analyse


class _DecodedMatcher:
    """Finds the same entries as Janome's matcher, which decodes and scans a state's arcs at every visit."""

    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._state = lru_cache(_REMEMBERED_STATES)(self._decode)

    def run(self, text: bytes) -> tuple[bool, list[bytes]]:
        """The dictionary's entries for every prefix of the text."""
        entries, state = [], self._state
        for transducer in range(self._matcher.dict_len):
            arcs, output = state(transducer, 0)[0], b""
            for byte in text:
                if byte not in arcs:
                    break
                more, target = arcs[byte]
                output += more
                arcs, endings = state(transducer, target)
                for ending in endings:
                    entries.append(output + ending)
        return bool(entries), entries

    def _decode(self, transducer: int, address: int) -> tuple[dict[int, tuple[bytes, int]], list[bytes]]:
        """A state's output and target for each byte, and the endings of the entries that stop at it."""
        data, arcs, endings = self._matcher.dict_data[transducer], {}, []
        while address < len(data):
            flags, byte, output, final_outputs, jump, size = self._matcher.next_arc(data, address)
            if flags & FLAG_FINAL_ARC:
                endings += final_outputs
            else:
                arcs[byte] = output, address + jump
            if flags & FLAG_LAST_ARC:
                break
            address += size
        return arcs, endings
