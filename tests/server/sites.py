"""`kanjo serve` as a user runs it, with the same jobs done on each kind of service."""

import re
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path

import httpx

from tests.processes import EXAMPLES, KANJO, environment
from tests.servers import eventually

SCRIPT = "<script>document.title='run'</script>"
AWKWARD_LABELS = (SCRIPT, r"$\frac{1}{$ & 円", '"><img src=x>')


class Site:
    """A server on a free port. `http` holds its token, and `jobs` the ids of the jobs that `fill` ran."""

    def __init__(self, worker=None, **settings):
        self.worker, self.settings, self.jobs = worker, settings, {}
        self._log = tempfile.NamedTemporaryFile(prefix="kanjo-serve-")  # noqa: SIM115
        # No generated job spec may send a worker off to download an encoder.
        offline = environment(**settings) | {"HF_HUB_OFFLINE": "1"}
        self.process = subprocess.Popen([KANJO, "serve", "--port", "0"], env=offline, stderr=self._log)

    def __enter__(self):
        awaited = "Serving" if "api_token" in self.settings else "KANJO_API_TOKEN="
        eventually(lambda: awaited in self.log or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.url = re.search(r" at (http://[\d.:]+\d)", self.log)[1]
        self.token = self.settings.get("api_token") or re.search(r"KANJO_API_TOKEN=(\S+)", self.log)[1]
        self.http = self.visitor(headers={"Authorization": f"Bearer {self.token}"})
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)
        self._log.close()

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def visitor(self, **options):
        return httpx.Client(base_url=self.url, timeout=260, trust_env=False, **options)

    def get(self, path, **parameters):
        return self.http.get(path, params=parameters).raise_for_status().json()

    def run(self, kind, **fields):
        job = self.http.post("/v1/jobs?wait=240", json={"kind": kind, **fields}).json()
        assert job.get("state") == "succeeded", job
        return job

    def page(self, path, **parameters):
        return Page(self.http.get(path, params=parameters).raise_for_status().text)

    def output_of(self, *command, **options):
        """The lines that a client program prints."""
        variables = environment(url=self.url, api_token=self.token) | {"no_proxy": "127.0.0.1"}
        done = subprocess.run(command, env=variables, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.splitlines()

    @contextmanager
    def paused(self):
        """Jobs stay queued meanwhile."""
        self.worker.signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self.worker.signal_all(signal.SIGCONT)

    def fill(self):
        english = (EXAMPLES / "reviews_en.csv").read_bytes()
        self.http.post("/v1/datasets/reviews", content=english).raise_for_status()
        self.http.post("/v1/datasets/products?label=product", content=english).raise_for_status()
        japanese = (EXAMPLES / "reviews_ja.csv").read_bytes()
        self.http.post("/v1/datasets/商品?label=product", content=japanese).raise_for_status()
        words = ("apple", "river", "円高")
        awkward = [
            {"id": f"<i>{row}", "text": f"{SCRIPT} {words[row % 3]} {row}", "label": AWKWARD_LABELS[label]}
            for row in range(60)
            for label in [1 if row == 0 else row % 3]
        ]
        held_out = [
            {"text": f"{text} {row}", "label": label}
            for row in range(20)
            for text, label in (("great, I love it", "positive"), ("terrible waste", "negative"))
        ]
        self.http.post("/v1/datasets/held-out", json=held_out).raise_for_status()
        self.http.post(
            "/v1/datasets/fresh", json=[{"text": f"{SCRIPT} {word}"} for word in words]
        ).raise_for_status()
        backwards = {"labels": ["negative", "positive"], "weights": {"terribl": [2], "love": [-2]}}
        for name, kind, fields in [
            ("import", "add_dataset", {"name": "awkward", "rows": awkward}),
            ("awkward folds", "cross_validate", {"dataset": "awkward"}),
            ("awkward model", "train", {"dataset": "awkward"}),
            ("folds", "cross_validate", {"dataset": "reviews"}),
            ("weights", "from_weights", {"name": "sentiment", **backwards}),
            ("model", "train", {"dataset": "reviews", "name": "sentiment"}),
            ("evaluation", "evaluate", {"model": "sentiment", "dataset": "held-out"}),
            ("prediction", "predict", {"model": "sentiment", "dataset": "reviews"}),
            ("many folds", "cross_validate", {"dataset": "products", "folds": 3}),
            ("japanese model", "train", {"dataset": "商品"}),
            ("japanese folds", "cross_validate", {"dataset": "商品", "folds": 2}),
            ("target", "train", {"dataset": "reviews", "name": "careful", "precision": 0.9, "seed": 1}),
            ("search", "tune", {"dataset": "reviews", "name": "tuned", "trials": 3}),
            (
                "comparison",
                "compare",
                {"model": "sentiment:2", "against": "sentiment:1", "dataset": "held-out"},
            ),
            ("promotion", "promote", {"model": "sentiment:2", "if_better": "held-out"}),
            ("rollback", "rollback", {"model": "sentiment"}),
            ("plain promotion", "promote", {"model": "sentiment:2"}),
            ("monitoring", "monitor", {"model": "sentiment", "by": "product"}),
            ("early model", "train", {"dataset": "held-out", "name": "growing", "recipe": "nbsvm"}),
            ("retraining", "retrain", {"model": "growing", "dataset": "reviews", "if_better": "held-out"}),
            (
                "rows to label",
                "next_to_label",
                {"dataset": "fresh", "labels": AWKWARD_LABELS, "recipe": "default"},
            ),
            ("correction", "correct", {"dataset": "products", "labels": {"en-001": "garden"}}),
        ]:
            self.jobs[name] = self.run(kind, **fields)["id"]
        return self


class Page(HTMLParser):
    """Some HTML as a browser reads it: its tags, its text, and the text and table rows after each id."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.texts, self.tables = [], "", {}, {}
        self._rows, self._in_cell = [], False
        self.feed(html)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag != "tr" and (name := dict(attributes).get("id")):
            self._rows = self.tables[name] = []
        if tag == "tr":
            self._rows.append([])
        if tag in ("td", "th"):
            self._rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self._rows[-1][-1] = " ".join(self._rows[-1][-1].split())
            self._in_cell = False
        if tag == "table":
            self._rows = []

    def handle_data(self, data):
        if self.lasttag != "style":
            self.text += data
        if self.tags and (name := self.tags[-1][1].get("id")):
            self.texts.setdefault(name, data)
        if self._in_cell:
            self._rows[-1][-1] += data
