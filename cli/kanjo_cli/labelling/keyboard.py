"""Read keys from the terminal as they are pressed."""

import codecs
import os
import re
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER, ESCAPE, BACKSPACES, END_OF_INPUT = "\n", "\x1b", "\x7f\b", "\x04"
# Arrows and function keys send several characters, some of them digits.
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.)")


@contextmanager
def keys() -> Iterator[Iterator[str]]:
    """What was typed before is dropped, since it cannot be meant for a row that was not yet shown."""
    descriptor = sys.stdin.fileno()
    settings = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor, termios.TCSAFLUSH)
    try:
        yield _pressed(descriptor)
    finally:
        # The terminal may have been closed.
        with suppress(termios.error):
            termios.tcsetattr(descriptor, termios.TCSADRAIN, settings)


def _pressed(descriptor: int) -> Iterator[str]:
    decode = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore").decode
    while data := os.read(descriptor, 1024):
        yield from _SEQUENCE.sub("", decode(data)).replace("\r", ENTER)
