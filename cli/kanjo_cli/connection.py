"""Open a client for the length of a command."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

import kanjo
from kanjo import transports
from kanjo_cli.output import screen
from kanjo_cli.parameters.options import Submission
from kanjo_contracts.errors import InputError


@contextmanager
def connect(
    submission: Submission | None = None, *, lasting: bool = False, needs_worker: bool = True
) -> Iterator[kanjo.Client]:
    """For a command that will submit a job, the embedded worker starts to load at once.

    Only a `lasting` command's worker runs schedules and follows. Another's would start what it cannot finish.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with kanjo.Client(transports.direct()) as client:
        client.service.dispatcher.ends_soon = not lasting
        if lasting:
            client.service.dispatcher.make_lasting()
        elif os.environ.get("KANJO_URL") and not os.environ.get("KANJO_DATABASE_URL"):
            screen.note(
                "Commands do not use KANJO_URL. This one uses kanjo.db: set KANJO_DATABASE_URL for another."
            )
        if submission and not submission.wait and client.service.embedded:
            raise InputError(
                "With --no-wait nothing would run the job, as the embedded worker ends with this command. "
                "Drop --no-wait, or set KANJO_REDIS_URL and start `kanjo worker`."
            )
        if submission and needs_worker:
            client.service.start_worker()
        yield client
