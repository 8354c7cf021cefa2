"""Every reader, job kind, recipe, interface, view, page and export, on a database with a long history."""

import json
import random
import re
import sys
import tempfile
from collections import defaultdict
from functools import partial
from itertools import chain
from pathlib import Path

from sqlalchemy import inspect

import kanjo
import kanjo_migrations
from benchmarks import service
from benchmarks.service import job_seconds, timed
from benchmarks.tables import PAGE, seconds, table
from kanjo_contracts.presets import PRESETS
from tests.processes import EXAMPLES, Command
from tests.reading import savers
from tests.server.sites import Site

SIZES = (5_000, 50_000)
FILES = {
    "CSV": "comma.csv",
    "UTF-16 TSV": "excel-unicode.txt",
    "gzipped CSV": "packed.CSV.gz",
    "xlsx": "book.xlsx",
    "JSON Lines": "lines.jsonl",
    "JSON": "array.json",
    "Label Studio": "label-studio.json",
    "fastText": "fasttext.train",
    "label and text": "prefixed.txt",
    "zipped folders": "folders.zip",
    "Webis XML": "webis.review",
}
COPIED = "kind, state, queue, dataset_id, model_id, created_at, started_at, finished_at, result, spec"


def spliced(count, seed=0):
    by_product, draw = defaultdict(list), random.Random(seed + count)
    for row in kanjo.read(EXAMPLES / "reviews_en.csv", EXAMPLES / "reviews_ja.csv"):
        by_product[row["product"]].append(row["text"].replace("\n", " "))
    everything = [text for texts in by_product.values() for text in texts]
    for number, product in enumerate(draw.choices(list(by_product), k=count)):
        opening = draw.choice(by_product[product])[: draw.randint(5, 50)]
        text = f"{opening} {draw.choice(everything)[-30:]} {number}"
        yield {"id": f"r{number}", "text": text, "label": product, "product": product}


def add_history(k):
    for _ in range(50):
        k.train("warm").result()
    job = k.predict("warm", ["one of many"]).wait()
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)"
    copies = {
        "job_parts": "number, stage, step, state, claims, attempts, share, progress, worker, arguments",
        "prediction_records": "position, label, probability, probabilities, part",
    }
    with k.service.database.write() as connection:
        source = f"FROM job_records, n WHERE id = {job.id}"
        connection.exec_driver_sql(f"INSERT INTO job_records ({COPIED}) {numbers} SELECT {COPIED} {source}")
        for name, columns in copies.items():
            source = f"FROM {name}, (SELECT id FROM job_records WHERE id > {job.id}) later"
            rows = f"SELECT id, {columns} {source} WHERE job_id = {job.id}"
            connection.exec_driver_sql(f"INSERT INTO {name} (job_id, {columns}) {rows}")


def readers(k, folder, size):
    rows = [(row["text"], ("negative", "positive")[len(row["text"]) % 2]) for row in spliced(size)]
    ways = savers.GENERAL | savers.BY_LABEL | savers.ONE_LINE | savers.BY_CONTENT
    for what, name in FILES.items():
        content = ways[name](rows)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        yield f"import {what}", timed(lambda name=name: k.add_dataset("file", kanjo.read(folder / name)))
    frame = savers.pandas.DataFrame(savers.records(rows))
    yield "import a pandas frame", timed(lambda: k.add_dataset("file", frame))
    yield "import dicts", timed(lambda: k.add_dataset("file", savers.records(rows)))


def job_kinds(k, size):
    rows = list(spliced(size))
    k.add_dataset("new", spliced(size, seed=1))
    sparse = [name for name, preset in PRESETS.items() if not preset.recipe.uses_encoder]
    specs = {
        "add_dataset": {"name": "rows", "rows": rows},
        **{f"train {name}": {"dataset": "rows", "name": name, "recipe": name} for name in sparse},
        "train to a precision": {"dataset": "rows", "name": "nbsvm", "precision": 0.9},
        "tune 8 trials": {"dataset": "rows", "name": "tuned", "trials": 8},
        "cross_validate by group": {"dataset": "rows", "group_by": "product"},
        "cross_validate": {"dataset": "rows"},
        "evaluate": {"model": "default", "dataset": "new"},
        "predict texts": {"model": "default", "texts": [row["text"] for row in rows]},
        "predict with explanations": {"model": "default", "dataset": "new", "explain": True},
        "predict a dataset": {"model": "default", "dataset": "new"},
        "compare": {"model": "default", "against": "logistic", "dataset": "new"},
        "promote if better": {"model": "nbsvm", "if_better": "new"},
        "from_weights": {"name": "given", "labels": ["a", "b"], "weights": {row["id"]: [1] for row in rows}},
        "correct": {"dataset": "new", "labels": {row["id"]: rows[0]["label"] for row in rows[::10]}},
    }
    for what, spec in specs.items():
        yield f"job: {what}", job_seconds(partial(k.submit, {"kind": what.split()[0], **spec}))


