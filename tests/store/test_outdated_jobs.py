"""What was submitted or planned before a spec or a step changed."""

import kanjo
from kanjo_contracts.jobs.cross_validate import CrossValidate
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import parts
from kanjo_schema.store.queue.parts import NewPart
from kanjo_schema.tables.results import fold_metrics
from kanjo_service import submitting

ROWS = [{"text": f"{label} {n}", "label": label} for n in range(6) for label in ("good", "bad")]


def submit(k, spec):
    """Queue a job, and start no worker."""
    return submitting.submit(k.service.database, spec, lambda events: None)


def test_a_key_still_names_its_job_once_the_kind_has_gained_a_field(migrated_url):
    class Later(CrossValidate):
        repeats: int = 1

    with kanjo.connect(migrated_url) as k:
        k.add_dataset("d", ROWS)
        job_id = submit(k, CrossValidate(dataset="d", idempotency_key="key"))
        assert submit(k, Later(dataset="d", idempotency_key="key")) == job_id
        assert submit(k, Later(dataset="d", idempotency_key="key", folds=5)) == job_id


def test_a_job_planned_with_a_step_that_is_gone_starts_over_without_the_rows_it_wrote(migrated_url):
    with kanjo.connect(migrated_url, workers=1) as k:
        k.add_dataset("d", ROWS)
        database, job_id = k.service.database, submit(k, CrossValidate(dataset="d", folds=2))
        plan = [NewPart(1, "gone", {}, 0.2) for _ in range(3)] + [
            NewPart(2, "cross_validate.summarise", {}, 0.4)
        ]
        parts.finish(database, parts.claim(database, [job_id], 0, "earlier"), lambda *_: [{}], plan)
        (claim,) = parts.claim(database, [job_id], 3, "earlier")

        def conclude(connection, _):
            results.add(connection, fold_metrics, ("fold", "row_count"), [(claim, [(7, 1)])])
            return [{"of": "another shape"}]

        parts.finish(database, [claim], conclude, [])

        assert k.job(job_id).result(120) == k.cross_validate("d", folds=2).result(120)
        folds = k.sql(f"SELECT fold FROM fold_metrics WHERE job_id = {job_id} ORDER BY fold")
        assert [row["fold"] for row in folds] == [0, 1]
        assert k.service.job(job_id).attempts == 1
