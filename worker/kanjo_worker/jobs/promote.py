"""Point an alias at a model: at once, or only if a comparison shows it to be better."""

from sqlalchemy import Connection

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.promote import Promote, Promotion, conclusion
from kanjo_contracts.names import LIVE
from kanjo_contracts.records import Model
from kanjo_schema.store.registry import aliases, models, verdicts
from kanjo_schema.store.registry.aliases import Alias
from kanjo_service import targets
from kanjo_worker.jobs import compare
from kanjo_worker.running.steps import AtCommit, Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs


@step("promote.start")
def start(work: Work[Promote]) -> AtCommit[Promotion] | Plan:
    if work.spec.if_better is None or work.claim.rival_id in (None, work.claim.model_id):
        return _settle(work, comparison=None)
    _check_target(work.spec, inputs.model_record(work), inputs.model_record(work, work.claim.rival_id))
    return Plan(*compare.stages(work), Step(judge, {}, effort=0.1))


@step("promote.judge")
def judge(work: Work[Promote]) -> AtCommit[Promotion]:
    comparison = compare.summarise(work)
    if comparison.unseen is None:
        raise InputError(
            f"{comparison.model} or {comparison.against} was trained on every labelled row of "
            f"{work.dataset}, so it holds no evidence. Give a dataset that neither has seen."
        )
    return _settle(work, comparison)


def _settle(work: Work[Promote], comparison: Comparison | None) -> AtCommit[Promotion]:
    spec, job_id = work.spec, work.claim.job_id
    candidate, incumbent = inputs.model_record(work), inputs.model_record(work, work.claim.rival_id)
    promoted = comparison is None or comparison.verdict == "better"

    def move(connection: Connection) -> Promotion:
        alias = Alias(connection, candidate.name, spec.alias)
        before = alias.version
        if spec.if_better and promoted and before != candidate.version:
            alias.check_unmoved(incumbent.version, job_id)
        if comparison and before is None and spec.alias == LIVE and incumbent.version < candidate.version:
            # Without a live alias the bare name means the newest version, which would serve the candidate
            # although it lost. If it won, this gives a rollback somewhere to go.
            alias.move(incumbent.version, "pin", job_id)
        if promoted:
            replaced = aliases.incumbent(connection, candidate, spec.alias)
            # A new alias replaces nothing, except `live`, which decides what the bare name means.
            if replaced and (before or spec.alias == LIVE):
                _check_target(spec, candidate, models.with_id(connection, replaced.id))
            alias.move(candidate.version, "promote", job_id)
        promotion = Promotion(
            name=candidate.name,
            alias=spec.alias,
            version=alias.version,
            previous_version=before,
            promoted=promoted,
            comparison=comparison,
        )
        if comparison:
            rivals = {"version": candidate.version, "against_version": incumbent.version}
            verdicts.add(connection, job_id, promotion, conclusion(comparison), **rivals)
        return promotion

    return move


def _check_target(spec: Promote, candidate: Model, serving: Model) -> None:
    if not spec.drop_target:
        targets.check_kept(candidate, serving)
