"""Notice which rows of a table need settling, at a pace that keeps the load on the source small.

    the pass         goes through the table once, in the order of its key
    the tail         reads the rows whose key is above any so far
    recent changes   are the rows whose `changed` column has grown
    a comparison     finds whatever those miss: late commits, edits and deletions

A count that differs from the follow's own brings the next comparison forward.
"""

import threading
import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from kanjo_schema.store.bulk import chunks
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import leases, rows
from kanjo_schema.store.follows.leases import Claim
from kanjo_schema.store.sources.followed_table import PAGE_ROWS, FollowedTable
from kanjo_service.following import checking
from kanjo_service.following.comparing import Comparison
from kanjo_worker.following.settling import Settler

_POLL_SECONDS = 0.5
# A transaction takes its time stamp before it commits, so recent changes are sought this far back.
_OVERLAP_SECONDS = 10.0
_IDS_AT_ONCE = 2_000


class Finder:
    """One thread calls `poll`, and another `sweep`. Each returns the seconds to wait before its next call."""

    def __init__(self, database: Database, claim: Claim, table: FollowedTable, settler: Settler) -> None:
        self._database, self._claim, self._table, self._settler = database, claim, table, settler
        self._follow = claim.follow
        self._settling = threading.Lock()
        # The pass has the keys up to this one, and the tail has the others, so they need no lock.
        self._last_key_of_pass = self._highest = table.highest_key()
        self._passed_to: Any = None
        self._has_passed = self._follow.passed_at is not None
        self._all_new = not self._has_passed and not rows.count(database, self._follow.id)
        self._marks: deque[tuple[float, Any]] = deque([(0.0, None)])
        self._recent: set[tuple[str, int]] = set()
        self._counts = 0, 0
        self._compared_at = self._comparing_seconds = 0.0
        # Where new rows come under any key, only a count shows them, so it is taken more often.
        self._slowdown = 6 if table.has_serial_key or self._follow.spec.changed else 1
        self._repeated_id: str | None = None

    def poll(self) -> float:
        started = time.monotonic()
        page, highest = self._table.page(self._highest)
        seconds = time.monotonic() - started
        with self._settling:
            self._settler.settle(page)
        self._highest = highest
        if len(page) == PAGE_ROWS:
            return 0
        if self._follow.spec.changed and self._has_passed:
            seconds += self._settle_recent_changes()
        return max(_POLL_SECONDS, 10 * seconds)

    def sweep(self, *, compare: bool = False) -> float:
        """With `compare`, it does not wait for a comparison to be due."""
        if not self._has_passed:
            self._pass()
        started = time.monotonic()
        counts = self._table.count(), rows.count(self._database, self._follow.id)
        counting_seconds, since = time.monotonic() - started, started - self._compared_at
        has_moved = counts[0] != counts[1] and counts != self._counts
        is_called_for = has_moved and since >= 2 * self._slowdown * self._comparing_seconds
        if compare or is_called_for or since >= self._rest_between_comparisons:
            self._compare()
            self._counts = counts
        if self._repeated_id is not None:
            raise checking.repeated_id(self._table.relation, self._repeated_id)
        if error := self._settler.label_columns.error:
            raise error
        rest = self._slowdown * max(_POLL_SECONDS, 10 * counting_seconds)
        return min(
            rest, max(_POLL_SECONDS, self._compared_at + self._rest_between_comparisons - time.monotonic())
        )

    @property
    def _rest_between_comparisons(self) -> float:
        """They take a hundredth of the time, or up to a fifth if that keeps them under a minute apart."""
        return max(2, min(100 * self._comparing_seconds, 30), 4 * self._comparing_seconds)

    def _pass(self) -> None:
        """Pages are scored while others are being stored. SQLite has one writer, whom jobs need too."""
        options = {"all_new": self._all_new, "relabel": self._follow.relabelling}
        # After an error some pages are gone through again, and their rows may be stored by then.
        self._all_new = False
        after, until = self._passed_to, self._last_key_of_pass
        threads = 1 if self._database.sqlite else 3
        under_way: deque[tuple[Future[None], Any]] = deque()
        with ThreadPoolExecutor(threads) as pool:
            while True:
                page, after = ([], None) if until is None else self._table.page(after, until)
                under_way.append((pool.submit(self._settler.settle, page, **options), after))
                while len(under_way) > (threads if page else 0):
                    settled, last_key = under_way.popleft()
                    settled.result()
                    self._passed_to = last_key
                if not page:
                    break
        leases.end_pass(self._database, self._claim)
        self._has_passed, self._settler.label_columns.in_a_pass = True, False
        rows.analyse(self._database)

    def _settle_recent_changes(self) -> float:
        """Returns the seconds that the source took."""
        started = time.monotonic()
        while len(self._marks) > 1 and started - self._marks[1][0] > _OVERLAP_SECONDS:
            self._marks.popleft()
        recent, mark = self._table.changed_since(self._marks[0][1])
        seconds = time.monotonic() - started
        self._refresh(id for id, _ in recent - self._recent)
        self._recent = recent
        self._marks.append((started if self._marks[-1][1] is not None else 0.0, mark))
        return seconds

    def _compare(self) -> None:
        self._settler.label_columns.error = None
        started = time.monotonic()
        comparison = Comparison(self._database, self._follow.id, self._table)
        seconds = time.monotonic() - started
        for ids in comparison.differing_ids():
            self._refresh(ids)
        self._compared_at, self._comparing_seconds = time.monotonic(), seconds
        self._repeated_id = comparison.repeated_id

    def _refresh(self, ids: Iterable[str]) -> None:
        for some in chunks(ids, _IDS_AT_ONCE):
            with self._settling:
                self._settler.refresh(some)
