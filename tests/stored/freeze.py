"""`python -m tests.stored.freeze`: keep what this release stores, for every later one to open."""

import json
import os
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import kanjo
import kanjo_migrations
from kanjo_schema.tables import metadata
from tests.processes import WorkerProcess
from tests.servers import PostgresServer, RedisServer
from tests.stored.dumps import dump
from tests.stored.filling import RECIPES, TEXTS, fill
from tests.webhooks.receivers import SECRET, Receiver

FOLDER = Path(__file__).parent
# Their rows last only while some work is under way. The folder of unfinished jobs has those of jobs.
PASSING = {"deletions", "ended_jobs", "leftovers", "owed_replies", "worker_records"}


def digest(k, view, columns):
    def plain(value):
        return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else float(value)

    rows = k.sql(f"SELECT {', '.join(columns)} FROM {view}")
    return sha256(
        "".join(sorted(json.dumps(row, default=plain, sort_keys=True) for row in rows)).encode()
    ).hexdigest()


def answers(k, model):
    return [{"label": p.label, **p.probabilities} for p in k.predict(model, TEXTS).result()]


def expectations(k):
    columns = {
        view: list(k.sql(f"SELECT * FROM {view} LIMIT 1")[0]) for view in kanjo_migrations.views("sqlite")
    }
    views = {
        view: {"columns": " ".join(names), "digest": digest(k, view, names)}
        for view, names in columns.items()
    }
    return {"views": views, "answers": {name: answers(k, name) for name in [*RECIPES, "tickets"]}}


def filled(database_url, folder):
    """Work on the database as a deployment does, and leave it with no worker."""
    app_file = Path(tempfile.mkdtemp(dir=folder), "app.db")
    os.environ["KANJO_SOURCE_APP"] = source = f"sqlite:///{app_file}"
    with closing(RedisServer()) as redis, closing(Receiver()) as receiver:
        urls = {"database_url": database_url, "redis_url": redis.new_url()}
        others = {"source_app": source, "webhook_app": receiver.url, "webhook_secret": SECRET}
        with WorkerProcess("--concurrency", 1, **urls, **others), kanjo.connect(**urls) as k:
            fill(k, app_file)
    with kanjo.connect(database_url) as k:
        empty = {name for name in metadata.tables if not k.sql(f"SELECT 1 FROM {name} LIMIT 1")}
    assert empty <= PASSING, f"filling.py leaves these tables empty: {empty - PASSING}"
    return database_url


def freeze(release):
    release.mkdir()
    expected = {}
    with tempfile.TemporaryDirectory() as folder, closing(PostgresServer()) as server:
        for engine, url in {"sqlite": f"sqlite:///{folder}/kanjo.db", "postgresql": server.new_url()}.items():
            dump(filled(url, folder), release)
            with kanjo.connect(url) as k:
                expected[engine] = expectations(k)
                if engine == "sqlite":
                    k.export_model("default", release / "model.kanjo")
                    k.export_model("tickets", release / "multi-label.kanjo")
    (release / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    freeze(FOLDER / version("kanjo"))
