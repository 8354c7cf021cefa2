"""Run the steps of one kind of job inside a job of another kind."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.records import Dataset
from kanjo_schema.store.queue.parts import Output
from kanjo_worker.running.work import Work


class Subtask(Work[Any]):
    """The same attempt with another spec and other inputs. What it writes is the outer job's.

    `claimed` replaces fields of the claim, such as `model_id`.
    """

    def __init__(self, work: Work[Any], spec: Spec, dataset: Dataset, **claimed: Any) -> None:
        claim = replace(work.claim, spec=spec.model_dump(mode="json"), dataset_id=dataset.id, **claimed)
        super().__init__(work.database, work.cache, claim)
        self.spec, self.dataset = spec, dataset
        self.earlier: dict[Callable[..., object], list[Output]] = {}
        """What its earlier steps returned. The database has those under the outer job's names, if at all."""
        work.at_commit(lambda connection: Work.conclude(connection, [self]))

    def outputs(self, function: Callable[..., object]) -> list[Output]:
        return self.earlier[function]
