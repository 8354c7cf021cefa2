"""The process of one follow. It renews the lease while its threads work, however slow the source is."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from kanjo_contracts.errors import DatabaseError, KanjoError
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import leases
from kanjo_schema.store.follows.leases import Claim, LostError
from kanjo_schema.store.sources.catalog import Relation
from kanjo_schema.store.sources.followed_table import FollowedTable
from kanjo_service import sources
from kanjo_service.live.encoders import EncoderJobs
from kanjo_service.messaging.dispatcher import Dispatcher
from kanjo_worker import logs
from kanjo_worker.following.finding import Finder
from kanjo_worker.following.labelling import Labeller
from kanjo_worker.following.settling import Settler

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2.0


def finder_of(settings: Settings, database: Database, claim: Claim, relation: Relation) -> Finder:
    table = FollowedTable(relation, claim.follow.spec)
    labeller = Labeller(
        claim.follow.spec.model, database, EncoderJobs(database, Dispatcher(settings, database))
    )
    # The model is loaded before any row has to wait for it.
    labeller.current()
    settler = Settler(database, claim, table, labeller, store_text=settings.live_store_text)
    return Finder(database, claim, table, settler)


class Follower:
    def __init__(self, name: str, settings: Settings, claim: Claim) -> None:
        self._settings, self._claim = settings, claim
        self._database = Database(settings, client=name)
        self._errors: dict[str, str | None] = {}
        self._error_has_changed = threading.Event()
        self._kept_open = ExitStack()

    def run(self) -> None:
        """Until the follow is lost."""
        self._repeat("opening", self._open)
        with suppress(LostError):
            while True:
                self._error_has_changed.wait(self._database.heartbeat_seconds)
                self._error_has_changed.clear()
                with suppress(DatabaseError):
                    error = next(filter(None, list(self._errors.values())), None)
                    leases.renew(self._database, self._claim, error)

    def _open(self) -> None:
        spec = self._claim.follow.spec
        with ExitStack() as stack:
            relation = stack.enter_context(sources.opened(spec.source, spec.table))
            finder = finder_of(self._settings, self._database, self._claim, relation)
            self._kept_open.push(stack.pop_all())
        self._repeat("polling", finder.poll)
        self._repeat("sweeping", finder.sweep)

    def _repeat(self, task: str, step: Callable[[], float | None]) -> None:
        """On a thread of its own, until the step asks for no further turn."""

        def loop() -> None:
            while (rest := self._try(task, step)) is not None:
                time.sleep(rest)

        threading.Thread(target=loop, daemon=True).start()

    def _try(self, task: str, step: Callable[[], float | None]) -> float | None:
        rest: float | None = _RETRY_SECONDS
        error = logged = None
        try:
            rest = step()
        except LostError:
            rest = None
        except KanjoError as known:
            # The message may quote a cell of the table, which no log shows.
            error, logged = str(known), f"{type(known).__name__}. See `kanjo follows`."
        except Exception as unforeseen:
            error, logged = (
                "An internal error occurred. See the worker's log.",
                logs.trace(unforeseen),
            )
        if error != self._errors.get(task):
            self._errors[task] = error
            self._error_has_changed.set()
            if logged:
                log.warning("follow %s: %s", self._claim.follow.name, logged)
        return rest
