"""Label round after round at the terminal. However that ends, the answers are kept."""

import shlex
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from kanjo import Client
from kanjo.labelling import Answer, left_out, save
from kanjo_cli.labelling import keyboard, sheets
from kanjo_cli.labelling.asking import Move, ask, instructions
from kanjo_cli.output import screen
from kanjo_contracts.jobs.next_to_label import RowsToLabel, RowToLabel
from kanjo_contracts.label_sets import in_words
from kanjo_contracts.results import Cell


class Session:
    """The rows that were offered, and the answers so far in the same order. None stands for a skip."""

    def __init__(self) -> None:
        self.rows: list[RowToLabel] = []
        self.answers: list[Cell | None] = []
        self.saved: dict[int, Cell | None] = {}

    @property
    def skipped(self) -> list[int]:
        return [row.position for row, answer in zip(self.rows, self.answers, strict=False) if answer is None]

    @property
    def labelled(self) -> int:
        return len(self.answers) - len(self.skipped)

    @property
    def unsaved(self) -> dict[int, Answer]:
        """An answer that was saved and then undone is among them, with no label, so that it is removed."""
        answers = zip_longest(self.rows, self.answers)
        return {
            row.position: Answer(row.text, answer)
            for row, answer in answers
            if answer != self.saved.get(row.position)
        }

    def go_through(self, picked: RowsToLabel, keys: Iterator[str]) -> bool:
        """Ask about each row of a round, and return whether the person goes on."""
        labels = list(picked.labels)
        self.rows += picked.rows
        while len(self.answers) < len(self.rows):
            row = self.rows[len(self.answers)]
            screen.say("", f"[{len(self.answers) + 1} of {len(self.rows)}] id {row.id}")
            match ask(row, labels, picked.multi_label, keys):
                case Move.QUIT:
                    return False
                case Move.UNDO:
                    del self.answers[-1:]
                case Move.SKIP:
                    self.answers.append(None)
                case answer:
                    self.answers.append(answer)
                    screen.say(f"  -> {in_words(answer)}")
        return True


def run(client: Client, name: str, pick: Callable[[Sequence[int]], RowsToLabel]) -> None:
    signal.signal(signal.SIGHUP, signal.default_int_handler)
    session, goes_on = Session(), True
    while goes_on:
        picked = pick(session.skipped)
        screen.show(picked.describe_progress() if picked.rows else picked.describe())
        if not picked.rows:
            break
        goes_on = False
        try:
            with suppress(KeyboardInterrupt), keyboard.keys() as keys:
                screen.say(instructions(picked.multi_label))
                goes_on = session.go_through(picked, keys)
        finally:
            _keep(client, name, session)
    screen.say("", f"Stored {session.labelled:,} labels, in {client.dataset(name)}.")


def _keep(client: Client, name: str, session: Session) -> None:
    if not (unsaved := session.unsaved):
        return
    try:
        _, gone = save(client, name, unsaved, new_labels=True)
    except BaseException:
        path = Path(f"labels-{time.strftime('%Y%m%d-%H%M%S')}.csv")
        sheets.write_answers(unsaved, path)
        command = f"kanjo label {shlex.quote(name)} --file {path} --new-labels"
        screen.note(f"The last {len(unsaved):,} answers may not be stored. Store them with `{command}`.")
        raise
    screen.note(*left_out(gone))
    session.saved |= {position: answer.label for position, answer in unsaved.items()}