def interfaces(k, site, command, folder):
    spec = {"kind": "predict", "model": "default", "texts": [row["text"] for row in spliced(1_000)]}
    queue, message = k.service.dispatcher.broker.redis, json.dumps({**spec, "reply_to": "kanjo:reply:timed"})
    calls = {
        "Python": lambda: k.submit(spec).result(),
        "HTTP": lambda: site.run(**spec),
        "the inbox": lambda: queue.lpush("kanjo:inbox", message) and queue.blpop("kanjo:reply:timed", 4),
        "the command": lambda: command("predict", "default", *spec["texts"]),
    }
    for interface, call in calls.items():
        yield f"1,000 texts through {interface}", service.median_of(3, partial(timed, call))
    content = (folder / "comma.csv").read_bytes()
    yield (
        "upload CSV over HTTP",
        timed(lambda: site.http.post("/v1/datasets/up", content=content).raise_for_status()),
    )
    predicted, scored = (newest(k, kind, "AND dataset_id > 0") for kind in ("predict", "cross_validate"))
    for arguments in (
        "predict default lovely",
        "import file comma.csv",
        "predict default --file comma.csv -o out.csv",
        f"predictions {predicted} -o out.jsonl",
        "weights default -o weights.tsv",
        "export-model default model.kanjo",
        "import-model model.kanjo --name copy",
        f"report {scored}",
        f"report {scored} --png plots",
        "suspects rows",
        "jobs",
        "models",
        "status",
        "delete model copy",
    ):
        yield f"`kanjo {re.sub(r' [0-9]+', ' ID', arguments)}`", timed(partial(command, *arguments.split()))


def newest(k, kind, condition=""):
    return k.sql(f"SELECT max(id) AS id FROM jobs WHERE kind = '{kind}' {condition}")[0]["id"]


def has_jobs(k, view):
    return "job_id" in [column["name"] for column in inspect(k.service.database.engine).get_columns(view)]


def slowest(what, times):
    name = max(times, key=times.get)
    print(what, {name[:70]: seconds(time) for name, time in times.items() if time > 0.2}, file=sys.stderr)
    return f"the slowest of {len(times)} {what}", times[name]


def reading_back(k, site):
    scored, model = newest(k, "cross_validate"), k.model("default").id
    of_jobs = {"trials": "tune", "comparisons": "compare", "changed_predictions": "compare"}
    filters = {
        view: f"job_id = {newest(k, of_jobs.get(view, 'cross_validate'))}" if has_jobs(k, view) else "1 = 1"
        for view in kanjo_migrations.views("sqlite")
    }
    filters |= dict.fromkeys(
        ("datasets", "models", "alias_history", "verdicts", "served", "served_labels"), "1 = 1"
    )
    filters |= {
        "document_labels": f"dataset_id = {k.dataset('rows').id}",
        "documents": f"dataset_id = {k.dataset('rows').id}",
        "weights": f"model_id = {model} ORDER BY weight DESC",
        "explanations": f"job_id = {newest(k, 'predict', 'AND dataset_id > 0') - 1} AND position = 7",
    }
    views = [f"SELECT * FROM {view} WHERE {condition} LIMIT 1000" for view, condition in filters.items()]
    yield slowest("views, 1,000 rows of each", {query: timed(partial(k.sql, query)) for query in views})

    pages = (PAGE.parent / "how-to" / "query-results-in-sql.md").read_text("utf-8")
    pages = pages.replace("job_id = 1 ", f"job_id = {scored} ").replace(
        "model_id = 1 ", f"model_id = {model} "
    )
    pages = pages.replace("label = 'negative' ORDER", f"label = '{k.model('default').labels[0]}' ORDER")
    other = "-- PostgreSQL" if k.service.database.sqlite else "-- SQLite"
    queries = [query for query in re.findall(r"```sql\n(.*?)```", pages, re.DOTALL) if other not in query]
    yield slowest("documented queries", {query: timed(partial(k.sql, query)) for query in queries})

    paths = [
        "/jobs",
        "/jobs?state=failed",
        "/datasets",
        "/datasets/rows",
        "/models",
        "/models/default",
        "/try",
        "/docs",
    ]
    paths += [f"/jobs/{job.id}" for job in k.jobs(21)]
    paths += [
        f"/v1/{path}"
        for path in (
            "jobs",
            "datasets",
            "models",
            "status",
            "models/default/weights",
            "datasets/rows/suspects",
        )
    ]
    paths += [f"/v1/jobs/{scored}/{path}" for path in ("metrics", "predictions?start=40000", "report")]
    yield slowest(
        "pages", {path: timed(lambda path=path: site.http.get(path).raise_for_status()) for path in paths}
    )


def measure(database):
    times = defaultdict(list)
    with service.warm(database) as k, tempfile.TemporaryDirectory() as scratch:
        folder, urls = (
            Path(scratch),
            {"database_url": k.service.settings.database_url, "redis_url": k.service.settings.redis_url},
        )
        for recipe in ("stemmed-sgd", "bernoulli-nb", "nbsvm", "logistic"):
            service.warm_up(k, recipe)
        add_history(k)
        for size in SIZES:
            for what, time in chain(readers(k, folder, size), job_kinds(k, size)):
                times[what].append(time)
        with Site(**urls) as site:
            for what, time in chain(
                reading_back(k, site), interfaces(k, site, Command(folder, **urls), folder)
            ):
                times[what].append(time)
    return {what: " → ".join(map(seconds, each)) for what, each in times.items()}


def run():
    sqlite, postgresql = measure("sqlite"), measure("postgresql")
    return table(
        ["what", "SQLite", "PostgreSQL"], [[what, sqlite[what], postgresql[what]] for what in sqlite]
    )
