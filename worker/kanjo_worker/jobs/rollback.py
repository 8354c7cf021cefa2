"""Move an alias back to the version that it pointed at before."""

from sqlalchemy import Connection

from kanjo_schema.names import LIVE, Reference
from kanjo_schema.specs import Rollback
from kanjo_schema.store.aliases import Alias
from kanjo_schema.store.parts import Output
from kanjo_worker.jobs import inputs
from kanjo_worker.work import Work


def start(work: Work[Rollback]) -> Output:
    unwanted, name = inputs.model_record(work), Reference.parse(work.spec.model).alias or LIVE

    def move(connection: Connection) -> Output:
        alias = Alias(connection, unwanted.name, name)
        # Two people who roll back the same bad model at once mean one step between them.
        alias.check_unmoved(unwanted.version, work.claim.job_id)
        alias.move(alias.earlier_version(), "rollback", work.claim.job_id)
        return {"version": alias.version}

    work.at_commit(move)
    return {"name": unwanted.name, "alias": name, "previous_version": unwanted.version}
