"""Score a stored model on a labelled dataset, in shards."""

import numpy as np

from kanjo_contracts.jobs.evaluate import Evaluate, Evaluation
from kanjo_contracts.label_sets import recast
from kanjo_contracts.labels import spelt_as
from kanjo_engine.task import task_for
from kanjo_schema.store.queue.parts import Output
from kanjo_worker.jobs import predict
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, outputs, prepare


@step("evaluate.start")
def start(work: Work[Evaluate]) -> Plan:
    return Plan(
        prepare.for_model(work), predict.shard_steps(work, run_shard), Step(summarise, {}, effort=0.1)
    )


@step("evaluate.score_shard")
def run_shard(work: Work[Evaluate], start: int, stop: int) -> Output:
    """Predict every row, and tally those that have a label."""
    stored = inputs.stored_model(work)
    predictor = stored.predictor
    corpus, (ids, given) = inputs.documents(
        work, predictor.recipe, range(start, stop), "external_id", "label"
    )
    spelling = spelt_as(predictor.labels, work.dataset.label_counts)
    as_sets = stored.record.multi_label
    actual = recast(given, spelling, work.dataset.multi_label, as_sets=as_sets)
    scored = outputs.Scored(
        work, task_for(sorted({*predictor.labels, *spelling.values()}), as_sets), len(corpus)
    )
    for rows, _, decisions in predictor.decide_in_pieces(corpus, work.spec.min_probability):
        cells, positions = actual[rows.start : rows.stop], list(range(start + rows.start, start + rows.stop))
        columns = {"position": positions, "external_id": ids[rows.start : rows.stop], "actual": cells}
        outputs.add_predictions(work, decisions, every_label=work.spec.all_probabilities, **columns)
        labelled = decisions.take(np.flatnonzero([cell is not None for cell in cells]))
        scored.add(labelled.scores, labelled.given, list(filter(None, cells)))
        scored.counts.update(decisions.scores.counts)
    seen = stored.has_seen(list(corpus.texts)) & [cell is not None for cell in actual]
    return {
        "tally": outputs.for_pooling(work, scored.tally),
        "seen_rows": int(seen.sum()) if stored.has_fingerprints else None,
        "counts": dict(scored.counts),
    }


@step("evaluate.summarise")
def summarise(work: Work[Evaluate]) -> Evaluation:
    shards = work.outputs(run_shard)
    tally, seen = outputs.pooled(shards), [shard["seen_rows"] for shard in shards]
    outputs.add_metrics(work, tally)
    return Evaluation(
        **dict(outputs.add_summary(work, tally, outputs.summed(shards, "counts"))),
        predicted_rows=work.dataset.row_count,
        seen_rows=None if None in seen else sum(seen),
        unknown_labels=sorted({*tally.labels} - {*inputs.model_record(work).labels}),
    )
