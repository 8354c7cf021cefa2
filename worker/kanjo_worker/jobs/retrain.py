"""Add a model's feedback to its dataset, train like the live version, compare, and promote if better."""

from typing import Any

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.jobs.compare import Compare, Comparison
from kanjo_contracts.jobs.retrain import FeedbackUse, Retrain, Retraining
from kanjo_contracts.records import Dataset, Model
from kanjo_schema.store.data import datasets
from kanjo_schema.store.output import lineage
from kanjo_schema.store.queue import jobs
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.store.registry import retrainings
from kanjo_service.learning import check_labels
from kanjo_worker.jobs import compare, cross_validate, predict, train
from kanjo_worker.retraining.gathering import gather
from kanjo_worker.retraining.inputs import Inputs, draft_holdout, draft_lessons, training
from kanjo_worker.retraining.outcome import Outcome
from kanjo_worker.running.steps import AtCommit, Plan, Step, step
from kanjo_worker.running.subtask import Subtask
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, prepare


@step("retrain.start")
def start(work: Work[Retrain]) -> Retraining | Plan:
    live, holdout_id = inputs.model_record(work), lineage.holdout_of(work.database, work.claim.job_id)
    if work.spec.if_better and not holdout_id:
        raise NotFoundError(
            f'The dataset "{work.spec.if_better}" has been deleted. Retrain again, comparing on another.'
        )
    holdout = datasets.get(work.database, holdout_id) if holdout_id else None
    with work.database.read() as connection:
        last = retrainings.last(connection, live.name, work.dataset)
        count, until = retrainings.feedback_extent(connection, live.name)
    tried = last if last and _was_tried(work, live, holdout, last) else None
    if tried and (count, until) == (tried.feedback.row_count, tried.feedback.until):
        use = FeedbackUse(row_count=count, until=until)
        return _without_training(
            work, holdout, use, f"No feedback is new since the last retraining. {tried.reason}"
        )

    merge, held_out, use = gather(work, live, holdout, last.feedback if last else None)
    if not merge.effective and live.dataset_id == work.dataset.id:
        return _without_training(
            work, holdout, use, f"The feedback adds nothing to {work.dataset}, which {live} has learnt."
        )
    if not merge.effective and tried and len(held_out) <= _rows_compared(tried):
        return _without_training(
            work, holdout, use, f"The new feedback adds nothing to {work.dataset}. {tried.reason}"
        )

    given = Inputs(
        lessons_id=draft_lessons(work, merge) if merge.effective else None,
        holdout_id=draft_holdout(work, live, held_out) if held_out else holdout_id,
        use=use.model_dump(mode="json"),
    )
    return _plan(work, given)


def _was_tried(work: Work[Retrain], live: Model, holdout: Dataset | None, last: Retraining) -> bool:
    """Whether the last retraining had these inputs. Its winner may since have been rolled back."""
    assert last.model
    was_held_back = not last.promoted and last.comparison is not None and last.comparison.verdict == "better"
    return (
        (last.dataset, last.if_better) == (str(work.dataset), holdout and str(holdout))
        and str(live) in (last.against, last.model.reference)
        and not last.unlearnt_version
        and not (was_held_back and work.spec.promote)
    )


def _rows_compared(last: Retraining) -> int:
    return last.comparison.row_count if last.comparison else 0


def _without_training(
    work: Work[Retrain], holdout: Dataset | None, use: FeedbackUse, reason: str
) -> Retraining:
    live, alias = inputs.model_record(work), work.spec.alias
    version = live.version if alias in live.aliases else None
    return Retraining(
        name=live.name,
        alias=alias,
        version=version,
        previous_version=version,
        promoted=False,
        comparison=None,
        reason=reason,
        model=None,
        against=str(live),
        dataset=str(work.dataset),
        if_better=holdout and str(holdout),
        feedback=use,
    )


def _plan(work: Work[Retrain], given: Inputs) -> Plan:
    learning = training(work, given)
    dataset = learning.dataset
    counts = dict.fromkeys(learning.recipe.named_labels, 0) | dataset.label_counts
    check_labels(str(dataset), counts, learns=True, multi_label=dataset.multi_label)
    work.at_commit(
        lambda connection: jobs.set_recipe(connection, work.claim.job_id, learning.claim.recipe or {})
    )
    # Both versions have one tokenizer or encoder, so what is prepared for the live one serves the new one.
    preparing = [
        Step(prepare_shard, {"dataset_id": dataset_id, **each.arguments})
        for dataset_id in filter(None, [work.dataset.id, given["lessons_id"], given["holdout_id"]])
        for each in prepare.for_model(_on(work, dataset_id))
    ]
    folds = cross_validate.fold_steps(learning) if learning.spec.aim else []
    scoring = [Step(score_fold, {"given": given, **each.arguments}) for each in folds]
    return Plan(preparing, scoring, Step(finish, {"given": given}))


def _on(work: Work[Retrain], dataset_id: int) -> Subtask:
    return Subtask(work, work.spec, datasets.get(work.database, dataset_id))


@step("retrain.prepare_shard")
def prepare_shard(work: Work[Retrain], dataset_id: int, **shard: Any) -> Output:
    return prepare.run_shard(_on(work, dataset_id), **shard)


@step("retrain.score_fold")
def score_fold(work: Work[Retrain], given: Inputs, fold: int) -> Output:
    return cross_validate.run_fold(training(work, given), fold)


@step("retrain.finish")
def finish(work: Work[Retrain], given: Inputs) -> AtCommit[Retraining]:
    live, learning = inputs.model_record(work), training(work, given)
    learning.earlier[cross_validate.run_fold] = work.outputs(score_fold)
    publish_model = train.run(learning)
    holdout_id, candidate = given["holdout_id"], inputs.model_record(work, learning.drafted_model_id)
    comparison = (
        _compare(work, candidate, live, datasets.get(work.database, holdout_id)) if holdout_id else None
    )
    return Outcome(work, given, live, publish_model, comparison)


def _compare(work: Work[Retrain], candidate: Model, live: Model, holdout: Dataset) -> Comparison:
    spec = Compare(model=live.name, against=str(live), dataset=holdout.name, thresholds=work.spec.thresholds)
    # The draft has no version yet, and must not be cached as the model that it becomes.
    ours = {"model_id": candidate.id, "model_uid": f"draft {candidate.uid}"}
    comparing = Subtask(work, spec, holdout, **ours, rival_id=live.id, rival_uid=live.uid)
    shards = predict.shard_steps(comparing, compare.run_shard)
    comparing.earlier[compare.run_shard] = [compare.run_shard(comparing, **each.arguments) for each in shards]
    return compare.summarise(comparing)
