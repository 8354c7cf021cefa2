"""Put the events of jobs' ends in the outbox, in the transaction that ends them.

An event holds names and numbers only. A job's error and its result may quote texts, so they are left out.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any
from uuid import uuid4

import orjson
from sqlalchemy import ColumnElement, Connection, Row, Table, Text, case, cast, func, insert, select

from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.queues import Queue
from kanjo_contracts.webhooks import ALARM
from kanjo_schema.clock import now
from kanjo_schema.store import bulk
from kanjo_schema.store.webhooks import endpoints
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models
from kanjo_schema.tables.webhooks import deliveries

_NO_WEBHOOK = ""
_ALARM_FIGURES = "since", "until", "dataset", "row_count", "drifted", "min_accuracy"


def _made_or_used(table: Table, used: ColumnElement[int]) -> ColumnElement[str]:
    reference = select(table.c.name + ":" + cast(table.c.version, Text)).where(table.c.version.is_not(None))
    made = reference.where(table.c.job_id == jobs.c.id).limit(1).scalar_subquery()
    return func.coalesce(
        case((jobs.c.kind != "predict", made)), reference.where(table.c.id == used).scalar_subquery()
    )


_ENDED = select(
    jobs.c.webhook,
    case((jobs.c.kind == "monitor", jobs.c.result)).label("monitoring"),
    *jobs.c["id", "kind", "state"],
    _made_or_used(models, jobs.c.model_id).label("model"),
    _made_or_used(datasets, jobs.c.dataset_id).label("dataset"),
    *jobs.c["schedule", "submitted_by", "retry_of", "created_at", "started_at", "finished_at"],
).order_by(jobs.c.id)
_ADD = insert(deliveries).values(state="pending", created_at=now(), next_attempt_at=now())


def column_for(connection: Connection, choice: str | bool | None) -> str | None:
    """What a job stores for its spec's `webhook`: an endpoint's name, "" for none, or None for all."""
    if isinstance(choice, str):
        endpoints.check(connection, choice)
        return choice
    return None if choice is None else _NO_WEBHOOK


def is_announced(kind: str, queue: str, webhook: str | None) -> bool:
    """Small predictions come by the thousand, so they give an event only if their spec asks for one."""
    is_small_prediction = kind == "predict" and Queue(queue).quick
    return bool(webhook) or not is_small_prediction


def add(connection: Connection, named: Mapping[int, str | None]) -> None:
    """Add the events of jobs that have just ended. `named` maps each job's id to its column `webhook`."""
    subscriptions = endpoints.subscriptions(connection) if named else {}
    if not (subscriptions or any(named.values())):
        return
    rows = [
        {
            "endpoint": endpoint,
            "webhook_id": f"msg_{uuid4().hex}",
            "type": kind,
            "job_id": job.id,
            "body": orjson.dumps({"type": kind, "timestamp": job.finished_at, "data": data}).decode(),
        }
        for job in connection.execute(_ENDED.where(bulk.among(jobs.c.id, list(named)))).all()
        for kind, data in _events(job)
        for endpoint in _recipients(kind, job.webhook, subscriptions)
    ]
    if rows:
        connection.execute(_ADD, rows)


def _events(job: Row[*tuple[Any, ...]]) -> Iterator[tuple[str, dict[str, Any]]]:
    # orjson takes no subclass of str as a key, which a column's name is.
    shown = {str(name): value for name, value in job._asdict().items()}
    del shown["webhook"], shown["monitoring"]
    yield f"job.{job.state}", shown
    if job.monitoring and (found := Monitoring.model_validate(job.monitoring)).alarm:
        sizes = [test.size for test in (found.drift, found.recent_drift) if test]
        figures = {"drift": max(sizes, default=None), "accuracy": found.accuracy.model_dump()}
        about = {"job_id": job.id, "model": found.name, "schedule": job.schedule}
        yield ALARM, about | {name: found[name] for name in _ALARM_FIGURES} | figures


def _recipients(kind: str, named: str | None, subscriptions: Mapping[str, Sequence[str]]) -> list[str]:
    """An alarm concerns the model, so no spec keeps it from an endpoint that takes alarms."""
    is_for_all = named is None or kind == ALARM
    subscribers = {name for name, events in subscriptions.items() if is_for_all and kind in events}
    return sorted(subscribers | ({named} if named else set()))
