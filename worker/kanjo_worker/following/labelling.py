"""Label texts with whichever version a follow's model name means just now."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.live import Classify
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Model
from kanjo_engine.predictor import Predictor
from kanjo_engine.text.corpus import Corpus
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.store.registry import models
from kanjo_service import model_files
from kanjo_service.live.encoders import EncoderJobs
from kanjo_service.live.requests import Batch, Request

_SCORES_AT_ONCE = 2_000_000
# An encoder's workers also serve live requests, each of which may have to wait for a chunk of this size.
_ENCODER_TEXTS = 32
_ANSWERED = ("label", "probability", "familiarity", "reason")


class Answers(NamedTuple):
    columns: dict[str, list[Any]]
    job_ids: list[int]
    """An encoder's jobs, to delete as the answers are stored."""


class Version(NamedTuple):
    model: Model
    predictor: Predictor | None
    """None for an encoder, which only its own workers load."""

    @property
    def texts_at_once(self) -> int:
        return _SCORES_AT_ONCE // len(self.model.labels) if self.predictor else _ENCODER_TEXTS


class Labeller:
    """Threads may share one."""

    def __init__(self, name: str, database: Database, encoder_jobs: EncoderJobs) -> None:
        self._name, self._database, self._encoder_jobs = name, database, encoder_jobs
        self._version: Version | None = None
        self._loading = threading.Lock()

    def current(self) -> Version:
        with self._loading:
            with self._database.read() as connection:
                model_id = references.find_model(connection, self._name).id
            if self._version is None or self._version.model.id != model_id:
                model = models.get(self._database, model_id)
                is_encoder = Recipe.model_validate(model.recipe).uses_encoder
                self._version = Version(
                    model, None if is_encoder else model_files.load(self._database, model)
                )
            return self._version

    @contextmanager
    def answering(self, version: Version, texts: list[Any]) -> Iterator[Answers]:
        if version.predictor:
            decisions = version.predictor.decide(Corpus(texts))
            sets = {"labels": decisions.cells} if version.model.multi_label else {}
            yield Answers(decisions.answers() | sets, [])
            return
        request = Request(Classify(texts=texts), lambda _: None)
        batch = Batch(request.options, [request])
        with self._encoder_jobs.running(version.model) as jobs:
            jobs.submit(batch)
            jobs.collect()
            columns = {name: [row[name] for row in batch.rows] for name in _ANSWERED}
            if version.model.multi_label:
                columns["labels"] = [cell_of(row["labels"]) for row in batch.rows]
            yield Answers(columns, jobs.ids)
