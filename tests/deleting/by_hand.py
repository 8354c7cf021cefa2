"""Run jobs in the test's own process, a part at a time."""

from contextlib import nullcontext

from kanjo_engine.execution import Execution
from kanjo_worker.runner import Runner
from kanjo_worker.running.cache import Cache

GOOD, BAD = "great, I love it", "terrible waste, it broke"


def reviews(count=20, prefix="r"):
    return [
        {
            "id": f"{prefix}{n}",
            "text": f"{(BAD, GOOD)[n % 2]} {'abcdefghijklmnopqrstuvwxyz'[n % 26] * (3 + n)}",
        }
        | {"label": ("bad", "good")[n % 2]}
        for n in range(count)
    ]


class Slot:
    """Call it with a job to run all that is queued, and to have the job back."""

    def __init__(self, k):
        self.k, self.cache = k, Cache(2**28)
        self._runner = Runner(
            "test",
            k.service.database,
            self.cache,
            lambda: nullcontext(Execution(1, lambda: 1)),
            lambda _: None,
        )

    def __call__(self, job=None):
        while self.step():
            pass
        return job and self.k.job(job.id)

    def step(self):
        queued = self.k.sql(
            "SELECT job_id, number FROM job_parts WHERE state = 'queued' ORDER BY 1, 2 LIMIT 1"
        )
        for part in queued:
            self._runner.run([part["job_id"]], part["number"])
        return bool(queued)

    def trained(self, name="m", rows=None):
        """A model, and a dataset `NAME-rows`."""
        self.k.add_dataset(f"{name}-rows", rows or reviews())
        return self(self.k.train(f"{name}-rows", name=name)).result()
