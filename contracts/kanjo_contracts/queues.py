"""The queues that parts wait in."""

from enum import StrEnum

BATCH_JOBS = 200
"""The most jobs that are submitted, run or answered together."""

INBOX = "kanjo:inbox"
"""The list in Redis onto which apps push their messages."""
DEAD_LETTERS = "kanjo:inbox:dead"
"""The list in Redis of the inbox's messages that were refused."""
REPLY_PREFIX = "kanjo:reply:"
"""That of every list which an inbox message may name for its reply."""


class Queue(StrEnum):
    BULK = "bulk"
    QUICK = "quick"
    """Small predictions, which have slots of their own so that they never wait behind training."""
    ENCODER = "encoder"
    """Jobs that need the `bert` extra."""
    ENCODER_QUICK = "encoder-quick"

    @classmethod
    def of(cls, *, quick: bool, encoder: bool) -> "Queue":
        if encoder:
            return cls.ENCODER_QUICK if quick else cls.ENCODER
        return cls.QUICK if quick else cls.BULK

    @property
    def quick(self) -> bool:
        return self in (Queue.QUICK, Queue.ENCODER_QUICK)

    @property
    def encoder(self) -> bool:
        return self in (Queue.ENCODER, Queue.ENCODER_QUICK)

    @property
    def key(self) -> str:
        """The queue's list in Redis."""
        return f"kanjo:parts:{self}"
