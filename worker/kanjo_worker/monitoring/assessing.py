"""Work out the figures of a set of rows: for each version that served some of them, and for all together."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from kanjo_contracts.monitoring import Drift, Figures
from kanjo_contracts.records import Model
from kanjo_engine import execution
from kanjo_engine.monitoring.estimates import estimate
from kanjo_engine.monitoring.sampling import Rows
from kanjo_schema.store.monitoring.population import ANSWERED, UNFAMILIAR
from kanjo_worker.monitoring.drift_tests import DriftTests
from kanjo_worker.monitoring.grouping import Groups
from kanjo_worker.monitoring.traffic import Traffic

_MOST_GROUPS_TESTED = 100


class Assessment(NamedTuple):
    together: Figures
    versions: list[Figures]


class Assessor:
    def __init__(self, traffic: Traffic, models: Mapping[int, Model], in_use: int, tests: DriftTests) -> None:
        """`models` has each version, and `in_use` is the one that the model's name means just now."""
        self._traffic = traffic
        self._models = models
        self._in_use = in_use
        self._tests = tests
        self._seen, self.without_fingerprints = tests.seen()
        self._of_version: dict[int | None, Figures] = {}
        self.whole = self._assess(np.arange(len(traffic)), None, tested=True)
        self._of_version = {each.version: each for each in self.whole.versions}

    def each(self, groups: Groups) -> list[Assessment]:
        """Only the largest groups are tested for drift, which bounds the time."""
        largest = set(sorted(groups, key=lambda name: -len(groups[name]))[:_MOST_GROUPS_TESTED])
        return [self._assess(rows, name, tested=name in largest) for name, rows in groups.items()]

    def _assess(self, rows: Rows, group: str | None, *, tested: bool) -> Assessment:
        execution.checkpoint()
        versions = self._traffic.versions[rows]
        each = [
            self._of_one_version(version, rows[versions == version], group, tested=tested)
            for version in np.flatnonzero(np.bincount(versions)).tolist()
        ]
        if len(each) == 1:
            return Assessment(each[0].model_copy(update={"version": None}), each)
        # The drift is that of the version in use or, until that can be tested, of the newest that can.
        speaker = max(
            each, key=lambda one: (bool(one.drift), one.version == self._in_use, one.version), default=None
        )
        drifts = {name: speaker and speaker[name] for name in ("drift", "recent_drift")}
        multi_label = any(self._models[one.version or 0].multi_label for one in each)
        drifted = any(self._distrusted(one.version, one.drift, one.recent_drift) for one in each)
        return Assessment(self._figures(rows, drifted, multi_label, group=group, **drifts), each)

    def _of_one_version(self, version: int, rows: Rows, group: str | None, *, tested: bool) -> Figures:
        whole = self._of_version.get(version)
        if whole and whole.row_count == len(rows):
            return whole.model_copy(update={"group": group})
        drift = self._tests.of(version, rows) if tested else None
        recent = None if whole else self._tests.of_the_newest(version, rows)
        fields = {"version": version, "group": group, "drift": drift, "recent_drift": recent}
        drifted = self._distrusted(version, drift, recent)
        return self._figures(rows, drifted, self._models[version].multi_label, **fields)

    def _distrusted(self, version: int | None, drift: Drift | None, recent: Drift | None) -> bool:
        """Whether to withhold the model's expectation. Untested rows go by all of their version's."""
        if drift is None and version in self._of_version:
            return self._of_version[version].drifted
        return any(each and each.drifted for each in (drift, recent))

    def _figures(self, rows: Rows, drifted: bool, multi_label: bool, **fields: Any) -> Figures:
        traffic = self._traffic
        of = partial(estimate, traffic.answers, traffic.sample, drifted=drifted, multi_label=multi_label)
        estimates, unseen = of(rows), rows[~self._seen[rows]]
        if seen_rows := len(rows) - len(unseen):
            # Training rows would flatter the accuracy, but they are part of the labels' true shares.
            estimates = of(unseen).model_copy(update={"shares": estimates.shares})
        outcomes = traffic.outcomes[rows]
        answered, unfamiliar = (
            float((outcomes == each).mean()) if len(rows) else None for each in (ANSWERED, UNFAMILIAR)
        )
        return Figures(
            row_count=len(rows),
            seen_rows=seen_rows,
            answered=answered,
            unfamiliar=unfamiliar,
            **estimates,
            **fields,
        )
