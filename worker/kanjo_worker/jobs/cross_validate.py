"""Score a recipe on folds, each predicted by a model that has learnt from the others alone."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.jobs.cross_validate import CrossValidate, CrossValidation
from kanjo_contracts.results import FoldMetrics
from kanjo_engine.evaluation import groups
from kanjo_schema.store.output import offers
from kanjo_schema.store.queue.parts import Output
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import outputs, prepare, splitting


@step("cross_validate.start")
def start(work: Work[CrossValidate]) -> Plan:
    return Plan(prepare.for_training(work), fold_steps(work), Step(summarise, {}, effort=0.1))


def fold_steps(work: Work[Any]) -> list[Step]:
    return [Step(run_fold, {"fold": fold}) for fold in range(work.spec.folds)]


@step("cross_validate.score_fold")
def run_fold(work: Work[CrossValidate], fold: int) -> Output:
    examples = splitting.examples(work, work.recipe)
    split = splitting.folds(work, examples, work.spec.folds).split(fold)
    scored = splitting.score(work, examples, split, work.recipe, stored_as=fold)
    tally = scored.tally
    return {
        "tally": outputs.for_pooling(work, tally),
        "metrics": outputs.metrics(tally),
        "counts": dict(scored.counts),
        "grouped_rows": groups.grouped_rows(examples.labels.groups),
        "picked_rows": _picked_rows(work, examples.positions) if fold == 0 else None,
    }


def _picked_rows(work: Work[Any], positions: NDArray[np.intp]) -> int:
    reasons = offers.reasons(work.database, work.dataset.id)
    return int(np.isin([at for at, reason in reasons.items() if reason == "uncertain"], positions).sum())


@step("cross_validate.summarise")
def summarise(work: Work[Any]) -> CrossValidation:
    folds = work.outputs(run_fold)
    counts = work.dataset.label_counts
    return CrossValidation(
        **dict(outputs.add_summary(work, outputs.pooled(folds), outputs.summed(folds, "counts"))),
        folds=[FoldMetrics(fold=fold, **output["metrics"]) for fold, output in enumerate(folds)],
        rare_labels=sorted(label for label, count in counts.items() if count < len(folds)),
        grouped_rows=folds[0]["grouped_rows"],
        picked_rows=folds[0]["picked_rows"],
    )
