"""Score two models on the same rows, in shards, and test the difference."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.jobs.compare import Compare, Comparison, Paired
from kanjo_contracts.jobs.promote import Promote
from kanjo_contracts.label_sets import labels_in, recast
from kanjo_contracts.labels import spelt_as
from kanjo_engine.evaluation import fingerprints
from kanjo_engine.evaluation.paired import by_micro_f1, paired, verdict
from kanjo_schema.store.data import datasets
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.tables import results
from kanjo_worker.jobs import predict
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, prepare
from kanjo_worker.stages.inputs import StoredModel

_ROW = "position", "external_id", "actual", "seen"
_CHANGE = *_ROW, "label", "probability", "rival_label", "rival_probability"


@step("compare.start")
def start(work: Work[Compare]) -> Plan:
    return Plan(*stages(work), Step(summarise, {}, effort=0.1))


def stages(work: Work[Any]) -> list[list[Step]]:
    # The rival's preparation is a stage of its own, and so finds done whatever the two have in common.
    preparing = [prepare.for_model(work), prepare.for_model(work, work.claim.rival_id)]
    return [*preparing, predict.shard_steps(work, run_shard)]


@step("compare.score_shard")
def run_shard(work: Work[Compare | Promote], start: int, stop: int) -> Output:
    """Store the rows on which the models differ, and note which of the labelled ones each got right."""
    rows = range(start, stop)
    ours, theirs = inputs.stored_model(work), inputs.stored_model(work, work.claim.rival_id)
    texts, ids, given = datasets.read_columns(
        work.database, work.dataset, rows, "text", "external_id", "label"
    )
    known = [*theirs.predictor.labels, *ours.predictor.labels]
    spelling = spelt_as(ours.predictor.labels, [*known, *work.dataset.label_counts])
    as_sets = work.dataset.multi_label or ours.record.multi_label or theirs.record.multi_label
    actual = np.array(recast(given, spelling, work.dataset.multi_label, as_sets=as_sets), object)

    def answers(stored: StoredModel) -> tuple[NDArray[Any], ...]:
        """Each row's cell, its probability, and whether it was answered."""
        predictor = stored.predictor if work.spec.thresholds else stored.predictor.with_thresholds({})
        pieces = predictor.decide_in_pieces(inputs.as_prepared(work, predictor.recipe, rows, texts))
        cells, *others = zip(
            *((each.cells, each.probability, ~each.abstained) for *_, each in pieces), strict=True
        )
        own = recast(list(chain.from_iterable(cells)), spelling, stored.record.multi_label, as_sets=as_sets)
        return np.array(own, object), *map(np.concatenate, others)

    label, probability, answered = answers(ours)
    rival_label, rival_probability, rival_answered = answers(theirs)
    hashes = fingerprints.hashes_of(texts)
    seen = ours.has_seen(texts) | theirs.has_seen(texts)

    changed = label != rival_label
    without_fingerprints = [str(each.record) for each in (ours, theirs) if not each.has_fingerprints]
    seen_or_unknown = np.where(seen, 1, np.array(None if without_fingerprints else 0))
    columns = (np.array(rows), np.array(ids, object), actual, seen_or_unknown)
    changes = (*columns, label, probability, rival_label, rival_probability)
    work.add(results.changes, _CHANGE, zip(*(column[changed].tolist() for column in changes), strict=True))

    unknown = {spelling[each] for each in work.dataset.label_counts} - {spelling[each] for each in known}
    unknown_cells = {
        cell for cell in set(actual) if (own := labels_in(cell, as_sets)) and unknown.issuperset(own)
    }
    labelled, unanswerable = np.array([(cell is not None, cell in unknown_cells) for cell in actual]).T
    right, rival_right = label == actual, rival_label == actual
    scopes = {
        scope: {
            "row_count": int(chosen.sum()),
            "both_right": int((chosen & right & rival_right).sum()),
            "answered": int(answered[chosen].sum()),
            "rival_answered": int(rival_answered[chosen].sum()),
            "unknown_label_rows": int(unanswerable[chosen].sum()),
            "won": hashes[chosen & right & changed].tolist(),
            "lost": hashes[chosen & rival_right & changed].tolist(),
            "sets": _set_counts(hashes[chosen], actual[chosen], label[chosen], rival_label[chosen])
            if as_sets
            else None,
        }
        for scope, chosen in (("all", labelled), ("unseen", labelled & ~seen))
    }
    of_models = {"without_fingerprints": sorted({*without_fingerprints}), "unknown_labels": sorted(unknown)}
    return {**scopes, "changed": int(changed.sum()), "of_models": of_models}


def _set_counts(hashes: NDArray[np.uint64], *cells: NDArray[np.object_]) -> Output:
    """What `by_micro_f1` needs, from the true cells and each model's."""
    sets = {cell: frozenset(labels_in(cell)) for cell in set(chain.from_iterable(cells))}
    rows = zip(*(map(sets.__getitem__, column) for column in cells), strict=True)
    sizes = [
        (len(true), len(own), len(own & true), len(rival), len(rival & true)) for true, own, rival in rows
    ]
    counts = np.array(sizes, np.int64).reshape(-1, 5)
    more = counts[:, 1:3] - counts[:, 3:]
    differ = more.any(axis=1)
    changes = zip(hashes[differ].tolist(), *more[differ].T.tolist(), strict=True)
    return {"counts": counts.sum(axis=0).tolist(), "changes": list(changes)}


@step("compare.summarise")
def summarise(work: Work[Any]) -> Comparison:
    shards = work.outputs(run_shard)
    every, unseen = (_paired([shard[scope] for shard in shards]) for scope in ("all", "unseen"))
    assert every is not None
    if not (unseen and unseen.answerable):
        every, unseen = every.untested(), unseen and unseen.untested()
    overlap_known = not shards[0]["of_models"]["without_fingerprints"]
    for scope, pair in (("all", every), ("unseen", unseen)):
        if pair:
            work.add_records(results.comparisons, [dict(pair)], scope=scope, overlap_known=int(overlap_known))
    return Comparison(
        **dict(every),
        **shards[0]["of_models"],
        model=str(inputs.model_record(work)),
        against=str(inputs.model_record(work, work.claim.rival_id)),
        dataset=str(work.dataset),
        changed=sum(shard["changed"] for shard in shards),
        seen_rows=every.row_count - (unseen.row_count if unseen else 0) if overlap_known else None,
        unseen=unseen,
        verdict=verdict(unseen) if unseen else "unclear",
    )


def _paired(shards: Sequence[Output]) -> Paired | None:
    def total(key: str) -> int:
        return sum(shard[key] for shard in shards)

    if not (row_count := total("row_count")):
        return None
    won, lost = ([text for shard in shards for text in shard[key]] for key in ("won", "lost"))
    answering = {
        "coverage": total("answered") / row_count,
        "rival_coverage": total("rival_answered") / row_count,
        "unknown_label_rows": total("unknown_label_rows"),
    }
    pair = paired(row_count, total("both_right"), won, lost).model_copy(update=answering)
    if shards[0]["sets"] is None:
        return pair
    counts = np.sum([shard["sets"]["counts"] for shard in shards], axis=0).tolist()
    return by_micro_f1(pair, counts, (change for shard in shards for change in shard["sets"]["changes"]))
