"""The private tables. People query the views over them, which the migrations define."""

from kanjo_schema.tables import (
    answers,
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
)
from kanjo_schema.tables.columns import metadata

__all__ = [
    "answers",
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
]
