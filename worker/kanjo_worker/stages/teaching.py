"""Training with a teacher, which first answers for every row, in shards."""

from dataclasses import replace

import numpy as np

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.train import Train, TrainedModel
from kanjo_contracts.label_sets import recast
from kanjo_contracts.labels import spelt_as
from kanjo_engine.labelling.teaching import Teacher, lessons, measure
from kanjo_engine.predictor import Predictor
from kanjo_schema.store.queue.parts import Output
from kanjo_worker.running.steps import AtCommit, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, training


@step("train.ask_teacher")
def ask(work: Work[Train], start: int, stop: int) -> Output:
    """The teacher's answers for some rows. Its thresholds are off, since its least sure rows teach most."""
    stored = inputs.stored_model(work)
    predictor = stored.predictor.with_thresholds({})
    corpus, (cells,) = inputs.documents(work, predictor.recipe, range(start, stop), "label")
    labelled = np.flatnonzero([cell is not None and stored.has_fingerprints for cell in cells])
    unseen = (
        labelled[~stored.has_seen([corpus.texts[row] for row in labelled.tolist()])]
        if len(labelled)
        else labelled
    )
    answers = [
        None if abstained else cell
        for *_, piece in predictor.decide_in_pieces(corpus)
        for cell, abstained in zip(piece.cells, piece.abstained.tolist(), strict=True)
    ]
    return {"answers": answers, "unseen": (start + unseen).tolist()}


@step("train.learn_from_teacher")
def learn(work: Work[Train]) -> AtCommit[TrainedModel]:
    record, shards, seed = inputs.model_record(work), work.outputs(ask), work.spec.seed
    pool, spelling = inputs.pool(work, work.recipe), spelt_as(record.labels, work.dataset.label_counts)
    cells = recast(pool.cells, spelling, pool.multi_label, as_sets=record.multi_label)
    pool = replace(pool, cells=cells, multi_label=record.multi_label)
    teacher = Teacher(
        str(record),
        [answer for shard in shards for answer in shard["answers"]],
        np.array([row for shard in shards for row in shard["unseen"]], np.intp),
    )
    rows, taught = lessons(pool, teacher)
    labels = pool.labels(rows, taught)
    if not (labels.names and labels.varies):
        raise InputError(
            f"{record} gives the rows of {work.dataset} too few labels to learn from. "
            "Use rows like those that it was trained on."
        )
    distillation = measure(work.recipe, pool, teacher, seed)
    predictor = Predictor.fit(work.recipe, pool.corpus.take(rows), labels, seed)
    return training.store_learnt(
        work, predictor, pool.signing(rows), len(pool.labelled), distillation=distillation, calibrated=False
    )
