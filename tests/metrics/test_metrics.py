"""`/metrics`, as Prometheus's own parser reads it."""

import json
import random
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import event

import kanjo
from kanjo_contracts.errors import DatabaseError, NotFoundError
from kanjo_schema.store import counters
from kanjo_schema.store.counters import Series
from kanjo_schema.store.webhooks import endpoints
from kanjo_server.metrics.collector import ServiceCollector
from kanjo_service.metrics import jobs, series
from kanjo_service.metrics.meter import Meter
from tests.processes import EXAMPLES, Command
from tests.servers import RedisServer
from tests.waiting import eventually

ROWS = [{"text": "good", "label": "pos"}, {"text": "bad", "label": "neg"}]
FOREIGN = [f"秘密の文章その{n}はここにある" for n in range(40)]


def parsed(text):
    """Each sample's value, by its name and then its labels' values in the order of the labels' names."""
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {(each.name, *(each.labels[key] for key in sorted(each.labels))): each.value for each in samples}


def exposition(k):
    return generate_latest(ServiceCollector(k.service)).decode()


def scrape(k):
    return parsed(exposition(k))


@pytest.fixture
def idle(migrated_url, redis_server):
    """A client with no worker, and with the dataset `d`."""
    with kanjo.connect(migrated_url, redis_url=redis_server.new_url()) as k:
        k.add_dataset("d", ROWS)
        yield k


def test_predictions_abstentions_latency_and_drift_are_shown_until_the_model_goes(k, name):
    model, before = f"感情 {name}", scrape(k)
    k.train("reviews", name=model).result()
    rows = [*k.predict(model, ["great", *FOREIGN]).result(), *k.classify(model, ["dull", *FOREIGN[:5]])]
    rows += k.classify(model, ["great"])
    with pytest.raises(NotFoundError):
        k.classify(f"{name}-missing", ["great"])
    k.monitor(model, dataset="reviews").result()
    assert ("kanjo_monitor_drifted", model) not in scrape(k)
    found = k.monitor(model).result()
    k.monitor(model, dataset="reviews").result()

    after = scrape(k)
    abstained = sum(row.label is None for row in rows)
    assert (after["kanjo_predictions_total", model], after["kanjo_abstentions_total", model]) == (
        48,
        abstained,
    )
    assert abstained >= 45
    assert after["kanjo_live_request_seconds_count", model] == 2
    assert 0 < after["kanjo_live_request_seconds_sum", model] < 120
    assert [after[f"kanjo_monitor_{each}", model] for each in ("drift", "drifted", "alarm")] == [
        found.drift.size,
        1,
        1,
    ]
    grown = {key: value - before.get(key, 0) for key, value in after.items()}
    assert (
        grown["kanjo_jobs_total", "monitor", "succeeded"],
        grown["kanjo_live_errors_total", "request"],
    ) == (3, 1)
    assert grown["kanjo_job_wait_seconds_count", "quick"] >= 1
    assert grown["kanjo_job_run_seconds_count", "train"] >= 1
    assert "missing" not in exposition(k)

    k.delete_model(model)
    assert name not in exposition(k)
    assert k.sql("SELECT * FROM counters WHERE model = ?", [model]) == []
    assert (
        scrape(k)["kanjo_jobs_total", "monitor", "succeeded"]
        == after["kanjo_jobs_total", "monitor", "succeeded"]
    )


def test_each_job_counts_once_though_it_is_deleted_first_and_many_count_at_once(idle, monkeypatch):
    assert scrape(idle)["kanjo_jobs_total", "train", "cancelled"] == 0
    for _ in range(20):
        idle.train("d").cancel()
    assert idle.delete_jobs(older_than_days=0) == 20
    with ThreadPoolExecutor() as threads:
        list(threads.map(jobs.count, [idle.service.database] * 4))
    assert scrape(idle)["kanjo_jobs_total", "train", "cancelled"] == 20
    assert idle.sql("SELECT * FROM ended_jobs") == []


