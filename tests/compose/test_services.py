"""Each service's own command, environment and health check, run as processes. Only the addresses differ."""

import os
import subprocess
from contextlib import ExitStack, closing
from importlib.util import find_spec
from pathlib import Path

import httpx
import psycopg
import pytest

import kanjo
import kanjo_migrations
from tests.processes import EXAMPLES, KANJO, WorkerProcess, environment
from tests.servers import PostgresServer, RedisServer, eventually, free_port, program


class Stack(ExitStack):
    def __init__(self, compose):
        super().__init__()
        self._services = compose["services"]
        self.redis = self.enter_context(closing(RedisServer(*self._services["redis"]["command"][1:])))
        self.postgres = self.enter_context(closing(PostgresServer(superuser="postgres")))
        self.http_port = free_port()
        self._addresses = {
            "@postgres:5432": f"@127.0.0.1:{self.postgres.port}",
            "@redis:6379": f"@127.0.0.1:{self.redis.port}",
            "127.0.0.1:8000": f"127.0.0.1:{self.http_port}",
        }
        ports = {"5432": self.postgres.port, "6379": self.redis.port, "8000": self.http_port}
        self._words = {"0.0.0.0": "127.0.0.1"} | {word: str(port) for word, port in ports.items()}
        self._path = f"{Path(KANJO).parent}:{Path(program('pg_isready')).parent}:{os.environ['PATH']}"

        psql = [program("psql"), "-X", "-q", "-v", "ON_ERROR_STOP=1", self.postgres.url("postgres")]
        roles = compose["configs"]["roles"]["content"]
        subprocess.run(psql, input=roles, text=True, env=self._environment("postgres"), check=True)
        self.postgres.require_passwords()

    def variables(self, name):
        return {
            key: self._here(str(value or "")) for key, value in self._services[name]["environment"].items()
        }

    def run(self, name, command=None):
        words = map(self._here, command or self._services[name]["command"])
        return subprocess.run([*words], env=self._environment(name), capture_output=True, text=True)

    def start(self, name):
        words = [*map(self._here, self._services[name]["command"])]
        return self.push(WorkerProcess(command=words, variables=self._environment(name)))

    def is_healthy(self, name):
        form, *command = self._services[name]["healthcheck"]["test"]
        assert form == "CMD"
        return self.run(name, command).returncode == 0

    def _environment(self, name):
        return environment() | {"PATH": self._path} | self.variables(name)

    def _here(self, word):
        for address, local in self._addresses.items():
            word = word.replace(address, local)
        return self._words.get(word, word)


@pytest.fixture
def stack(compose):
    with Stack(compose) as stack:
        assert stack.is_healthy("postgres")
        assert stack.is_healthy("redis")
        migration = stack.run("migrate")
        assert migration.returncode == 0, migration.stderr
        yield stack


def test_the_services_run_jobs_from_python_and_over_http(stack, secrets):
    assert not stack.is_healthy("worker")
    assert not stack.is_healthy("server")
    *workers, server = map(stack.start, ("worker", "quick-worker", "server"))
    for worker in workers:
        worker.ready()
    assert stack.is_healthy("worker")
    eventually(lambda: server.process.poll() is not None or stack.is_healthy("server"))
    assert server.process.poll() is None, server.log

    settings = stack.variables("worker")
    with kanjo.connect(settings["KANJO_DATABASE_URL"], settings["KANJO_REDIS_URL"]) as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.train("reviews").result(timeout=120)
    url = f"http://127.0.0.1:{stack.http_port}/v1/jobs?wait=30"
    request = {"json": {"kind": "predict", "model": "reviews", "texts": ["great"]}, "timeout": 60}
    token = {"Authorization": f"Bearer {secrets['KANJO_API_TOKEN']}"}
    assert httpx.post(url, trust_env=False, **request).status_code == 401
    assert httpx.post(url, trust_env=False, headers=token, **request).json()["state"] == "succeeded"

    assert [worker.stop() for worker in workers] == [0, 0]
    logs = "".join(process.log for process in (*workers, server))
    assert not any(secret in logs for secret in secrets.values())
    assert any(Path(stack.redis.folder).glob("appendonly*"))


def test_the_bert_worker_takes_the_encoder_queues_or_says_what_to_install(stack):
    if find_spec("transformers"):
        assert "2 slots on encoder, encoder-quick" in stack.start("bert-worker").ready().log
    else:
        assert "needs the bert extra" in stack.run("bert-worker").stderr


def test_the_reader_can_read_every_public_view_and_do_nothing_else(stack, secrets):
    address = f"127.0.0.1:{stack.postgres.port}/kanjo"
    with psycopg.connect(f"postgresql://kanjo_reader:{secrets['READER_PASSWORD']}@{address}") as reader:
        reader.autocommit = True
        for view in kanjo_migrations.views("postgresql"):
            assert reader.execute(f"SELECT * FROM {view}").fetchall() == []
        tables = reader.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        assert ("job_records",) in tables
        writes = ["DELETE FROM datasets", "CREATE TABLE mine ()", "CREATE TEMPORARY TABLE mine ()"]
        for statement in [*writes, *(f"SELECT * FROM {table}" for (table,) in tables)]:
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                reader.execute(statement)
        assert not reader.execute("SELECT rolsuper FROM pg_roles WHERE rolname = 'kanjo'").fetchone()[0]
