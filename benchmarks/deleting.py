"""How long a large delete takes on SQLite, and how long it keeps another writer waiting."""

import tempfile
import threading
import time
from contextlib import contextmanager

import kanjo
from benchmarks.service import timed
from benchmarks.tables import seconds, table
from kanjo_schema.tables import metadata
from tests.processes import EXAMPLES

JOBS = 1_000_000
_OF_A_JOB = {"job_records": "id", "job_parts": "job_id", "prediction_records": "job_id"}


@contextmanager
def with_jobs(count):
    """A model with so many predict jobs of one text each, as the inbox makes: copies of a real one."""
    with tempfile.TemporaryDirectory() as folder, kanjo.connect(f"sqlite:///{folder}/kanjo.db") as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.train("reviews").result()
        job = k.predict("reviews", [{"id": "ticket", "text": "It broke after a week."}]).wait()
        k.service.dispatcher.close()
        numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count - 1})"
        with k.service.database.write() as connection:
            for name, key in _OF_A_JOB.items():
                changed = {key: f"{key} + i", "external_id": "external_id || i"}
                columns = metadata.tables[name].c.keys()
                values = ", ".join(changed.get(column, column) for column in columns)
                connection.exec_driver_sql(
                    f"{numbers} INSERT INTO {name} ({', '.join(columns)}) "
                    f"SELECT {values} FROM {name} CROSS JOIN n WHERE {key} = {job.id}"
                )
        yield k


def beside_a_writer(k, action):
    """The action's time, and the longest that a writer, which asks ten times a second, waits meanwhile."""
    waits, done = [0.0], threading.Event()

    def keep_writing():
        while not done.wait(0.1):
            started = time.perf_counter()
            with k.service.database.write():
                waits.append(time.perf_counter() - started)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    took = timed(action)
    done.set()
    writer.join()
    return seconds(took), seconds(max(waits))


def run(count=JOBS):
    with with_jobs(count) as k:
        rows = [
            ["`kanjo forget ID`", *beside_a_writer(k, lambda: k.forget("ticket"))],
            ["`kanjo delete model`", *beside_a_writer(k, lambda: k.delete_model("reviews"))],
        ]
    return table([f"with {count:,} jobs", "time", "a writer's longest wait"], rows)
