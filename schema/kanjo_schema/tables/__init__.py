"""The private tables. People query the views over them, which the migrations define."""

from kanjo_schema.tables import (
    answers,
    counters,
    datasets,
    deletions,
    follows,
    jobs,
    models,
    monitoring,
    results,
    schedules,
    served,
    service,
    webhooks,
)
from kanjo_schema.tables.columns import metadata

__all__ = [
    "answers",
    "counters",
    "datasets",
    "deletions",
    "follows",
    "jobs",
    "metadata",
    "models",
    "monitoring",
    "results",
    "schedules",
    "served",
    "service",
    "webhooks",
]
