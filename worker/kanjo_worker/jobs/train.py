"""Train a model, and store it as the next version of its name."""

from kanjo_contracts.jobs.train import Train, TrainedModel
from kanjo_worker.jobs import cross_validate, predict
from kanjo_worker.running.steps import AtCommit, Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import prepare, target, teaching, training


@step("train.start")
def start(work: Work[Train]) -> Plan:
    if work.spec.teacher:
        asking = predict.shard_steps(work, teaching.ask)
        return Plan(prepare.for_model(work), asking, prepare.for_training(work), Step(teaching.learn, {}))
    folds = cross_validate.fold_steps(work) if work.spec.aim else []
    return Plan(prepare.for_training(work), folds, Step(run, {}))


@step("train.run")
def run(work: Work[Train]) -> AtCommit[TrainedModel]:
    aim = work.spec.aim
    if aim is None:
        return training.fit_and_store(work, work.recipe)
    scores = cross_validate.summarise(work)
    thresholds, met = target.choose(work, aim, scores)
    publish = training.fit_and_store(work, work.recipe, thresholds, aim)
    return lambda connection: publish(connection).model_copy(
        update={"target": met, "cross_validation": scores}
    )
