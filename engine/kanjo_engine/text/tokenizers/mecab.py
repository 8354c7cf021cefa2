"""MeCab, through fugashi, with the same dictionary as Janome's."""

import re
from itertools import pairwise
from pathlib import Path
from threading import Lock

from kanjo_contracts.errors import InputError
from kanjo_engine.text.tokenizers.japanese import Analyser

# From each character MeCab scans to the end of the run of its kind. No word is as long as these runs.
_LONGEST_RUN = 1_000
_ENDLESS_RUN = re.compile(f"[^ \nぁ-ゟ]{{{_LONGEST_RUN}}}|[ぁ-ゟ]{{{_LONGEST_RUN}}}")


def analyser(user_dictionary: Path | None, tagged: bool) -> Analyser:
    try:
        import fugashi
        import ipadic
    except ImportError:
        raise InputError(
            'The "mecab" tokenizer is not installed on this worker. '
            "Use janome, or install it from a clone of kanjo: pip install '.[mecab]'."
        ) from None

    arguments = ipadic.MECAB_ARGS
    if user_dictionary:
        compiled = user_dictionary.with_suffix(".dic")
        fugashi.build_dictionary(
            f'index -f utf8 -t utf8 -d "{ipadic.DICDIR}" -u "{compiled}" "{user_dictionary}"'
        )
        arguments += f' -u "{compiled}"'
    if not tagged:
        parse = fugashi.GenericTagger(f"{arguments} -Owakati").parse
        return lambda text: [(surface, "", "") for piece in _pieces(text) for surface in parse(piece).split()]
    tagger = fugashi.GenericTagger(arguments)

    def analyse(text: str) -> list[tuple[str, str, str]]:
        # The next call overwrites the tagger's nodes, so only one thread at a time may hold them.
        with lock:
            nodes = (node for piece in _pieces(text) for node in tagger(piece))
            return [(node.surface, ",".join(node.feature[:4]), node.feature[6]) for node in nodes]

    lock = Lock()
    return analyse


def _pieces(text: str) -> list[str]:
    """The text, cut within any run that would take MeCab quadratic time."""
    if len(text) <= _LONGEST_RUN:
        return [text]
    cuts = [0, *(run.end() for run in _ENDLESS_RUN.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]
