"""Why versions were promoted or refused. A verdict is kept when its job, models and dataset are deleted."""

from sqlalchemy import Connection, insert, select

from kanjo_contracts.jobs.promote import Promotion
from kanjo_contracts.records import Verdict
from kanjo_schema.clock import now
from kanjo_schema.store.database import Database
from kanjo_schema.store.views import view_of
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import verdicts

_VIEW = view_of("verdicts", Verdict, verdicts)
_FIGURES = {"row_count", "difference", "low", "high", "p_value"}


def add(
    connection: Connection, job_id: int, result: Promotion, reason: str, *, version: int, against_version: int
) -> None:
    row = result.model_dump(include={"name", "alias", "promoted"})
    if comparison := result.comparison:
        row |= comparison.model_dump(include={"verdict", "dataset"})
        row |= comparison.unseen.model_dump(include=_FIGURES) if comparison.unseen else {}
    row |= {"version": version, "against_version": against_version, "reason": reason}
    kind = select(jobs.c.kind).filter_by(id=job_id).scalar_subquery()
    whole = result.model_dump(mode="json")
    connection.execute(
        insert(verdicts).values(**row, kind=kind, result=whole, job_id=job_id, decided_at=now())
    )


def history(database: Database, name: str | None = None) -> list[Verdict]:
    """The verdicts on one model's versions, or on every model's, oldest first."""
    query = select(_VIEW).order_by(_VIEW.c.id)
    return [Verdict(*row) for row in database.rows(query.filter_by(name=name) if name else query)]
