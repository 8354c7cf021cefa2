"""Make a model from a table of weights."""

import numpy as np

from kanjo_contracts.garbage import uncollected
from kanjo_contracts.jobs.from_weights import FromWeights
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_engine import models
from kanjo_worker.running.steps import AtCommit, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import training


@step("from_weights.start")
def start(work: Work[FromWeights]) -> AtCommit[TrainedModel]:
    with uncollected():
        spec = work.spec
    table = np.array(list(spec.weights.values()), np.float32)
    packed = models.from_weights(work.recipe, spec.labels, list(spec.weights), table)
    return training.store(work, work.recipe, packed, row_count=0, counts={})
