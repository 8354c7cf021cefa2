"""Show one row, and read what a person says of it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from kanjo_cli.labelling.keyboard import BACKSPACES, END_OF_INPUT, ENTER, ESCAPE
from kanjo_cli.output import screen
from kanjo_contracts import limits
from kanjo_contracts.drawing import plain
from kanjo_contracts.jobs.next_to_label import RowToLabel
from kanjo_contracts.label_sets import as_list, in_words
from kanjo_contracts.labels import KEYS, labels_on_keys
from kanjo_contracts.results import Cell
from kanjo_contracts.strings import clipped, fold, label_key

_SHOWN_CHARACTERS = 2_000


class Move(Enum):
    SKIP = auto()
    UNDO = auto()
    QUIT = auto()


_MOVES = {"s": Move.SKIP, "u": Move.UNDO, "q": Move.QUIT, END_OF_INPUT: Move.QUIT}


def instructions(multi_label: bool) -> str:
    choosing = (
        "A digit adds or removes a label, 0 clears, Enter confirms"
        if multi_label
        else "A digit chooses, Enter takes the suggestion"
    )
    return f"{choosing}, / finds or adds a label, s skips, u undoes, q saves and quits."


def ask(row: RowToLabel, labels: list[str], multi_label: bool, keys: Iterator[str]) -> Cell | Move:
    """A label that the person adds is appended to `labels`."""
    menu = labels_on_keys(labels, row.likeliest)
    chosen = as_list(row.suggested)
    screen.say(clipped(row.text, _SHOWN_CHARACTERS))
    _show(menu, chosen, multi_label)
    # An input method for Japanese sends full-width digits and letters.
    for key in map(fold, keys):
        if key in _MOVES:
            return _MOVES[key]
        if key == ENTER and (multi_label or chosen):
            return chosen if multi_label else chosen[0]
        label = dict(zip(KEYS, menu, strict=False)).get(key)
        if key == "/":
            label, menu = _find(labels, menu, keys)
        if label and not multi_label:
            return label
        if label:
            chosen = [each for each in chosen if each != label] if label in chosen else [*chosen, label]
        elif key == "0" and multi_label:
            chosen = []
        elif key != "/":
            continue
        _show(menu, chosen, multi_label)
    return Move.QUIT


def _show(menu: Sequence[str], chosen: list[str], multi_label: bool) -> None:
    items = [f"{digit} {label}" for digit, label in zip(KEYS, menu, strict=False)]
    on_enter = [f"Enter: {in_words(chosen)}"] if chosen or multi_label else []
    screen.say("  " + "   ".join([*items, *on_enter] or ["Press / and type a label."]))


def _find(labels: list[str], menu: list[str], keys: Iterator[str]) -> tuple[str | None, list[str]]:
    """The label whose name is typed, in whole or in part. If several fit, they become the menu."""
    if not (typed := _line("  Label: ", keys).strip()[: limits.LABEL_CHARACTERS]):
        return None, menu
    words = fold(typed).replace("_", " ").split()
    found = [label for label in labels if label_key(label) == label_key(typed)] or [
        label for label in labels if all(word in fold(label) for word in words)
    ]
    if len(found) > 1:
        return None, found[: len(KEYS)]
    if found:
        return found[0], menu
    screen.say(f'  There is no label "{typed}". Press y to add it.')
    if fold(next(keys, "")) != "y":
        return None, menu
    labels.append(typed)
    return typed, menu


def _line(prompt: str, keys: Iterator[str]) -> str:
    typed = ""
    print(prompt, end="", flush=True)
    for key in keys:
        if key in (ENTER, ESCAPE, END_OF_INPUT):
            print()
            return typed if key == ENTER else ""
        typed = typed[:-1] if key in BACKSPACES else typed + plain(key)
        print(f"\r\x1b[K{prompt}{typed}", end="", flush=True)
    return ""
