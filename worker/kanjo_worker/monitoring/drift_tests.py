"""Set served rows against their version's training rows, on bounded samples of both."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from kanjo_contracts.monitoring import Drift
from kanjo_contracts.records import Dataset, Model
from kanjo_engine.monitoring import drift, sampling
from kanjo_engine.monitoring.sampling import Rows
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import datasets, hash_index
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import population, served_rows
from kanjo_worker.monitoring.traffic import Traffic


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

    def seen_share(self) -> float:
        """About how many of the rows have a text that their version was trained on, as a share."""
        seen = 0.0
        for version, model in self._models.items():
            rows = np.flatnonzero(self._traffic.versions == version)
            if model.dataset_id and len(rows) and (texts := self._sample(rows)):
                trained_on = datasets.get(self._database, model.dataset_id)
                with self._database.read() as connection:
                    alike = hash_index.find(connection, trained_on, "text", hashes_of(texts))
                stored, cells = datasets.read_columns(self._database, trained_on, alike, "text", "label")
                learnt = {text for text, cell in zip(stored, cells, strict=True) if cell is not None}
                seen += len(rows) * sum(text in learnt for text in texts) / len(texts)
        return seen / max(len(self._traffic), 1)

    def _sample(self, rows: Rows) -> list[str]:
        keys = self._traffic.keys[rows]
        return self._texts(keys[sampling.draw(keys, drift.SERVED_TEXTS, self._seed)].tolist())

    def _texts(self, keys: list[int]) -> list[str]:
        if self._dataset:
            positions = sorted(key % population.POSITIONS for key in keys)
            return datasets.read_columns(self._database, self._dataset, positions, "text")[0]
        versions, places = (
            {each.id: each.version for each in self._models.values()},
            list(map(population.place_of, keys)),
        )
        with self._database.read() as connection:
            found = served_rows.at(connection, versions, places)
        return [text for place in places if place in found and (text := found[place].text) is not None]

    def _sample_training_texts(self, dataset_id: int) -> list[str]:
        dataset = datasets.get(self._database, dataset_id)
        positions = np.arange(dataset.row_count)
        if dataset.labelled_rows < dataset.row_count:
            (labels,) = datasets.read_columns(self._database, dataset, range(dataset.row_count), "label")
            positions = np.flatnonzero([label is not None for label in labels])
        chosen = np.sort(positions[sampling.draw(positions, drift.TRAINING_TEXTS, self._seed)])
        return datasets.read_columns(self._database, dataset, chosen.tolist(), "text")[0]
