"""How long each page of the dashboard takes, on a large database."""

from itertools import cycle, islice

from benchmarks import corpora, service
from benchmarks.tables import seconds, table
from tests.server.sites import Site

SERVED_ROWS, LOT = 1_000_000, 1_000


def fill(k):
    """Half of the rows are served by a job, and half live. Returns the pages to fetch."""
    rows, texts = corpora.load("ag-news", "train").rows(), corpora.texts("mr", "test")
    k.add_dataset("news", [*rows, *({"text": text} for text in texts)])
    folds, _ = k.cross_validate("news").wait(), k.train("news").result()
    k.next_to_label("news").result()
    k.add_dataset("many", islice(cycle(texts), SERVED_ROWS // 2))
    prediction, stream = k.predict("news", dataset="many").wait(), cycle(texts)
    for _ in range(SERVED_ROWS // 2 // LOT):
        k.classify("news", list(islice(stream, LOT)))
    k.audit("news", 200)
    return {
        "jobs": "/jobs",
        "a search of jobs": "/jobs?q=news",
        "a cross-validation": f"/jobs/{folds.id}",
        "the predictions": f"/jobs/{prediction.id}?start=400000",
        "a monitor job": f"/jobs/{k.monitor('news').wait().id}",
        "datasets": "/datasets",
        "a dataset": "/datasets/news",
        "a search of rows that finds none": "/datasets/many/rows?q=xyzzy",
        "models": "/models",
        "a model": "/models/news",
        "production": "/production",
        "a model in production": "/production/news",
        "rows to label": "/label/rows/news",
        "suspect labels": "/label/suspects/news",
        "an audit": "/label/audit/news",
        "a form": "/new/train",
        "try": "/try",
        "API": "/docs",
    }


def times(site, path):
    def fetch():
        return service.timed(lambda: site.http.get(path).raise_for_status())

    return f"{seconds(fetch())} / {seconds(service.median_of(5, fetch))}"


def run():
    columns = []
    for database in ("sqlite", "postgresql"):
        with service.warm(database) as k:
            pages = fill(k)
            with Site(**k.urls) as site:
                columns.append([times(site, path) for path in pages.values()])
    return table(["page", "SQLite", "PostgreSQL"], zip(pages, *columns, strict=True))
