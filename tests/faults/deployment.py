"""Workers, a client and servers of their own, which may be killed and restarted at will."""

import resource
import signal
import subprocess
from contextlib import ExitStack, closing, contextmanager

import psutil
import redis

import kanjo
from kanjo_schema.settings import Settings
from kanjo_service.service import Service
from tests import warm
from tests.faults.gates import Gates
from tests.processes import EXAMPLES, Command, WorkerProcess, environment
from tests.servers import PostgresServer, RedisServer, eventually

PASSWORD = "a-password-for-no-log"

_DYING_IMPORT = """
import os, signal, sys, kanjo

def rows():
    yield from (f"row {number}" for number in range(50_000))
    os.kill(os.getpid(), signal.SIGKILL)

kanjo.connect().add_dataset(sys.argv[1], rows())
"""


class Deployment(ExitStack):
    """It starts with the dataset `reviews` and no worker. Each worker has two bulk slots, and quick ones."""

    def __init__(self, backend, folder, lease_seconds=2):
        super().__init__()
        self.lease_seconds = lease_seconds
        self.redis_server = self.enter_context(closing(RedisServer("--requirepass", PASSWORD)))
        self.postgres = self.enter_context(closing(PostgresServer())) if backend == "postgresql" else None
        self.settings = {
            "redis_url": self.redis_server.new_url().replace("//", f"//:{PASSWORD}@"),
            "database_url": self.new_database(folder),
            "lease_seconds": lease_seconds,
        }
        self.gates = Gates(folder)
        self.command = Command(folder, **self.settings)
        self.redis = self.enter_context(redis.Redis.from_url(self.settings["redis_url"]))
        self.client = self.enter_context(kanjo.Client(Service(Settings.load(**self.settings))))
        self.client.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        self._temporary = {"TMPDIR": str(folder)} if len(str(folder)) < 70 else {}
        self._workers = []

    def new_database(self, folder):
        if self.postgres:
            return self.postgres.new_url().replace("@", f":{PASSWORD}@")
        return f"sqlite:///{folder}/kanjo.db"

    @property
    def workers(self):
        return [worker for worker in self._workers if worker.process.poll() is None]

    @property
    def logs(self):
        """Of every worker, dead or alive."""
        return "".join(worker.log for worker in self._workers)

    def add_worker(self):
        variables = self.gates.variables | self._temporary
        worker = WorkerProcess("--concurrency", 2, "--threads", 4, variables=variables, **self.settings)
        self._workers.append(worker)
        return self.push(worker)

    def staff(self, count=1):
        """Start or stop workers until so many are ready, and return the first."""
        for worker in self.workers[count:]:
            worker.stop()
        while len(self.workers) < count:
            self.add_worker()
        return next(iter([worker.ready() for worker in self.workers]), None)

    def worker_of(self, arrival):
        return next(worker for worker in self.workers if psutil.Process(arrival.pid) in worker.family)

    def value(self, query):
        (row,) = self.client.sql(query)
        (value,) = row.values()
        return value

    def outcomes(self, job):
        """Each part's attempts, in order."""
        found = {}
        for row in self.client.sql(f"SELECT * FROM attempts WHERE job_id = {job.id} ORDER BY part, attempt"):
            found.setdefault(row["part"], []).append(row["outcome"])
        return found

    def kill_an_import(self, name):
        done = subprocess.run([warm.PYTHON, "-c", _DYING_IMPORT, name], env=environment(**self.settings))
        assert done.returncode == -signal.SIGKILL

    @contextmanager
    def paused_supervisor(self):
        """No slot is killed or replaced meanwhile, however long it takes to stop."""
        supervisor = psutil.Process(self.workers[0].process.pid)
        try:
            # It must not be paused while it holds SQLite's write lock.
            with self.client.service.database.write():
                supervisor.suspend()
                eventually(lambda: supervisor.status() == psutil.STATUS_STOPPED)
            yield
        finally:
            supervisor.resume()

    @contextmanager
    def full_disk(self):
        """No process of any worker can write a byte to a file."""
        processes = [process for worker in self.workers for process in worker.family]
        for process in processes:
            process.rlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        try:
            yield
        finally:
            for process in (process for worker in self.workers for process in worker.family):
                process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


@contextmanager
def stopped(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


@contextmanager
def frozen(worker):
    worker.signal_all(signal.SIGSTOP)
    try:
        yield
    finally:
        worker.signal_all(signal.SIGCONT)
