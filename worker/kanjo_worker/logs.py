"""Logging that never shows a user's text."""

import logging
import traceback


def configure(*, quiet: bool) -> None:
    """An embedded worker is `quiet`: it shares the user's terminal, and speaks only of trouble."""
    layout = "kanjo worker: %(message)s" if quiet else "%(asctime)s %(levelname)s [%(process)d] %(message)s"
    logging.basicConfig(format=layout, level=logging.CRITICAL)
    logging.getLogger("kanjo_worker").setLevel(logging.WARNING if quiet else logging.INFO)


def trace(error: BaseException) -> str:
    """An error's type and stack. Its message is left out, because it may quote a document."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__)).rstrip()}"
