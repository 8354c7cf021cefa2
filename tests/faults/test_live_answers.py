"""Every live answer that a client received is stored once, whatever is killed meanwhile."""

import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from uuid import uuid4

import httpx
import psutil

from tests.faults.deployment import stopped
from tests.processes import KANJO, WorkerProcess, is_gone
from tests.servers import eventually, free_port


class Callers:
    """They ask without a pause, each time under a new id. Some ask by way of a job, which needs a worker."""

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        self.received, self.refusals, self.done = {}, set(), threading.Event()

    def keep_asking(self, as_jobs):
        headers = {"Authorization": "Bearer token"}
        path = "/v1/jobs?wait=1" if as_jobs else "/v1/models/sentiment/predict"
        spec = {"kind": "predict", "model": "sentiment"} if as_jobs else {}
        with httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False) as http:
            while not self.done.is_set():
                try:
                    response = http.post(path, json={"texts": [{"id": uuid4().hex, "text": "great"}], **spec})
                except httpx.TransportError:
                    time.sleep(0.05)
                    continue
                if response.status_code == 200:
                    (row,) = response.json().get("result", response.json())["predictions"]
                    self.received[row["id"]] = row["label"], row["probability"]
                elif response.is_error:
                    self.refusals.add((response.status_code, response.headers.get("retry-after")))
                    time.sleep(0.05)

    def get_more_answers(self):
        wanted = len(self.received) + 200
        eventually(lambda: len(self.received) > wanted)


def test_every_answer_received_is_in_served_once(site):
    port = free_port()
    callers = Callers(port)
    with ExitStack() as stack:

        def start_server():
            command = (KANJO, "serve", "--processes", "2", "--port", str(port))
            return stack.push(WorkerProcess(command=command, api_token="token", **site.settings))

        server = start_server()
        pool = stack.enter_context(ThreadPoolExecutor(7))
        stack.callback(callers.done.set)
        asking = [pool.submit(callers.keep_asking, number == 0) for number in range(7)]
        callers.get_more_answers()

        supervisor = psutil.Process(server.process.pid)
        supervisor.children()[0].kill()
        eventually(lambda: "Starting another" in server.log and len(supervisor.children()) == 2)
        callers.get_more_answers()

        family = server.family
        server.signal_all(signal.SIGKILL)
        eventually(lambda: all(map(is_gone, family)))
        server = start_server()
        callers.get_more_answers()

        site.workers[0].signal_all(signal.SIGKILL)
        callers.get_more_answers()
        site.staff(1)

        with stopped(site.postgres) if site.postgres else nullcontext():
            eventually(lambda: callers.refusals or not site.postgres)
        callers.get_more_answers()
        callers.done.set()
        for each in asking:
            each.result()

        # Its processes do not outlive a supervisor that is killed.
        family = server.family
        server.process.kill()
        eventually(lambda: all(map(is_gone, family)))

    assert callers.refusals == ({(503, "1")} if site.postgres else set())
    rows = site.client.sql("SELECT external_id, label, probability FROM served WHERE external_id IS NOT NULL")
    stored = Counter((row["external_id"], (row["label"], row["probability"])) for row in rows)
    assert {stored[answer] for answer in callers.received.items()} == {1}
