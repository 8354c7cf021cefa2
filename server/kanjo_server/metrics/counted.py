"""Counters and histograms. A series shows as 0 before its first event, so that `increase` sees that one."""

from collections.abc import Iterable, Iterator, Mapping

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.utils import floatToGoString

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.queues import Queue
from kanjo_contracts.states import State
from kanjo_schema.store.counters import Series
from kanjo_service.metrics import series
from kanjo_service.metrics.meter import CAUSES

Totals = Mapping[Series, float]


def of_jobs(totals: Totals) -> Iterator[Metric]:
    outcomes = [(kind, state) for kind in KINDS for state in State if state.ended]
    ended = CounterMetricFamily("kanjo_jobs", "Jobs that have ended.", labels=["kind", "state"])
    for kind, state in outcomes:
        ended.add_metric([kind, state], totals.get(Series(series.JOBS, labels=f"{kind} {state}"), 0))
    yield ended
    yield _histogram(totals, series.JOB_WAIT, "From a job's submission to its start.", "queue", Queue)
    yield _histogram(totals, series.JOB_RUN, "From a job's start to its end.", "kind", KINDS)


def of_models(totals: Totals) -> Iterator[Metric]:
    for name, meaning in (
        (series.PREDICTIONS, "Texts that were predicted, live or by predict jobs."),
        (series.ABSTENTIONS, "Those of them on which the model abstained."),
    ):
        family = CounterMetricFamily(f"kanjo_{name}", meaning, labels=["model"])
        for model in _models_in(totals, name):
            family.add_metric([model], totals[Series(name, model)])
        yield family
    latency, meaning = series.LIVE_LATENCY, "From a live request's arrival to the commit of its answer."
    yield _histogram(totals, latency, meaning, "model", _models_in(totals, latency.name))
    failed = CounterMetricFamily("kanjo_live_errors", "Live requests that got no answer.", labels=["cause"])
    for cause in CAUSES:
        failed.add_metric([cause], totals.get(Series(series.LIVE_ERRORS, labels=cause), 0))
    yield failed


def _models_in(totals: Totals, name: str) -> list[str]:
    return sorted(each.model for each in totals if each.name == name)


def _histogram(
    totals: Totals, stored: series.Histogram, meaning: str, label: str, values: Iterable[str]
) -> Metric:
    family = HistogramMetricFamily(f"kanjo_{stored.name}", meaning, labels=[label])
    for value in values:
        buckets, total = stored.read(totals, value) if label == "model" else stored.read(totals, labels=value)
        family.add_metric([value], [(floatToGoString(bound), count) for bound, count in buckets], total)  # type: ignore[no-untyped-call]
    return family
