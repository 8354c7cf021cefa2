"""Each step from first labels to forgetting, through the client on the database and the client over HTTP."""

import asyncio
import os
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pandas

import kanjo
from benchmarks import service
from benchmarks.features import spliced
from benchmarks.service import job_seconds, timed
from benchmarks.tables import seconds, table
from tests.processes import WorkerProcess
from tests.server.sites import Site
from tests.waiting import eventually
from tests.webhooks.receivers import SECRET, Receiver

SIZES = (5_000, 50_000)
CALLS = 100


def by_size(k, sql, size, folder):
    name, of_a_table = f"m{size}", {"kind": "add_dataset", "name": "table", "source": "app"}
    rows, served = list(spliced(size, seed=2)), list(spliced(size, seed=3))
    frame, right = pandas.DataFrame(served), {row["id"]: row["label"] for row in served}
    pandas.DataFrame(rows).to_csv(file := folder / "rows.csv", index=False)
    tagged = [
        {"text": row["text"], "labels": [row["label"], f"length {len(row['text']) % 3}"]} for row in rows
    ]
    pool = [row if number < 100 else {"text": row["text"]} for number, row in enumerate(rows)]

    yield "import a CSV file", timed(lambda: k.add_dataset(name, kanjo.read(file)))
    yield "import a frame", timed(lambda: k.add_dataset("frame", frame))
    yield "append 100 rows", timed(lambda: k.add_dataset("frame", rows[:100], append=True))
    yield "import a source's table", job_seconds(lambda: k.submit(of_a_table | {"table": name}))
    k.add_dataset("pool", pool)
    yield "pick 20 rows to label", job_seconds(lambda: k.next_to_label("pool", 20, recipe="default"))
    yield "train", job_seconds(lambda: k.train(name))
    k.add_dataset("tagged", tagged)
    yield "train, several labels a text", job_seconds(lambda: k.train("tagged"))
    yield "distil a model", job_seconds(lambda: k.train("pool", teacher=name))
    yield "predict a frame, and get a frame", timed(lambda: k.predict("tagged", frame).result().to_pandas())
    stored = k.predict("tagged", dataset="frame").result()
    yield "save predictions as CSV", timed(lambda: stored.save(folder / "out.csv"))
    yield "classify every row", timed(lambda: k.classify(name, served))
    yield "draw an audit of 200", timed(lambda: k.feedback(name, {r.id: right[r.id] for r in k.audit(name)}))
    yield "feedback on a tenth", timed(lambda: k.feedback(name, dict(list(right.items())[::10])))
    yield "monitor", job_seconds(lambda: k.monitor(name))
    yield "retrain", job_seconds(lambda: k.retrain(name))
    yield "follow a table, first pass", timed(partial(first_pass, k, sql, name))
    k.delete_follow(name)
    yield "load a model", timed(lambda: k.load(name))
    yield "forget one id", timed(lambda: k.forget("r7", dataset="frame", force=True))
    k.delete_alias(f"{name}@live")
    yield "delete a model", timed(lambda: k.delete_model(name))


def add_table(app_file, size):
    with closing(sqlite3.connect(app_file)) as app, app:
        app.execute(f"CREATE TABLE m{size} (id integer PRIMARY KEY, text text, label text)")
        app.executemany(f"INSERT INTO m{size} (text, label) VALUES (:text, :label)", spliced(size, seed=4))


def first_pass(k, sql, name):
    k.follow(name, source="app", table=name)
    eventually(lambda: sql("SELECT passed_at FROM follows")[0]["passed_at"])


def small_calls(k, address, receiver):
    def each(call):
        return service.median_of(CALLS, partial(timed, call))

    async def together():
        async with kanjo.connect_async(**address) as client:

            async def one():
                return await (await client.predict("warm", ["love it"])).result()

            await one()
            started = asyncio.get_running_loop().time()
            await asyncio.gather(*(one() for _ in range(CALLS)))
            return asyncio.get_running_loop().time() - started

    def until_announced():
        before = len(receiver.requests)
        k.predict("warm", ["love it"], webhook="app")
        eventually(lambda: len(receiver.requests) > before)

    yield "classify one text", each(lambda: k.classify("warm", ["love it"]))
    yield "one text as a job", each(lambda: k.predict("warm", ["love it"]).result())
    yield f"{CALLS} such jobs at once, with asyncio", asyncio.run(together())
    yield "one such job, until its webhook arrives", service.median_of(5, partial(timed, until_announced))


def measure(database, over_http):
    times = defaultdict(list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for size in SIZES:
            add_table(folder / "app.db", size)
        receiver = stack.enter_context(closing(Receiver()))
        address = stack.enter_context(service.servers(database))
        source = os.environ["KANJO_SOURCE_APP"] = f"sqlite:///{folder}/app.db"
        webhook = {"webhook_app": receiver.url, "webhook_secret": SECRET}
        stack.enter_context(WorkerProcess(**address, **webhook, source_app=source))
        sql = stack.enter_context(kanjo.connect(**address)).sql
        if over_http:
            site = stack.enter_context(Site(**address, source_app=source))
            with kanjo.connect(site.url, token=site.token) as admin:
                token = admin.create_token("timed", ["predict", "feedback", "read", "write"])
            address = {"database_url": site.url, "token": token}
        k = stack.enter_context(kanjo.connect(**address))
        service.warm_up(k)
        k.classify("warm", ["love it"])
        for size in SIZES:
            for what, time in by_size(k, sql, size, folder):
                times[what].append(time)
        for what, time in small_calls(k, address, receiver):
            times[what].append(time)
    return {what: " → ".join(map(seconds, each)) for what, each in times.items()}


def run():
    columns = {
        f"{title}{', over HTTP' * over_http}": measure(database, over_http)
        for title, database in (("SQLite", "sqlite"), ("PostgreSQL", "postgresql"))
        for over_http in (False, True)
    }
    rows = [[what, *(column[what] for column in columns.values())] for what in columns["SQLite"]]
    return table(["what", *columns], rows)
