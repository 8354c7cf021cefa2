"""Answer a group of requests for one model name: resolve it, score, commit, and then reply."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.live import Answer
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Model
from kanjo_schema import forks
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import served
from kanjo_schema.store.registry import models
from kanjo_service.live.encoders import EncoderJobs
from kanjo_service.live.requests import Batch, Options, Outcome, Request
from kanjo_service.metrics.meter import Meter

if TYPE_CHECKING:
    from kanjo_engine.predictor import Predictor

# How long a name is taken to mean the same version, which is how late a promotion can take effect.
_RESOLVED_SECONDS = 0.25


class Answerer:
    """One thread uses it. It holds on to its predictor, even one that is too large for the cache."""

    def __init__(
        self,
        name: str,
        database: Database,
        load: Callable[[Model], "Predictor"],
        encoder_jobs: EncoderJobs,
        meter: Meter,
        *,
        store_text: bool,
    ) -> None:
        self._name = name
        self._database = database
        self._load = load
        self._encoder_jobs = encoder_jobs
        self._meter = meter
        self._store_text = store_text
        self._model: Model | None = None
        self._predictor: Predictor | None = None
        self._positions: dict[str | None, int] = {}
        self._resolved_at = 0.0

    @property
    def has_model(self) -> bool:
        return self._model is not None

    def answer(self, group: list[Request]) -> None:
        outcomes: dict[Request, Outcome] = {}
        try:
            try:
                self._decide(group, outcomes, fresh=any(request.fresh for request in group))
            except NotFoundError:
                # The version may have been deleted since it was resolved, and the name may now mean another.
                self._model = self._predictor = None
                self._decide(group, outcomes, fresh=True)
        except Exception as error:
            outcomes = dict.fromkeys(group, error)
        for request in group:
            if isinstance(outcome := outcomes[request], Exception):
                self._meter.failed(outcome)
            request.reply(outcome)

    def _decide(self, group: list[Request], outcomes: dict[Request, Outcome], *, fresh: bool) -> None:
        model = self._resolve(fresh=fresh)
        batches: list[Batch] = []
        with self._encoder_jobs.running(model) as jobs:
            for batch in _batches(group):
                try:
                    _check_size(model, batch)
                    if self._predictor:
                        # A child must not inherit the lock of a kernel that is being compiled.
                        with forks.postponed(), uncollected():
                            batch.rows = list(self._predictor.rows(batch.texts, batch.ids, *batch.options))
                    else:
                        jobs.submit(batch)
                    batches.append(batch)
                except InputError as error:
                    outcomes.update(dict.fromkeys(batch.requests, error))
            jobs.collect()
            with uncollected():
                rows = [row for batch in batches for row in self._stored(model, batch)]
            served.add(self._database, model, rows, replacing=jobs.ids)
        committed_at = time.monotonic()
        for batch in batches:
            seconds = [committed_at - request.arrived_at for request in batch.requests]
            # An encoder's predictions are counted with their job.
            self._meter.answered(model.name, seconds, batch.rows if self._predictor else ())
            for request, own in zip(batch.requests, batch.rows_by_request(), strict=True):
                outcomes[request] = Answer(model, own)

    def _resolve(self, *, fresh: bool) -> Model:
        started = time.monotonic()
        if self._model and not fresh and started - self._resolved_at < _RESOLVED_SECONDS:
            return self._model
        with self._database.read() as connection:
            model_id = references.find_model(connection, self._name).id
        if self._model is None or self._model.id != model_id:
            model = models.get(self._database, model_id)
            self._predictor = None if Recipe.model_validate(model.recipe).uses_encoder else self._load(model)
            self._positions = {label: position for position, label in enumerate(model.labels)}
            self._model = model
        self._resolved_at = started
        return self._model

    def _stored(self, model: Model, batch: Batch) -> Iterable[served.Row]:
        for row, given, text in zip(batch.rows, batch.ids, batch.texts, strict=True):
            label, kept = self._positions.get(row["label"]), text if self._store_text else None
            labels = cell_of(row["labels"]) if model.multi_label else None
            yield served.Row(
                row["probability"], row["familiarity"], label, row["reason"], given, kept, labels
            )


def _check_size(model: Model, batch: Batch) -> None:
    """Refuse an answer too large for memory. A batch of several requests is small, so never refused."""
    most = limits.LIVE_PROBABILITIES // len(model.labels)
    if batch.options.all_probabilities and len(batch.texts) > most:
        raise InputError(
            f"With all_probabilities and {len(model.labels):,} labels, a live request may have {most:,} "
            "texts. Send fewer at a time, or submit a predict job."
        )


def _batches(group: list[Request]) -> list[Batch]:
    alike: defaultdict[Options, list[Request]] = defaultdict(list)
    for request in group:
        alike[request.options].append(request)
    return [Batch(options, requests) for options, requests in alike.items()]
