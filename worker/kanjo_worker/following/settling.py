"""Bring what is stored for some rows up to date: label the new and the edited, and drop the deleted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from kanjo_schema.store import pacing
from kanjo_schema.store.admin import deletion
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import leases, rows
from kanjo_schema.store.follows.leases import Claim
from kanjo_schema.store.follows.rows import UNSETTLED, Known
from kanjo_schema.store.sources.followed_table import FollowedTable, Row
from kanjo_worker.following.label_columns import LabelColumns
from kanjo_worker.following.labelling import Labeller, Version

_BYTES_AT_ONCE = 4_000_000


class Settler:
    """Threads may share one, provided that no two settle the same row at once."""

    def __init__(
        self, database: Database, claim: Claim, table: FollowedTable, labeller: Labeller, *, store_text: bool
    ) -> None:
        self._database, self._claim, self._table, self._labeller = database, claim, table, labeller
        self._follow, self._store_text = claim.follow, store_text
        self.label_columns = LabelColumns(database, claim, table)

    def refresh(self, ids: Collection[str]) -> None:
        """Settle these rows as they are now, or as deleted."""
        found = self._table.with_ids(ids)
        if gone := set(ids).difference(row.id for row in found):
            with leases.fenced(self._database, self._claim) as connection:
                rows.remove(connection, self._follow.id, gone)
        self.settle(found)

    def settle(self, found: Sequence[Row], *, all_new: bool = False, relabel: bool = False) -> None:
        """With `relabel`, a row that another version has labelled is labelled again."""
        if not found:
            return
        by_id, version = {row.id: row for row in found}, self._labeller.current()
        known = {} if all_new else rows.known(self._database, self._follow.id, by_id)
        current = {
            id
            for id, own in known.items()
            if own.digest == by_id[id].digest and (own.model_id == version.model.id or not relabel)
        }
        stale = [row for id, row in by_id.items() if id not in current] if current else list(by_id.values())
        for chunk in _chunks(stale, version.texts_at_once):
            if long := [row.id for row in chunk if row.text is None]:
                whole = {row.id: row for row in self._table.with_ids(long, whole=True)}
                chunk = [whole.get(row.id, row) for row in chunk if row.text is not None or row.id in whole]
            if chunk:
                self._label(version, chunk, known)
        unsettled = [by_id[id] for id in current if known[id].state != by_id[id].state]
        if self.label_columns.are_used:
            unsettled += [row for row in stale if self.label_columns.concern(row, known.get(row.id))]
        if unsettled:
            self.label_columns.settle(version.model, unsettled)

    def _label(self, version: Version, chunk: list[Row], known: Mapping[str, Known]) -> None:
        ids, buckets, digests, states, _, texts, *_ = zip(*chunk, strict=True)
        columns: dict[str, Sequence[Any]] = {
            "external_id": ids,
            "bucket": buckets,
            "digest": digests,
            "state": states,
        }
        if self._store_text:
            columns["text"] = texts
        if self.label_columns.are_used:
            concern = self.label_columns.concern
            columns["state"] = [UNSETTLED if concern(row, known.get(row.id)) else row.state for row in chunk]
        if replaced := list(filter(known.__contains__, ids)):
            columns["written"] = [own.written if own else None for own in map(known.get, ids)]
        with (
            self._labeller.answering(version, list(texts)) as answers,
            leases.fenced(self._database, self._claim) as connection,
        ):
            if replaced:
                given = self.label_columns.carry_over(connection, version.model, chunk, known)
                columns["given"] = list(map(given.get, ids))
            rows.remove(connection, self._follow.id, replaced)
            rows.add(connection, self._follow.id, version.model, columns | answers.columns)
            deletion.delete_ended_jobs(connection, answers.job_ids)
        pacing.let_others_write(self._database)


def _chunks(found: list[Row], most_rows: int) -> Iterator[list[Row]]:
    if len(found) == 1 or (len(found) <= most_rows and sum(row.size for row in found) <= _BYTES_AT_ONCE):
        yield found
    else:
        yield from _chunks(found[: len(found) // 2], most_rows)
        yield from _chunks(found[len(found) // 2 :], most_rows)
