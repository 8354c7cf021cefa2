"""End a retraining in one transaction: the dataset's next version, the model, the alias and the verdict."""

from dataclasses import dataclass

from sqlalchemy import Connection

from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.promote import conclusion
from kanjo_contracts.jobs.retrain import FeedbackUse, Retrain, Retraining
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.names import LIVE
from kanjo_contracts.records import Dataset, Model
from kanjo_schema.store import drafts, references
from kanjo_schema.store.data import datasets, series, taught
from kanjo_schema.store.data.series import Change
from kanjo_schema.store.drafts import Draft, drafting
from kanjo_schema.store.registry import retrainings, verdicts
from kanjo_schema.store.registry.aliases import Alias
from kanjo_worker.retraining import inputs
from kanjo_worker.retraining.inputs import Inputs
from kanjo_worker.running.steps import AtCommit
from kanjo_worker.running.work import Work

# While its interval leaves room for a gain of more than this, a comparison has not settled the matter.
_SMALL_GAIN = 0.01


@dataclass(slots=True)
class Outcome:
    """Call it in the job's last transaction."""

    work: Work[Retrain]
    given: Inputs
    live: Model
    publish_model: AtCommit[TrainedModel]
    comparison: Comparison | None
    _next_version: Draft | None = None

    def __post_init__(self) -> None:
        work, lessons_id = self.work, self.given["lessons_id"]
        if not lessons_id:
            return

        def plan(connection: Connection, newest: Dataset | None) -> Change:
            return inputs.merged(work, connection, lessons_id, newest or work.dataset).change

        with drafting(work.database, "dataset", work.dataset.name, job_id=work.claim.job_id) as draft:
            series.follow_newest(draft, plan)
        self._next_version = draft

    def __call__(self, connection: Connection) -> Retraining:
        live, spec, job_id = self.live, self.work.spec, self.work.claim.job_id
        dataset, unlearnt = self._publish_feedback(connection)
        holdout = self._publish_holdout(connection)
        serving = Alias(connection, live.name, LIVE)
        if serving.version is None:
            # Without a live alias the bare name means the newest version, which the new one is about to be.
            serving.move(references.find_model(connection, live.name).version, "pin", job_id)
        model = self.publish_model(connection)
        learnt = self.work.dataset if unlearnt else dataset
        ids = {"model_id": model.model_id, "dataset_id": learnt.id}
        retrainings.link_results(connection, job_id, **ids, holdout_id=self.given["holdout_id"])

        named = {"model": model.reference, "dataset": str(holdout)}
        comparison = self.comparison and self.comparison.model_copy(update=named)
        alias = Alias(connection, live.name, spec.alias)
        before, is_better = alias.version, bool(comparison and comparison.verdict == "better")
        obstacle = self._obstacle(alias) if is_better else None
        if is_better and not obstacle:
            alias.move(model.version, "promote", job_id)
        result = Retraining(
            name=live.name,
            alias=spec.alias,
            version=alias.version,
            previous_version=before,
            promoted=alias.version == model.version,
            comparison=comparison,
            reason=" ".join(filter(None, [self._evidence(comparison), obstacle])),
            model=model,
            against=str(live),
            dataset=str(dataset),
            if_better=spec.if_better and str(holdout),
            feedback=FeedbackUse(**self.given["use"]),
            unlearnt_version=unlearnt and str(unlearnt),
        )
        verdicts.add(
            connection, job_id, result, result.reason, version=model.version, against_version=live.version
        )
        return result

    def _publish_feedback(self, connection: Connection) -> tuple[Dataset, Dataset | None]:
        """The version that holds the feedback, and the one that someone else stored meanwhile, if any."""
        learnt, draft, lessons_id = self.work.dataset, self._next_version, self.given["lessons_id"]
        if not (draft and lessons_id):
            return learnt, None
        drafts.lock_name(connection, "dataset", learnt.name)
        newest = datasets.newest(connection, learnt.name) or learnt
        unlearnt = newest if newest.uid != learnt.uid else None
        merge = inputs.merged(self.work, connection, lessons_id, newest)
        if not merge.effective:
            return newest, unlearnt
        draft.publish(connection)
        taught.note(connection, newest, self.live.name, merge.taught)
        return datasets.with_id(connection, draft.id), unlearnt

    def _publish_holdout(self, connection: Connection) -> Dataset | None:
        if (holdout_id := self.given["holdout_id"]) is None:
            return None
        if not (holdout := datasets.with_id(connection, holdout_id)).version:
            Draft(self.work.database, "dataset", holdout.id, holdout.uid, holdout.name).publish(connection)
        return datasets.with_id(connection, holdout_id)

    def _obstacle(self, alias: Alias) -> str | None:
        """Why a version that is better is not promoted."""
        if alias.version != self.live.version:
            fate = f"moved to version {alias.version}" if alias.version else "was deleted"
            return f"But {alias} {fate} meanwhile, so this job did not move it."
        return None if self.work.spec.promote else "The job was told not to promote it."

    def _evidence(self, comparison: Comparison | None) -> str:
        if comparison is None:
            return (
                "There is too little evidence: no audited row is left to compare on, and volunteered "
                f"feedback is mostly the mistakes of {self.live}. "
                "Answer an audit in full, or name a dataset with if_better."
            )
        judged = comparison.unseen
        if comparison.verdict == "unclear" and judged and (judged.high or 0) > _SMALL_GAIN:
            cure = "Compare on a larger dataset" if self.work.spec.if_better else "Audit more rows"
            return f"{conclusion(comparison)} That is too little evidence. {cure}."
        return conclusion(comparison)
