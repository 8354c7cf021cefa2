"""Split feedback into the rows that a new version learns from, and those held out to compare it on.

Volunteered feedback is mostly the live version's mistakes, on which any other model wins. So only rows of a
recent random audit are held out. A hash of the text decides which, so they are the same at every run.
"""

import math
from collections.abc import Collection, Sequence
from datetime import timedelta
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.periods import USUAL_DAYS
from kanjo_engine.evaluation.fingerprints import Fingerprints, hashes_of
from kanjo_engine.evaluation.minhash import Hasher
from kanjo_schema.store.registry.retrainings import Audit

# Whoever answers only a part of an audit may have picked out the mistakes.
_LEAST_ANSWERED = 0.9


class Lesson(NamedTuple):
    """A text, and the labels that are right for it."""

    text: str
    labels: tuple[str, ...]
    id: str | None
    metadata: str | None = None
    is_old: bool = False
    """Whether an earlier retraining has used it. If so, it changes no label that users have corrected."""
    restores: tuple[int, str | None] | None = None
    """For feedback that was withdrawn: the position of the row that it taught, and that row's former cell."""
    given_at: float = math.inf
    """In milliseconds. It changes no label that a user has changed since."""


class Texts(NamedTuple):
    """Some rows' texts and ids."""

    texts: Sequence[str]
    ids: Collection[str | None] = ()
    """Only those of served rows. A dataset's ids may be the same by chance, as when both count from 1."""

    @classmethod
    def of(cls, lessons: Sequence[Lesson]) -> "Texts":
        return cls([each.text for each in lessons], [each.id for each in lessons])

    def resemble(self, lessons: Sequence[Lesson], hasher: Hasher) -> NDArray[np.bool_]:
        """Whether each lesson has the id or the text of one of these rows, or a near copy of the text."""
        if not (lessons and self.texts):
            return np.zeros(len(lessons), np.bool_)
        ids = set(self.ids) - {None}
        copies = Fingerprints.of(self.texts, hasher).recognise([each.text for each in lessons])
        copies[[each.id in ids for each in lessons]] = True
        return copies


class Sides(NamedTuple):
    teaching: list[Lesson]
    held_out: list[Lesson]
    unfinished_audit_rows: int = 0


def apart_from(holdout: Texts, lessons: Sequence[Lesson]) -> list[Lesson]:
    """The lessons that are no copy, or near copy, of a row of the holdout."""
    if not (lessons and holdout.texts):
        return list(lessons)
    hasher = Hasher.of([*holdout.texts, *(each.text for each in lessons)])
    return list(compress(lessons, ~holdout.resemble(lessons, hasher)))


def split(lessons: Sequence[Lesson], audits: Sequence[Audit], learnt: Texts) -> Sides:
    """Hold out half of the recently audited rows, except those that resemble a row of the dataset."""
    audits = _recent(audits)
    drawn = {row for audit in audits for row in audit.rows}
    audited = [each for each in lessons if (each.id, each.text) in drawn]
    half = list(compress(audited, hashes_of([each.text for each in audited]) % 2))
    reserved = list(compress(half, ~learnt.resemble(half, Hasher.of(learnt.texts))))
    sampled = {row for audit in audits if audit.answered >= _LEAST_ANSWERED for row in audit.rows}
    ready = [each for each in reserved if (each.id, each.text) in sampled]
    return Sides(apart_from(Texts.of(reserved), lessons), ready, len(reserved) - len(ready))


def _recent(audits: Sequence[Audit]) -> Sequence[Audit]:
    """The audits near the newest finished one. Much older ones hold texts of a kind that no longer comes."""
    newest = max((audit.until for audit in audits if audit.answered >= _LEAST_ANSWERED), default=None)
    return [audit for audit in audits if not newest or newest - audit.until <= timedelta(days=USUAL_DAYS)]