def test_backlogs_are_shown_and_no_history_is_read(idle):
    database = idle.service.database
    endpoints.announce(database, {"app": ["job.cancelled"]})
    first, _, _ = (idle.train("d") for _ in range(3))
    first.cancel()
    idle.service.dispatcher.broker.redis.lpush("kanjo:inbox", *map(json.dumps, range(4)))
    statements = []
    event.listen(database.engine, "before_cursor_execute", lambda _, __, sql, *rest: statements.append(sql))
    shown = scrape(idle)
    assert [shown["kanjo_parts_queued", queue] for queue in ("bulk", "quick")] == [2, 0]
    assert (shown["kanjo_inbox_messages",], shown["kanjo_webhook_events_pending", "app"]) == (4, 1)
    assert (shown["kanjo_workers", "bulk"], shown["kanjo_problems",]) == (0, 1)
    assert shown["kanjo_oldest_wait_seconds", "bulk"] > 0
    assert not re.search("served_records|prediction_records", " ".join(statements))
    of_jobs = [sql for sql in statements if "job_records" in sql]
    assert of_jobs == [sql for sql in of_jobs if "job_records.finished_at IS NULL" in sql]


def test_a_scrape_works_while_redis_is_down(sqlite_template):
    with closing(RedisServer()) as redis, kanjo.connect(f"sqlite:///{sqlite_template}", redis.new_url()) as k:
        up = scrape(k)
        redis.stop()
        down = scrape(k)
    assert (set(up) - set(down), down["kanjo_problems",]) == (
        {("kanjo_inbox_messages",)},
        up["kanjo_problems",] + 1,
    )


def test_models_beyond_the_limit_share_one_series(idle, monkeypatch):
    monkeypatch.setattr(counters, "MOST_MODELS", 2)
    for models in ("ab", "cad"):
        counters.add(idle.service.database, {Series(series.PREDICTIONS, model): 1 for model in models})
    stored = {row["model"]: row["value"] for row in idle.sql("SELECT model, value FROM counters")}
    assert stored == {"a": 2, "b": 1, "(other)": 2}


def test_a_webhooks_name_stays_text(idle):
    awkward = 'a"} 1\nkanjo_fake{x="\\'
    endpoints.announce(idle.service.database, {awkward: []})
    assert scrape(idle)["kanjo_webhook_events_pending", awkward] == 0


def test_counts_outlast_an_outage_of_the_database(idle, monkeypatch):
    def down(*_):
        raise DatabaseError

    with closing(Meter(idle.service.database)) as meter, monkeypatch.context() as patch:
        patch.setattr(counters, "add", down)
        meter.failed(DatabaseError())
        meter.flush()
    assert scrape(idle)["kanjo_live_errors_total", "service"] == 1


def test_a_histogram_counts_the_values_up_to_each_bound():
    generator, amounts, histogram = random.Random(0), defaultdict(float), series.LIVE_LATENCY
    values = [generator.lognormvariate(-4, 3) for _ in range(500)] + list(histogram.bounds[:-1])
    histogram.observe(amounts, values[:100], "m")
    histogram.observe(amounts, values[100:], "m")
    expected = [(bound, sum(value <= bound for value in values)) for bound in histogram.bounds]
    assert histogram.read(amounts, "m") == (expected, pytest.approx(sum(values)))


def test_forked_servers_all_show_the_sum_of_their_requests(deployed, tmp_path, name):
    deployed.train("reviews", name=name).result()
    settings = deployed.service.settings.model_dump(include={"database_url", "redis_url"})
    server = Command(tmp_path, api_token="open-sesame", **settings).start(
        "serve", "--port", 0, "--processes", 2
    )
    try:
        url = re.search(r"http://[\d.:]+\d", server.stderr.readline())[0]
        # Each request has a connection of its own, so that either process may take it.
        headers = {"authorization": "Bearer open-sesame", "connection": "close"}
        with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as http:

            def counted():
                return parsed(http.get("/metrics").text).get(("kanjo_live_request_seconds_count", name))

            with ThreadPoolExecutor(8) as threads:
                path, body = f"/v1/models/{name}/predict", {"texts": ["great"]}
                list(threads.map(lambda _: http.post(path, json=body).raise_for_status(), range(60)))
            eventually(lambda: counted() == 60)
            assert [counted() for _ in range(4)] == [60] * 4
            assert http.get("/metrics").headers["content-type"].startswith("text/plain; version=0.0.4")
            assert http.get("/metrics", headers={"authorization": ""}).status_code == 401
    finally:
        server.terminate()
        server.communicate(timeout=30)


def test_the_manual_lists_every_metric(deployed):
    families = {line.split()[2] for line in exposition(deployed).splitlines() if line.startswith("# TYPE")}
    assert families == set(
        re.findall(r"`(kanjo_\w+)`", (EXAMPLES.parent / "docs/reference/metrics.md").read_text("utf-8"))
    )
