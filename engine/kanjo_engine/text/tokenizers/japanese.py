"""What Janome and MeCab share: which of their morphemes become terms, and in what form."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import JapaneseTokenizer
from kanjo_contracts.strings import fold, storable
from kanjo_engine import execution

Analyser = Callable[[str], Iterable[tuple[str, str, str]]]
"""Gives each morpheme's surface, part of speech and base form. The last two may be blank if not `tagged`."""

_WORD = re.compile(r"\w+")
# Both analysers cope badly with an endless text, so one is cut, at the end of a sentence if there is any.
_PASSAGE = re.compile(r".{1,20000}\Z|.{1,20000}[\s。!?]|.{1,20000}", re.DOTALL)
_LOADING = Lock()


def segment(settings: JapaneseTokenizer, text: str) -> list[tuple[str, str]]:
    with _LOADING:
        analyse = _analyser(settings)
    words = []
    for passage in _PASSAGE.findall(storable(text)):
        execution.checkpoint()
        for surface, part_of_speech, base_form in analyse(passage):
            if settings.parts_of_speech and not part_of_speech.startswith(settings.parts_of_speech):
                continue
            if settings.base_forms and base_form not in (surface, "*"):
                words.append((surface, base_form))
            else:
                runs = surface.split() if settings.punctuation else _WORD.findall(surface)
                words += [(run, run) for run in runs]
    return words


@lru_cache(maxsize=4)
def _analyser(settings: JapaneseTokenizer) -> Analyser:
    nouns = sorted({fold(noun, settings.look_alikes) for noun in settings.user_dictionary} - {""})
    if unfit := [noun for noun in nouns if re.search(r'[\s,"]', noun)]:
        raise InputError(f'The user dictionary has "{unfit[0]}". Remove its spaces, commas and quotes.')
    tagged = settings.base_forms or bool(settings.parts_of_speech)
    analyser: Callable[[Path | None, bool], Analyser] = import_module(
        f"{__package__}.{settings.kind}"
    ).analyser
    if not nouns:
        return analyser(None, tagged)
    with TemporaryDirectory() as folder:
        path = Path(folder, "nouns.csv")
        # 1288 is the IPA dictionary's context for proper nouns, and so low a cost makes the entry win.
        entries = (f"{noun},1288,1288,-20000,名詞,固有名詞,一般,*,*,*,{noun},*,*\n" for noun in nouns)
        path.write_text("".join(entries), "utf-8")
        return analyser(path, tagged)
