"""Following a PostgreSQL table: the first pass, the delays, and the load while nothing changes."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from unittest.mock import patch

import psutil
import psycopg

import kanjo
from benchmarks import corpora, service
from benchmarks.footprint import peak_of, synthetic
from benchmarks.tables import seconds, table, versus
from tests.processes import WorkerProcess
from tests.waiting import eventually

ROWS, SMALL_ROWS, IDLE_SECONDS = 1_000_000, 100_000, 15

SCRIPT = """
import json, resource, sys, time
import pandas, psycopg, sqlalchemy
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LogisticRegression(C=10))
model.fit(*json.load(sys.stdin))
engine = sqlalchemy.create_engine(sys.argv[1].replace("://", "+psycopg://"))
started = time.perf_counter()
frame = pandas.read_sql("SELECT id, body FROM large", engine)
probabilities = model.predict_proba(frame["body"])
frame["label"], frame["probability"] = model.classes_[probabilities.argmax(1)], probabilities.max(1)
with psycopg.connect(sys.argv[1]) as app:
    app.execute("CREATE TABLE answers (id bigint PRIMARY KEY, body text, label text, probability float8)")
    with app.cursor().copy("COPY answers FROM STDIN CSV") as copy:
        copy.write(frame.to_csv(index=False, header=False))
print(json.dumps([time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024]))
"""


def fill(app):
    app.execute("CREATE TABLE large (id bigserial PRIMARY KEY, body text)")
    with app.cursor().copy("COPY large (body) FROM STDIN") as copy:
        for row in synthetic(ROWS):
            copy.write_row([row["text"]])
    for name, key in (("serial", "bigserial"), ("random", "uuid DEFAULT gen_random_uuid()")):
        app.execute(f"CREATE TABLE {name} (id {key} PRIMARY KEY, body text, at timestamptz DEFAULT now())")
        app.execute(f"INSERT INTO {name} (body) SELECT body FROM large LIMIT {SMALL_ROWS}")
        app.execute(f"CREATE INDEX ON {name} (at)")
    app.execute("VACUUM ANALYZE")
    app.execute("CHECKPOINT")


@contextmanager
def following(k, app, name, **columns):
    """Gives the seconds of the first pass."""
    started = time.perf_counter()
    k.follow("mr", source="app", table=name, **columns)
    while not app.execute("SELECT passed_at FROM kanjo.follows WHERE name = %s", [name]).fetchone()[0]:
        time.sleep(0.05)
    yield time.perf_counter() - started
    k.pause_follow(name)


def peak_megabytes(k):
    """Of the follow's process, which is the worker's youngest."""
    return peak_of(max(k.worker.family, key=psutil.Process.create_time))


def delay(app, name, statement, *, shows=True):
    id, body = app.execute(f"{statement} RETURNING id::text, body").fetchone()
    query = "SELECT count(*) FROM kanjo.followed WHERE follow = %s AND external_id = %s AND text = %s"
    return service.timed(
        lambda: eventually(lambda: app.execute(query, [name, id, body]).fetchone() == (shows,))
    )


def new_rows(app, name):
    delays = [delay(app, name, f"INSERT INTO {name} (body) VALUES ('a fine film')") for _ in range(8)]
    return f"at most {seconds(max(delays))} of {len(delays)}"


def edit(app, name):
    first = f"(SELECT min(id) FROM {name})"
    return seconds(
        delay(app, name, f"UPDATE {name} SET body = body || ' dull', at = now() WHERE id = {first}")
    )


def idle_load(app):
    def cpu_seconds():
        found = {}
        for (pid,) in app.execute("SELECT pid FROM pg_stat_activity WHERE application_name = 'kanjo source'"):
            with suppress(psutil.NoSuchProcess):
                found[pid] = sum(psutil.Process(pid).cpu_times()[:2])
        return found

    before = cpu_seconds()
    time.sleep(IDLE_SECONDS)
    used = sum(value - before.get(pid, 0) for pid, value in cpu_seconds().items())
    return f"{used / IDLE_SECONDS:.1%} of a core"


def measures(k, app, url):
    training = corpora.load("mr", "train")
    k.add_dataset("mr", training.rows())
    k.train("mr").result()
    small, large = f"{SMALL_ROWS:,} rows", f"{ROWS:,} rows"
    printed = subprocess.check_output(
        [sys.executable, "-c", SCRIPT, url], input=json.dumps(training).encode()
    )
    their_seconds, their_megabytes = json.loads(printed)
    app.execute("DROP TABLE answers")
    app.execute("CHECKPOINT")

    with following(k, app, "serial"):
        small_megabytes = peak_megabytes(k)
        yield f"a new row, {small}", new_rows(app, "serial")
        yield f"idle load on the source, {small}", idle_load(app)
        yield f"an edit, {small}", edit(app, "serial")
        yield (
            f"a deletion, {small}",
            seconds(delay(app, "serial", "DELETE FROM serial WHERE id = 9", shows=False)),
        )
    with following(k, app, "serial", changed="at"):
        yield f"an edit with `--changed`, {small}", edit(app, "serial")
    with following(k, app, "random"):
        yield f"a new row with a random UUID, {small}", new_rows(app, "random")
        yield f"idle load with random UUIDs, {small}", idle_load(app)
    with following(k, app, "large") as ours:
        yield f"a first pass, {large}: kanjo / the script", versus(ours, their_seconds)
        memory = (
            f"{peak_megabytes(k):.0f} MB ({small_megabytes:.0f} MB on {small}) / {their_megabytes:.0f} MB"
        )
        yield f"peak memory, {large}: kanjo / the script", memory
        yield (
            f"counting the backlog, {large}",
            seconds(service.timed(lambda: k.service.follows.named("large"))),
        )


def run():
    with service.servers("postgresql") as urls:
        url, urls = urls["database_url"], urls | {"database_schema": "kanjo"}
        with (
            patch.dict(os.environ, KANJO_SOURCE_APP=url),
            psycopg.connect(url, autocommit=True, prepare_threshold=None) as app,
            WorkerProcess(source_app=url, **urls) as worker,
            kanjo.connect(**urls) as k,
        ):
            k.worker = worker
            fill(app)
            return table(["what", "measured"], list(measures(k, app, url)))
