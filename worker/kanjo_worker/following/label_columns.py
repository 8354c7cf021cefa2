"""The table's own label columns: take people's labels as feedback, and write kanjo's answers.

The two may be one column. So an answer is noted as kanjo's own before it is written, and is never taken for a
person's, wherever the worker is killed. Any other value is a person's, and stays unless told to `overwrite`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import orjson
from sqlalchemy import Connection

from kanjo_contracts.errors import InputError, KanjoError, UnavailableError
from kanjo_contracts.records import Model
from kanjo_contracts.strings import label_key
from kanjo_files.tables import cells
from kanjo_schema.store.bulk import chunks
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import declared, leases, rows
from kanjo_schema.store.follows.leases import Claim
from kanjo_schema.store.follows.rows import UNSETTLED, Known, Note
from kanjo_schema.store.monitoring import feedback
from kanjo_schema.store.monitoring.served_rows import ServedRow
from kanjo_schema.store.registry import models
from kanjo_schema.store.sources import writing
from kanjo_schema.store.sources.followed_table import FollowedTable, Row
from kanjo_service.monitoring.feedback import cells_of

_ROWS_LOCKED_AT_ONCE = 500


class LabelColumns:
    def __init__(self, database: Database, claim: Claim, table: FollowedTable) -> None:
        self._database, self._claim, self._table = database, claim, table
        self._follow, self._spec = claim.follow, claim.follow.spec
        self.are_used = bool(self._spec.label or self._spec.write_to)
        self._are_one = self.are_used and self._spec.label == self._spec.write_to
        self.in_a_pass = self._follow.passed_at is None
        self.error: KanjoError | None = None
        """What kept some row from being settled. Such a row holds up no other, and is tried again."""

    def concern(self, row: Row, before: Known | None) -> bool:
        """Whether a row that has just been labelled needs more done."""
        return bool(self._spec.write_to or row.given or (before and before.given))

    def carry_over(
        self, connection: Connection, model: Model, found: Sequence[Row], known: Mapping[str, Known]
    ) -> dict[str, str | None]:
        """The people's labels that stay recorded when these rows are labelled again.

        An edited row's feedback leaves its old text here, so that `settle` records it for the new one.
        """
        given = {row.id: known[row.id].given for row in found if row.id in known}
        edited = [row.id for row in found if given.get(row.id) and known[row.id].digest != row.digest]
        if edited and self._spec.label:
            given |= dict.fromkeys(feedback.withdraw(connection, model, self._as_served(connection, edited)))
        return given

    def settle(self, model: Model, found: Sequence[Row]) -> None:
        known = rows.known(self._database, self._follow.id, [row.id for row in found])
        found = [row for row in found if row.id in known and known[row.id].digest == row.digest]
        notes = {row.id: self._note(row, known[row.id], model.multi_label) for row in found}
        due: defaultdict[str | None, list[Row]] = defaultdict(list)
        for row in found:
            if notes[row.id].state == UNSETTLED:
                due[known[row.id].cell].append(row)
        given = {
            id: note.given for id, note in notes.items() if self._spec.label and note.given != known[id].given
        }
        for id in self._left_by_kanjo(given, known, model.multi_label):
            del given[id]
        with leases.fenced(self._database, self._claim) as connection:
            for id in self._record(connection, model, given):
                notes[id] = notes[id]._replace(state=UNSETTLED, given=known[id].given)
            news = [note for id, note in notes.items() if note != known[id].as_note(id)]
            rows.note(connection, self._follow.id, news)
        for cell, alike in due.items():
            for some in chunks(alike, _ROWS_LOCKED_AT_ONCE):
                self._write(cell, some, notes)

    def _note(self, row: Row, known: Known, multi_label: bool) -> Note:
        """What to store about a row's label columns. It is UNSETTLED if the answer is yet to be written."""
        written = orjson.loads(known.written or "[]")
        is_ours = _is_among(row.answer, written, multi_label)
        given = row.given if row.given and row.given.strip() and not (self._are_one and is_ours) else None
        is_theirs = row.answer and row.answer.strip() and not is_ours
        if not self._spec.write_to or (is_theirs and not self._spec.overwrite):
            return Note(row.id, row.state, given, None)
        if _is_among(row.answer, [known.cell], multi_label):
            return Note(row.id, row.state, given, _as_json([row.answer]))
        return Note(row.id, UNSETTLED, given, _as_json([*written, known.cell]))

    def _left_by_kanjo(
        self, given: Mapping[str, str | None], known: Mapping[str, Known], multi_label: bool
    ) -> set[str]:
        """The rows whose label an earlier follow may have written. It stays, but it is no feedback."""
        if not (self.in_a_pass and given and self._spec.label):
            return set()
        if (writer := declared.first_writer(self._database, self._spec, self._spec.label)) is None:
            return set()
        unseen = [id for id in given if known[id].given is None]
        earlier = rows.served_before(self._database, self._follow.id, unseen)
        earlier += [(id, cell) for id in unseen for cell in orjson.loads(known[id].written or "[]")]
        left = {id for id, cell in earlier if _is_among(given[id], [cell], multi_label)}
        # A removed follow's answers are on record only until their served rows are deleted.
        unrecorded = set() if writer == self._follow.id else set(unseen).difference(dict(earlier))
        return left | unrecorded

    def _record(self, connection: Connection, model: Model, given: Mapping[str, str | None]) -> list[str]:
        """Record people's labels as feedback. Returns the ids whose label cannot be read."""
        if not given:
            return []
        try:
            by_id = cells_of(connection, model, models.labels_of(connection, model.name), given.items())
        except InputError as error:
            if len(given) == 1:
                self.error = error
                return list(given)
            halves = chunks(given.items(), (len(given) + 1) // 2)
            return [id for half in halves for id in self._record(connection, model, dict(half))]
        feedback.write(
            connection, model, ((row, by_id[row.id]) for row in self._as_served(connection, by_id))
        )
        return []

    def _as_served(self, connection: Connection, ids: Collection[str]) -> list[ServedRow]:
        return [ServedRow(*row, None, None, None) for row in rows.judged(connection, self._follow.id, ids)]

    def _write(self, cell: str | None, some: list[Row], notes: Mapping[str, Note]) -> None:
        digests = {row.id: row.digest for row in some}
        try:
            after = writing.write(
                self._table, self._spec.write_to or "", cell, {row.id: row.state for row in some}
            )
        except UnavailableError as error:
            self.error = error
            return
        # A trigger may have changed the row as it was written, and its text then needs another label.
        settled = [
            Note(row.id, row.state, notes[row.id].given, _as_json([row.answer]))
            for row in after
            if row.digest == digests.get(row.id)
        ]
        with leases.fenced(self._database, self._claim) as connection:
            rows.note(connection, self._follow.id, settled)


def _as_json(values: Iterable[str | None]) -> str:
    return orjson.dumps(list(dict.fromkeys(filter(None, values)))).decode()


def _is_among(value: str | None, others: Iterable[str | None], multi_label: bool) -> bool:
    return any(_meaning(value, multi_label) == _meaning(other, multi_label) for other in others)


@lru_cache(4_096)
def _meaning(value: str | None, multi_label: bool) -> frozenset[str] | None:
    """A database may pad a label, or spell a list of them in its own way."""
    if not value or not value.strip():
        return None
    if multi_label:
        with suppress(ValueError):
            return frozenset(map(label_key, cells.labels(value)))
    return frozenset([label_key(value.strip())])
