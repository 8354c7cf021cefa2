"""Gather every metric from the database and Redis, at each scrape."""

from collections.abc import Iterator

from prometheus_client import Metric

from kanjo_schema.store import counters
from kanjo_server.metrics import counted, gauges
from kanjo_service.metrics import jobs
from kanjo_service.service import Service


class ServiceCollector:
    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        service, database = self._service, self._service.database
        service.live.meter.flush()
        jobs.count(database)
        totals = counters.totals(database)
        yield from counted.of_jobs(totals)
        yield from counted.of_models(totals)
        yield from gauges.of_status(service.status(follows=False))
        if not service.embedded:
            yield from gauges.of_inbox(service.dispatcher)
        yield from gauges.of_monitoring(database)
        yield from gauges.of_follows(database)
        yield from gauges.of_webhooks(database)
