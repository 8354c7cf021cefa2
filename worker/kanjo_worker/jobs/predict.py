"""Label a list of texts, or a stored dataset in shards."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np

from kanjo_contracts.jobs.predict import Predict, PredictionCounts
from kanjo_contracts.queues import Queue
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Result
from kanjo_engine import gpus
from kanjo_engine.decisions import Decisions
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.tokenizers import only_scans
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.tables.served import job_texts
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, outputs, prepare

# A shard is a fraction of a second's work. Storing a row costs about as much as reading this much text.
_SHARD_CHARACTERS = 3_000_000
_EXPLAINED_SHARD_CHARACTERS = 1_000_000
_SLOW_SHARD_CHARACTERS = 200_000
_ROW_COST = 200
_TEXTS_WORTH_JOINING = 16

_Piece = tuple[range, Corpus, Decisions]


@step("predict.start")
def start(work: Work[Predict]) -> PredictionCounts | Plan:
    if (texts := work.spec.texts) is not None:
        if not work.spec.quick:
            work.add(job_texts, ("position", "text"), enumerate(work.spec.plain_texts))
        # Scores take memory for each text and label, and a job of many texts gains little from a batch.
        if len(texts) > _TEXTS_WORTH_JOINING:
            return _store(work, _decide(work, Corpus(work.spec.plain_texts)), 0, work.spec.ids)
        return _store(work, [work.together(_batching_key, _decide_together)], 0, work.spec.ids)
    shards = shard_steps(work, run_shard)
    return Plan(prepare.for_model(work), shards, Step(summarise, {}, effort=0.1) if len(shards) > 1 else ())


def shard_steps(work: Work[Any], function: Callable[..., Output | Result]) -> list[Step]:
    shards = inputs.shards(work.dataset, _shard_characters(work), _ROW_COST)
    return [Step(function, {"start": rows.start, "stop": rows.stop}) for rows in shards]


def _shard_characters(work: Work[Any]) -> int:
    if Queue(work.claim.queue).encoder:
        return gpus.shard_characters(_SLOW_SHARD_CHARACTERS)
    if not getattr(work.spec, "explain", False):
        return _SHARD_CHARACTERS
    tokenizer = Recipe.model_validate(inputs.model_record(work).recipe).tokenizer
    return _EXPLAINED_SHARD_CHARACTERS if only_scans(tokenizer) else _SLOW_SHARD_CHARACTERS


@step("predict.run_shard")
def run_shard(work: Work[Predict], start: int, stop: int) -> PredictionCounts:
    corpus, (ids,) = inputs.documents(
        work, inputs.stored_model(work).predictor.recipe, range(start, stop), "external_id"
    )
    return _store(work, _decide(work, corpus), start, ids)


@step("predict.summarise")
def summarise(work: Work[Predict]) -> PredictionCounts:
    shards = work.outputs(run_shard)
    return PredictionCounts(
        row_count=sum(shard["row_count"] for shard in shards),
        abstained=sum(shard["abstained"] for shard in shards),
        label_counts=outputs.summed(shards, "label_counts"),
        counts=outputs.summed(shards, "counts"),
        multi_label=inputs.model_record(work).multi_label,
    )


def _decide(work: Work[Predict], corpus: Corpus) -> Iterator[_Piece]:
    return inputs.stored_model(work).predictor.decide_in_pieces(corpus, work.spec.min_probability)


def _batching_key(work: Work[Predict]) -> Hashable:
    spec = work.claim.spec
    return work.claim.model_id, spec.get("min_probability"), len(spec["texts"]) > _TEXTS_WORTH_JOINING


def _decide_together(works: Sequence[Work[Predict]]) -> list[_Piece]:
    """Score the texts of several jobs at once, which takes hardly longer than those of one."""
    predictor, texts = inputs.stored_model(works[0]).predictor, [work.spec.plain_texts for work in works]
    corpus = Corpus(list(chain.from_iterable(texts)))
    decisions = predictor.decide(corpus, works[0].spec.min_probability)
    if len(works) == 1:
        return [(range(len(corpus)), corpus, decisions)]
    ends = pairwise(accumulate(map(len, texts), initial=0))
    return [
        (range(len(own)), Corpus(own), decisions.take(np.arange(*rows)))
        for own, rows in zip(texts, ends, strict=True)
    ]


def _store(
    work: Work[Predict], pieces: Iterable[_Piece], start: int, ids: Sequence[str | None]
) -> PredictionCounts:
    abstained, given, counts = 0, Counter[str](), Counter[str]()
    for rows, corpus, decisions in pieces:
        positions = list(range(start + rows.start, start + rows.stop))
        columns: dict[str, Sequence[Any]] = {
            "position": positions,
            "external_id": ids[rows.start : rows.stop],
        }
        if work.spec.explain:
            explanations = inputs.stored_model(work).predictor.explanations(corpus, decisions)
            columns["explanation"] = outputs.explanation_column(explanations, len(corpus))
        outputs.add_predictions(work, decisions, every_label=work.spec.all_probabilities, **columns)
        abstained += int(decisions.abstained.sum())
        given.update(decisions.label_counts)
        counts.update(decisions.scores.counts)
    return PredictionCounts(
        row_count=len(ids),
        abstained=abstained,
        label_counts=given,
        counts=counts,
        multi_label=inputs.stored_model(work).record.multi_label,
    )
