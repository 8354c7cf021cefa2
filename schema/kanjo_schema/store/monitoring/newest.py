"""What monitoring last found of each model in production."""

from typing import Any

from sqlalchemy import func, select

from kanjo_schema.store.database import Database
from kanjo_schema.tables.models import models
from kanjo_schema.tables.monitoring import figures

_NEWEST_JOB = (
    select(func.max(figures.c.job_id))
    .where(figures.c.number == 0, figures.c.dataset.is_(None))
    .where(figures.c.name.in_(select(models.c.name).where(models.c.version.is_not(None))))
    .group_by(figures.c.name)
    .correlate(None)
)


def findings(database: Database, count: int) -> list[dict[str, Any]]:
    """The figures of all the served rows, for so many models: those that were monitored last."""
    query = select(figures).where(figures.c.job_id.in_(_NEWEST_JOB), figures.c.number == 0)
    return [row._asdict() for row in database.rows(query.order_by(figures.c.job_id.desc()).limit(count))]
