"""Find an old job by its kind, by what it read or made, or by some words."""

from sqlalchemy import ColumnElement, Table, and_, false, or_, select, true

from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models


def matching(kind: str, dataset: str, model: str, words: str) -> ColumnElement[bool]:
    """An empty string matches every job. Each word must be the job's id, or be in a name or its error."""
    return and_(
        jobs.c.kind == kind if kind else true(),
        _involves(datasets, datasets.c.name == dataset) if dataset else true(),
        _involves(models, models.c.name == model) if model else true(),
        *map(_has_word, words.split()[:10]),
    )


def _has_word(word: str) -> ColumnElement[bool]:
    return or_(
        jobs.c.id == int(word) if word.isdecimal() and len(word) < 10 else false(),
        *(column.icontains(word, autoescape=True) for column in jobs.c["kind", "error", "idempotency_key"]),
        *(_involves(table, table.c.name.icontains(word, autoescape=True)) for table in (datasets, models)),
    )


def _involves(table: Table, which: ColumnElement[bool]) -> ColumnElement[bool]:
    inputs = jobs.c["dataset_id",] if table is datasets else jobs.c["model_id", "rival_id"]
    return or_(
        jobs.c.id.in_(select(table.c.job_id).where(which)),
        *(each.in_(select(table.c.id).where(which)) for each in inputs),
    )
