"""Keep what monitor jobs found, for longer than the jobs themselves."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, exists, insert, select

from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.monitoring import Figures, Finding
from kanjo_schema.clock import now
from kanjo_schema.store.database import Database
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.monitoring import figures

WHOLE = "all"
"""The scope of figures that are not those of one day, week, month or value."""


def rows_of(job_id: int, result: Monitoring, scoped: Iterable[tuple[str, Figures]]) -> list[dict[str, Any]]:
    """The first is of all the rows and all the versions."""
    shared = {"job_id": job_id, **{name: result[name] for name in ("name", "since", "until", "dataset")}}
    return [
        {**shared, "number": number, "scope": scope, **_columns(each, result.min_accuracy)}
        for number, (scope, each) in enumerate([(WHOLE, result), *scoped])
    ]


def _columns(found: Figures, min_accuracy: float | None) -> dict[str, Any]:
    tests = filter(None, (found.drift, found.recent_drift))
    drift = max(tests, key=lambda each: each.drifted, default=None)
    counts = "row_count", "audited_rows", "audit_answers", "covered_rows"
    return {
        **{name: found[name] for name in ("version", "answered", "unfamiliar", "drifted", *counts)},
        **{name: found.accuracy[name] for name in ("low", "high", "basis")},
        "value": found.group,
        "accuracy": found.accuracy.estimate,
        "drift": drift and drift.size,
        "drift_method": drift and drift.method,
        "new_words": drift.new_words if drift else [],
        "old_words": drift.old_words if drift else [],
        "alarm": found.raises_alarm(min_accuracy),
        "shares": {label: [s.given, s.estimate, s.low, s.high, s.basis] for label, s in found.shares.items()},
    }


def add(connection: Connection, rows: list[dict[str, Any]]) -> None:
    connection.execute(insert(figures).values(created_at=now()), rows)


def history(database: Database, name: str, count: int) -> list[Finding]:
    """What a model's newest monitor jobs found of all their rows, the newest first."""
    stored = figures.c[tuple(field for field in Finding.model_fields if field in figures.c)]
    has_job = exists().where(jobs.c.id == figures.c.job_id).label("has_job")
    query = select(*stored, has_job).where(figures.c.name == name, figures.c.number == 0)
    with database.read() as connection:
        rows = connection.execute(query.order_by(figures.c.job_id.desc()).limit(count))
        return [Finding(**row._asdict()) for row in rows]
