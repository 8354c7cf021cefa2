"""The one way in for live predictions, behind the client, HTTP and the dashboard."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from kanjo_contracts.errors import BacklogError
from kanjo_contracts.live import Answer, Classify
from kanjo_contracts.records import Model
from kanjo_schema import forks
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_service.batching import unless_error
from kanjo_service.live.answering import Answerer
from kanjo_service.live.encoders import EncoderJobs
from kanjo_service.live.grouping import Queues
from kanjo_service.live.requests import Outcome, Request
from kanjo_service.messaging.dispatcher import Dispatcher
from kanjo_service.metrics.meter import Meter

if TYPE_CHECKING:
    from kanjo_engine.predictor import Predictor


class Classifier:
    """Threads may share one."""

    def __init__(self, settings: Settings, database: Database, dispatcher: Dispatcher) -> None:
        cache: LRUCache[str, Predictor] = LRUCache(settings.cache_megabytes * 2**20, lambda each: each.nbytes)

        @cached(cache, key=lambda model: model.uid, condition=threading.Condition())
        def load_once(model: Model) -> "Predictor":
            from kanjo_service import model_files

            return model_files.load(database, model)

        def load(model: Model) -> "Predictor":
            with forks.postponed():
                return load_once(model)

        jobs, store_text = EncoderJobs(database, dispatcher), settings.live_store_text
        meter = self.meter = Meter(database)
        self._queues = Queues(
            settings.live_backlog,
            lambda name: Answerer(name, database, load, jobs, meter, store_text=store_text),
        )

    def submit(
        self, model: str, asked: Classify, reply: Callable[[Outcome], object], *, fresh: bool = False
    ) -> None:
        """Return at once. `reply` gets the answer once it is committed, or the error, on another thread."""
        try:
            self._queues.add(model, Request(asked, reply, fresh=fresh))
        except BacklogError as error:
            self.meter.failed(error)
            raise

    def classify(self, model: str, asked: Classify) -> Answer:
        """Wait for the answer. It heeds any training or promotion that ended before the call."""
        outcomes: SimpleQueue[Outcome] = SimpleQueue()
        self.submit(model, asked, outcomes.put, fresh=True)
        return unless_error(outcomes.get())

    def close(self) -> None:
        self._queues.close()
        self.meter.close()
