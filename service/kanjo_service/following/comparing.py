"""Find the rows in which a table and its follow differ, without reading the others.

Each side sums its rows' states by bucket, in one scan. Only the buckets whose sums differ are listed.
"""

from collections import Counter
from collections.abc import Iterator

from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import rows
from kanjo_schema.store.sources.followed_table import FollowedTable

_ROWS_AT_ONCE = 50_000
_EMPTY = 0, 0


class Comparison:
    def __init__(
        self, database: Database, follow_id: int, table: FollowedTable, model_id: int | None = None
    ) -> None:
        """Given a model, a row that another has labelled differs too."""
        self._database, self._follow_id, self._table, self._model_id = database, follow_id, table, model_id
        ours, theirs = rows.summary(database, follow_id, model_id), table.summary()
        pairs = {bucket: (ours.get(bucket, _EMPTY), theirs.get(bucket, _EMPTY)) for bucket in ours | theirs}
        self._counts = {bucket: (own[0], other[0]) for bucket, (own, other) in pairs.items() if own != other}
        self.repeated_id: str | None = None
        """An id that was found on several rows. Nothing is done about those."""

    @property
    def fewest_left(self) -> int:
        """A lower bound on the differing rows in the buckets that have not been listed yet."""
        return sum(max(1, abs(ours - theirs)) for ours, theirs in self._counts.values())

    def differing_ids(self) -> Iterator[list[str]]:
        """The ids of the rows that are new, changed or deleted, for some buckets at a time."""
        while buckets := self._next_buckets():
            ours = rows.states_in(self._database, self._follow_id, self._model_id, buckets)
            listed = self._table.states_in(buckets)
            theirs = dict(listed)
            differing = dict.fromkeys(id for id, _ in theirs.items() ^ ours.items())
            if len(theirs) < len(listed):
                for id, count in Counter(id for id, _ in listed).items():
                    if count > 1:
                        self.repeated_id = id
                        differing.pop(id, None)
            for bucket in buckets:
                del self._counts[bucket]
            yield sorted(differing)

    def _next_buckets(self) -> list[int]:
        buckets, total = [], 0
        for bucket, counts in self._counts.items():
            if total >= _ROWS_AT_ONCE:
                break
            buckets.append(bucket)
            total += max(counts)
        return buckets
