from contextlib import ExitStack
from functools import cache

import pytest
from sqlalchemy import select

from kanjo_schema.tables.jobs import parts
from tests.faults.deployment import Deployment
from tests.servers import eventually

# Two shards, each with more rows than one transaction takes: a part that is cut short leaves rows behind.
BATCH_ROWS = 20_400


class Site(Deployment):
    """A deployment with a batch prediction whose undisturbed result is known."""

    def prepare(self):
        self.add_worker()
        words = ["great", "dull", "lovely", "broken", "fine", "awful", "good"]
        self.client.add_dataset("batch", (f"{words[n % 7]} {words[n % 5]}" for n in range(BATCH_ROWS)))
        self.client.train("reviews", name="sentiment").result(timeout=240)
        self._undisturbed = self._rows(self.batch().wait(120))
        assert len(self._undisturbed) == BATCH_ROWS
        return self

    def batch(self, **options):
        return self.client.predict("sentiment", dataset="batch", **options)

    def held_batch(self, mode="wait", **options):
        """A batch prediction, and its two shards as they wait at a gate."""
        self.gates.close("predict.run_shard", mode)
        job = self.batch(**options)
        return job, self.gates.arrivals(job.id, 2)

    def held_training(self, name, mode="wait", **options):
        self.gates.close(name, mode)
        job = self.client.train("reviews", name=name, **options)
        return job, self.gates.arrivals(job.id)[0]

    def assert_complete(self, batch):
        assert (batch.wait(120).state, batch.error) == ("succeeded", None)
        assert self._rows(batch) == self._undisturbed
        assert all(each.count("done") == 1 and each[-1] == "done" for each in self.outcomes(batch).values())

    def assert_trained_once(self, job, name):
        model_id = job.result(120).model_id
        found = self.client.sql(f"SELECT id, version FROM models WHERE name = '{name}' OR job_id = {job.id}")
        assert found == [{"id": model_id, "version": 1}]
        assert self.client.weights(name, "positive") == self.client.weights("sentiment", "positive")

    def assert_nothing_left(self, batch):
        assert self._rows(batch) == []
        eventually(
            lambda: not self.value(f"SELECT count(*) FROM prediction_records WHERE job_id = {batch.id}")
        )

    def assert_serving(self):
        """Both kinds of slot take new work."""
        assert self.client.predict("sentiment", ["great"]).result(120)[0].label == "positive"
        assert self.client.evaluate("sentiment", "reviews").result(120).row_count == 300

    def lease_ages(self, job):
        """For each running part, how many leases lie between its claim and its last renewal."""
        query = select(parts.c.lease_until, parts.c.started_at).filter_by(job_id=job.id, state="running")
        with self.client.service.database.read() as connection:
            spans = [until - started for until, started in connection.execute(query)]
        return [span.total_seconds() / self.lease_seconds - 1 for span in spans]

    def _rows(self, job):
        columns = "position, label, probability"
        return self.client.sql(f"SELECT {columns} FROM predictions WHERE job_id = {job.id} ORDER BY position")


@pytest.fixture(scope="package")
def site_on(tmp_path_factory):
    with ExitStack() as stack:
        yield cache(lambda on: stack.enter_context(Site(on, tmp_path_factory.mktemp(on[:2]))).prepare())


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, site_on):
    """Real Redis, each database in turn, and one worker. Tests share it, and may break it."""
    site = site_on(request.param)
    site.staff(1)
    yield site
    for record in site.client.jobs(100):
        if not record.state.ended:
            site.client.job(record.id).cancel()
    site.gates.open()
