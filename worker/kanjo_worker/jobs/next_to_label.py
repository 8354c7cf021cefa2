"""Pick the rows to label next, and measure the labels so far on the rows that were drawn at random."""

from kanjo_contracts.jobs.next_to_label import NextToLabel, RowsToLabel, RowToLabel
from kanjo_contracts.label_sets import as_given
from kanjo_engine.labelling.rounds import Round
from kanjo_schema.store.output import offers
from kanjo_schema.tables import results
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, prepare


@step("next_to_label.start")
def start(work: Work[NextToLabel]) -> Plan:
    return Plan(prepare.for_training(work), Step(pick, {}))


@step("next_to_label.pick")
def pick(work: Work[NextToLabel]) -> RowsToLabel:
    spec, recipe, dataset, named = work.spec, work.recipe, work.dataset, work.spec.labels or {}
    pool, names = inputs.pool(work, recipe), prepare.names(work, recipe, named)
    now = Round(recipe, pool, names, offers.reasons(work.database, dataset.id), spec.seed)
    picks = now.pick(spec.n, spec.skip)
    work.add(
        results.offers,
        ("rank", "position", "reason", "external_id", "suggested"),
        ((rank, p.position, p.reason, pool.ids[p.position], p.cell) for rank, p in enumerate(picks, 1)),
    )
    rows = [
        RowToLabel(
            id=str(position) if pool.ids[position] is None else pool.ids[position],
            position=position,
            text=pool.corpus.texts[position],
            suggested=as_given(cell, dataset.multi_label),
            likeliest=likeliest,
            reason=reason,
        )
        for position, reason, cell, likeliest in picks
    ]
    return RowsToLabel(
        dataset=str(dataset),
        recipe=recipe.model.kind,
        labels=list(dict.fromkeys([*named, *names.labels])),
        multi_label=dataset.multi_label,
        labelled_rows=dataset.labelled_rows,
        rows=rows,
        progress=now.progress(),
    )
