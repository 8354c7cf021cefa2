"""Count live predictions in memory, and add them to the database's counters from another thread."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from kanjo_contracts.errors import BacklogError, DatabaseError, InputError, NotFoundError
from kanjo_schema import forks
from kanjo_schema.store import counters
from kanjo_schema.store.counters import Series
from kanjo_schema.store.database import Database
from kanjo_service.metrics import series
from kanjo_service.metrics.series import Amounts

_FLUSH_SECONDS = 0.5
CAUSES = ("backlog", "request", "service")


class Meter(forks.ForkAware):
    """Threads may share one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.after_fork()
        super().__init__()

    def after_fork(self) -> None:
        """What has been counted stays the parent's to store."""
        self._lock, self._flushing = threading.Lock(), threading.Lock()
        self._amounts: Amounts = defaultdict(float)
        self._timer: threading.Timer | None = None

    def answered(self, model: str, seconds: Sequence[float], rows: Sequence[Mapping[str, Any]]) -> None:
        """Count how long each of some requests took, and the predictions that this process made for them."""
        amounts: Amounts = defaultdict(float)
        series.LIVE_LATENCY.observe(amounts, seconds, model)
        amounts[Series(series.PREDICTIONS, model)] = len(rows)
        amounts[Series(series.ABSTENTIONS, model)] = sum(row["reason"] is not None for row in rows)
        self._add(amounts)

    def failed(self, error: Exception) -> None:
        """No model is named, since the name in a request that fails may be anything."""
        is_the_callers = isinstance(error, InputError | NotFoundError)
        cause = "backlog" if isinstance(error, BacklogError) else "request" if is_the_callers else "service"
        self._add({Series(series.LIVE_ERRORS, labels=cause): 1})

    def flush(self) -> None:
        """When it returns, all that was counted is stored, unless the database is down."""
        with forks.postponed(), self._flushing:
            with self._lock:
                amounts, self._amounts = self._amounts, defaultdict(float)
                self._cancel_timer()
            try:
                if amounts:
                    counters.add(self._database, amounts)
            except DatabaseError:
                self._add(amounts)

    def close(self) -> None:
        self.flush()
        with self._lock:
            self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _add(self, amounts: Mapping[Series, float]) -> None:
        with self._lock:
            for key, amount in amounts.items():
                self._amounts[key] += amount
            if self._timer is None:
                self._timer = threading.Timer(_FLUSH_SECONDS, self.flush)
                self._timer.daemon = True
                self._timer.start()
