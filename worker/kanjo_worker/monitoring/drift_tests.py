"""Set served rows against their version's training rows: how far they have drifted, and which are copies."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.monitoring import Drift
from kanjo_contracts.records import Dataset, Model
from kanjo_engine import execution
from kanjo_engine.evaluation.fingerprints import Fingerprints
from kanjo_engine.monitoring import drift, sampling
from kanjo_engine.monitoring.sampling import Rows
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import datasets, hash_index
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import population, served_rows
from kanjo_schema.store.registry import weights
from kanjo_worker.monitoring.traffic import Traffic

_TEXTS_AT_ONCE = 50_000

Recogniser = Callable[[list[str]], NDArray[np.bool_]]


class DriftTests:
    def __init__(
        self,
        database: Database,
        traffic: Traffic,
        models: Mapping[int, Model],
        dataset: Dataset | None,
        seed: int,
    ) -> None:
        """`models` has each version. The rows' texts are in `dataset`, or else in `served`."""
        self._database = database
        self._traffic = traffic
        self._models = models
        self._dataset = dataset
        self._seed = seed
        self._training_texts: Callable[[int], list[str]] = cache(self._sample_training_texts)

    def of(self, version: int, rows: Rows) -> Drift | None:
        """Familiarity stands in for a model without training rows, and for rows with too few stored texts."""
        found = None
        if (dataset_id := self._models[version].dataset_id) and len(rows) >= drift.FEWEST_TEXTS:
            found = drift.between(self._training_texts(dataset_id), self._sample(rows), self._seed)
        return found or drift.by_familiarity(self._traffic.familiarity[rows])

    def of_the_newest(self, version: int, rows: Rows) -> Drift | None:
        """None unless there are many older rows. Rows of one time stay together, as they may be sorted."""
        if self._dataset or len(rows) < 2 * drift.SERVED_TEXTS:
            return None
        times = self._traffic.times[rows]
        newest = rows[times >= np.partition(times, -drift.SERVED_TEXTS)[-drift.SERVED_TEXTS]]
        return self.of(version, newest) if len(newest) < len(rows) else None

    def seen(self) -> tuple[NDArray[np.bool_], list[str]]:
        """Whether each row has a text that its version was trained on, and the versions that cannot tell.

        Reading every text is slow. A version is spared it if a sample of its rows has no such text, since too
        few are then left to move its accuracy.
        """
        seen, without_fingerprints = np.zeros(len(self._traffic), np.bool_), []
        for version, model in self._models.items():
            rows = np.flatnonzero(self._traffic.versions == version)
            if not len(rows):
                continue
            if not (recognise := self._recogniser(model)):
                without_fingerprints.append(str(model))
            elif (sample := self._sample(rows)) and recognise(sample).any():
                for some in np.split(rows, range(_TEXTS_AT_ONCE, len(rows), _TEXTS_AT_ONCE)):
                    execution.checkpoint()
                    texts = self._texts(some)
                    with_text = some[[text is not None for text in texts]]
                    seen[with_text] = recognise([text for text in texts if text is not None])
        return seen, without_fingerprints

    def _recogniser(self, model: Model) -> Recogniser | None:
        """A model that was imported has no dataset here, but may have its fingerprints."""
        if model.dataset_id:
            return partial(self._among_labelled, datasets.get(self._database, model.dataset_id))
        with self._database.read() as connection:
            fingerprints = Fingerprints.unpack(weights.arrays(connection, model))
        return fingerprints.recognise if fingerprints else None

    def _among_labelled(self, trained_on: Dataset, texts: list[str]) -> NDArray[np.bool_]:
        with self._database.read() as connection:
            alike = hash_index.find(connection, trained_on, "text", hashes_of(texts))
        stored, cells = datasets.read_columns(self._database, trained_on, alike, "text", "label")
        learnt = {text for text, cell in zip(stored, cells, strict=True) if cell is not None}
        return np.array([text in learnt for text in texts], np.bool_)

    def _sample(self, rows: Rows) -> list[str]:
        drawn = rows[sampling.draw(self._traffic.keys[rows], drift.SERVED_TEXTS, self._seed)]
        return [text for text in self._texts(np.sort(drawn) if self._dataset else drawn) if text is not None]

    def _texts(self, rows: Rows) -> Sequence[str | None]:
        """None for a row whose text is not stored. The rows of a dataset must be in ascending order."""
        keys = self._traffic.keys[rows]
        if self._dataset:
            positions = (keys % population.POSITIONS).tolist()
            return datasets.read_columns(self._database, self._dataset, positions, "text")[0]
        versions = {each.id: each.version for each in self._models.values()}
        places = list(map(population.place_of, keys.tolist()))
        with self._database.read() as connection:
            found = served_rows.at(connection, versions, places)
        return [found[place].text if place in found else None for place in places]

    def _sample_training_texts(self, dataset_id: int) -> list[str]:
        dataset = datasets.get(self._database, dataset_id)
        positions = np.arange(dataset.row_count)
        if dataset.labelled_rows < dataset.row_count:
            (labels,) = datasets.read_columns(self._database, dataset, range(dataset.row_count), "label")
            positions = np.flatnonzero([label is not None for label in labels])
        chosen = np.sort(positions[sampling.draw(positions, drift.TRAINING_TEXTS, self._seed)])
        return datasets.read_columns(self._database, dataset, chosen.tolist(), "text")[0]
