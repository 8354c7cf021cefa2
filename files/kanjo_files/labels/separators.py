"""What joins the labels in a cell, if anything does. Only the other labels can show that."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from kanjo_contracts import limits
from kanjo_contracts.label_lists import joined_labels
from kanjo_contracts.strings import label_key
from kanjo_files.labels.entries import Entry, UnclearError
from kanjo_files.tables import cells
from kanjo_files.tables.table import listed, shown

# From those that a label's name seldom holds, to those that it often does.
_SELDOM_IN_NAMES = (";", "|", "\n", "\t")
_COMMAS = (",", "、")
_OFTEN_IN_NAMES = ("#", "/", "+", "&", "・", " and ", " ")
_WIDTHS = {
    ";": "；",
    "|": "｜",
    ",": "，",
    "、": "､",
    "#": "＃",
    "/": "／",
    "+": "＋",
    "&": "＆",
    " ": "\u3000",
}
_WRAPPED = re.compile(r"""__label__(.+)|<([^<>]+)>|'([^']+)'|"([^"]+)\"""")
_HALF_STARS = re.compile(r"\d+,[05]")
_CONVINCING = 5


def split(text: str, separators: tuple[str, ...]) -> list[str]:
    """The labels in a cell that has no brackets, each without the marks that a list would put around it."""
    parts = _pattern(separators).split(text) if separators else [text]
    return cells.distinct_labels(map(_unwrapped, parts))


@lru_cache
def _pattern(separators: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(
        "|".join(re.escape(form) for each in separators for form in (each, _WIDTHS.get(each, each)))
    )


def _unwrapped(part: str) -> str:
    wrapped = _WRAPPED.fullmatch(part.strip())
    return "".join(wrapped.groups("")) if wrapped else part


@dataclass(frozen=True)
class Evidence:
    whole: Collection[str]
    """Labels that are not to be split: those in lists, and those that are stored."""
    has_lists: bool
    """Whether some rows list their several labels in another way."""
    multi_label: bool
    """Whether the rows are known to have sets of labels."""
    asked: bool
    """Whether the user has said so."""

    def separators(self, texts: Mapping[str, Entry]) -> tuple[str, ...]:
        """Those that are in use, given each text that may join labels and an entry that has it."""
        found: tuple[str, ...] = ()
        whole = set(map(label_key, self.whole))
        while True:
            # More than a dataset may have labels would add nothing but time.
            open_texts = (text for text in texts if label_key(text) not in whole)
            sample = {text: texts[text] for text in islice(open_texts, 2 * limits.LABELS)}
            if not (separator := self._next(sample, is_first=not (found or self.has_lists))):
                return found
            found += (separator,)
            texts = _parts(texts, separator)

    def _next(self, texts: Mapping[str, Entry], *, is_first: bool) -> str | None:
        labels = [*texts, *self.whole]
        joined, alone = set(joined_labels(labels)), set(map(label_key, labels))
        # Once a file has shown how it lists labels, a slash or a space belongs to a name.
        for separator in (*_SELDOM_IN_NAMES, *_COMMAS, *(_OFTEN_IN_NAMES if is_first else ())):
            holders = {} if separator == "#" and _are_compounds(texts) else _holders(texts, separator)
            suspects = [text for text in holders if text in joined]
            if holders and is_first and self.asked and (suspects or separator not in _OFTEN_IN_NAMES):
                return separator
            is_expected = is_first and (self.multi_label or any(texts[text].plural for text in holders))
            if separator in _SELDOM_IN_NAMES:
                if suspects or (holders and is_expected and (self.multi_label or separator == ";")):
                    return separator
            elif suspects and _is_clear(separator, holders, suspects, alone):
                return separator
            if separator in _COMMAS and is_expected:
                suspects = suspects or [text for text in holders if not alone.isdisjoint(holders[text])]
            if suspects:
                raise _either_way(suspects[0], texts[suspects[0]], separator, is_first=is_first)
        return None


def _parts(texts: Mapping[str, Entry], separator: str) -> dict[str, Entry]:
    parts: dict[str, Entry] = {}
    for text, entry in texts.items():
        for part in split(text, (separator,)):
            parts.setdefault(part, entry)
    return parts


def _holders(texts: Iterable[str], separator: str) -> dict[str, list[str]]:
    """The texts that the separator would split, each with the keys of its parts."""
    holding = filter(_pattern((separator,)).search, texts)
    parts = {text: split(text, (separator,)) for text in holding}
    return {text: list(map(label_key, own)) for text, own in parts.items() if len(own) > 1}


def _are_compounds(texts: Iterable[str]) -> bool:
    """Whether spaces join labels that each hold a `#`, as in `food#price staff#speed`."""
    spaced = _holders(texts, " ").values()
    return bool(spaced) and all("#" in part for parts in spaced for part in parts)


def _is_clear(
    separator: str, holders: Mapping[str, Sequence[str]], suspects: Sequence[str], alone: set[str]
) -> bool:
    """Labels combine freely, whereas the parts of names such as `Yes, often` keep their places."""
    if len(suspects) * 2 < len(holders) or all(map(_HALF_STARS.fullmatch, holders)):
        return False
    if separator not in (*_COMMAS, "#"):
        return len(suspects) >= _CONVINCING
    places = defaultdict[str, set[bool]](set)
    for parts in holders.values():
        for place, part in enumerate(parts):
            places[part].add(place == 0)
    return any(map(alone.issuperset, holders.values())) or any(len(each) > 1 for each in places.values())


def _either_way(text: str, entry: Entry, separator: str, *, is_first: bool) -> UnclearError:
    problem = f'"{shown(text)}" may be one label or several labels ({listed(split(text, (separator,)))})'
    if not is_first:
        cure = "Name the only separator with --separator, or write the cell as a list in JSON."
        return UnclearError(entry, problem, cure)
    option = "--multi-label" if separator in _COMMAS else f"--multi-label --separator '{separator}'"
    return UnclearError(entry, problem, f"Give {option} for several, or --no-multi-label for one.")
