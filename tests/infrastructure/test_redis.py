"""Redis as other people have set it up."""

import json
import re
import socket
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest
import redis

import kanjo
from kanjo_contracts.queues import INBOX, Queue
from kanjo_service.messaging import diagnosis, redis_url
from kanjo_service.messaging.broker import Broker
from tests.infrastructure import inbox
from tests.processes import Command, WorkerProcess
from tests.servers import free_port, program
from tests.waiting import eventually

PASSWORD = "p@ss/w:rd?#%+; ü"
RIGHTS = ("~kanjo:*", "&kanjo:*", "+@all", "-@dangerous")
USER = f"app%40corp:{quote(PASSWORD, safe='')}"


def administered(stack, server):
    """The administrator's connection, to a Redis that has a user with only the documented rights."""
    admin = stack.enter_context(redis.Redis("127.0.0.1", server.port))
    allow(admin, "on", f">{PASSWORD}", *RIGHTS)
    return admin


def allow(admin, *rules):
    admin.execute_command("ACL", "SETUSER", "app@corp", *rules)


def problem(url):
    with closing(Broker(url, "any")) as broker:
        return broker.problem()


@pytest.fixture
def sqlite_url(tmp_path, sqlite_template):
    (tmp_path / "kanjo.db").write_bytes(sqlite_template.read_bytes())
    return f"sqlite:///{tmp_path}/kanjo.db"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    command = [program("openssl"), "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test"]
    command += ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key", "-out", "certificate"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return str(folder / "certificate"), str(folder / "key")


@pytest.fixture
def doors(own_redis, stack, certificate, tmp_path_factory):
    """One Redis: its administrator, and the starts of its user's URLs over TLS and over a Unix socket."""
    port, path = free_port(), tmp_path_factory.mktemp("redis") / "socket"
    tls = ["--tls-port", str(port), "--tls-cert-file", certificate[0], "--tls-key-file", certificate[1]]
    server = own_redis(*tls, "--tls-auth-clients", "no", "--unixsocket", str(path))
    urls = {"tls": f"rediss://{USER}@127.0.0.1:{port}", "unix": f"unix://{USER}@{path}"}
    return administered(stack, server), urls, server


@pytest.mark.parametrize("door", ["tls", "unix"])
def test_a_user_with_only_kanjos_keys_runs_jobs_from_a_client_and_the_inbox(
    doors, door, certificate, sqlite_url
):
    admin, urls, server = doors
    tls = f"&ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={certificate[0]}" * (door == "tls")
    settings = {"database_url": sqlite_url, "redis_url": f"{urls[door]}?db=3&decode_responses=True{tls}"}
    with (
        WorkerProcess("--concurrency", 1, **settings) as worker,
        kanjo.connect(**settings) as k,
        redis.Redis("127.0.0.1", server.port, 3) as app,
    ):
        assert k.submit(inbox.SPEC).wait(60).state == "succeeded"
        inbox.send(app)
        assert inbox.reply(app)["state"] == "succeeded"
        assert (k.status().problems, "WARNING" in worker.log) == ([], False)
    assert (admin.acl_log(), list(admin.info("keyspace"))) == ([], ["db3"])


def test_a_certificate_is_verified_unless_the_url_says_otherwise(doors, certificate):
    url, trusted = doors[1]["tls"], f"ssl_ca_certs={certificate[0]}"
    for query in ("", "ssl_cert_reqs=required", "ssl_cert_reqs=CERT_REQUIRED"):
        assert re.search("certificate verify failed.*ssl_ca_certs=FILE", problem(f"{url}/0?{query}"))
        assert problem(f"{url}/0?{query}&{trusted}") is None
    for query in ("ssl_cert_reqs=none", "ssl_cert_reqs=CERT_NONE&ssl=true"):
        assert problem(f"{url}/0?{query}") is None
    assert "mismatch" in problem(f"{url.replace('127.0.0.1', 'localhost')}/0?{trusted}")


@pytest.mark.parametrize(
    ("url", "cure"),
    [
        ("redis://:secret@host/zero", "must look like"),
        ("redis://:12/secret@host/0", "write / as %2F"),
        ("redis://:12#secret@host/0", "write / as %2F"),
        ("redis://:secret@host/0?db=three", "must look like"),
        ("redis+socket:///secret", "must look like"),
        ("unix://", "must look like"),
        ("redis://host/0?ssl=true", "start the URL with rediss://"),
        ("redis://host/0?ssl_cert_reqs=required", "start the URL with rediss://"),
        ("redis://host/0?colour=secret", 'parameter "colour"'),
        ("rediss://host/0?ssl_cert_reqs=secret", "required, optional or none"),
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url, cure):
    with pytest.raises(kanjo.InputError, match=cure) as raised:
        redis_url.read(url)
    assert "secret" not in str(raised.value)


REFUSALS = {
    "no scripts": (("ACL", "SETUSER", "app@corp", "-@scripting"), "no permissions.*'evalsha'.* these rights"),
    "no channels": (
        ("ACL", "SETUSER", "app@corp", "resetchannels"),
        "no permissions.*channel.* these rights",
    ),
    "no keys": (("ACL", "SETUSER", "app@corp", "resetkeys"), "no permissions.*key.* these rights"),
    "no waiting": (("ACL", "SETUSER", "app@corp", "-brpop"), "no permissions.*'brpop'.* these rights"),
    "no subscribing": (("ACL", "SETUSER", "app@corp", "-subscribe"), "no permissions.*'subscribe'"),
    "a wrong password": (("ACL", "SETUSER", "app@corp", "resetpass", ">new"), "invalid username-password"),
    "full memory": (("CONFIG", "SET", "maxmemory", 1), "used memory > 'maxmemory'.* raise its maxmemory"),
    "a foreign key": (("SET", Queue.BULK.key, 1), "wrong kind of value.* Delete that key"),
    "a foreign inbox": (("SET", INBOX, 1), "wrong kind of value.* Delete that key"),
    "a replica": (("REPLICAOF", "127.0.0.1", "{port}"), "read only replica.* to the primary"),
}


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_reaches_the_status_the_health_check_and_a_waiting_client(
    refusal, own_redis, stack, sqlite_url, caplog, monkeypatch
):
    monkeypatch.setattr("kanjo.waiting._WARNING_SECONDS", 0)
    command, expected = REFUSALS[refusal]
    server = own_redis()
    # A primary that never accepts, so that the replica stays as it is.
    primary = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    administered(stack, server).execute_command(*(str(word).format(port=primary) for word in command))
    with kanjo.connect(sqlite_url, f"redis://{USER}@127.0.0.1:{server.port}/0") as k:
        reported = k.status().problems[0]
        assert re.search(f"^Cannot use Redis: .*{expected}", reported)
        assert k.service.problem() == reported
        job = k.submit(inbox.SPEC)
        job.wait(60, on_progress=lambda _: "Still waiting" in caplog.text and job.cancel())
    assert f"Job {job.id} may not start. {reported} Still waiting." in caplog.messages


def test_cluster_mode_is_named(own_redis, stack):
    server = own_redis("--cluster-enabled", "yes", "--cluster-port", str(free_port()))
    url = f"redis://127.0.0.1:{server.port}"
    cure = "kanjo cannot use Redis in cluster mode"
    assert re.search(f"SELECT is not allowed.*{cure}", problem(f"{url}/1"))
    assert re.search(f"slot not served.*{cure}", problem(url))
    admin = stack.enter_context(redis.Redis.from_url(url))
    admin.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
    assert re.search(f"same slot.*{cure}", problem(url))


def test_an_outage_is_reported_without_the_address(own_redis):
    server = own_redis()
    server.stop()
    assert re.search("connecting to its address. Connection refused.* Redis is up", problem(server.new_url()))


def test_a_worker_reports_what_only_it_is_refused_and_then_carries_on(own_redis, stack, sqlite_url, tmp_path):
    server = own_redis()
    admin, address = administered(stack, server), f"127.0.0.1:{server.port}/0"
    command = Command(tmp_path, database_url=sqlite_url, redis_url=f"redis://{address}")
    settings = {"database_url": sqlite_url, "redis_url": f"redis://{USER}@{address}", "lease_seconds": 2}
    allow(admin, "-@scripting")
    worker = stack.push(WorkerProcess("--concurrency", 1, **settings))
    eventually(lambda: "no permissions to run the 'evalsha' command" in worker.log)
    assert "is ready" not in worker.log
    allow(admin, *RIGHTS)
    worker.ready()

    allow(admin, "-brpop")
    k = stack.enter_context(kanjo.connect(sqlite_url, f"redis://{address}"))
    eventually(lambda: "reports" in "".join(k.status().problems) and "'brpop'" in worker.log)
    done = command("status", check=False)
    assert (done.returncode, "no permissions to run the 'brpop' command" in done.stderr) == (1, True)

    allow(admin, *RIGHTS)
    assert k.submit(inbox.SPEC).wait(60).state == "succeeded"
    eventually(lambda: not k.status().problems)
    assert PASSWORD not in worker.log
    assert "Traceback" not in worker.log


def test_a_worker_empties_an_inbox_that_has_filled_redis(own_redis, stack, sqlite_url):
    server = own_redis()
    admin = stack.enter_context(redis.Redis.from_url(url := server.new_url()))
    limit = admin.info("memory")["used_memory"] + 2_000_000
    inbox.send(admin)
    admin.lpush(INBOX, *[" " * 500_000 + json.dumps(inbox.SPEC)] * 8)
    admin.config_set("maxmemory", limit)
    assert "maxmemory" in problem(url)
    with WorkerProcess("--concurrency", 1, database_url=sqlite_url, redis_url=url):
        assert inbox.reply(admin)["state"] == "succeeded"
        eventually(lambda: not admin.exists(INBOX))


def test_the_probe_tries_every_command_that_kanjo_sends():
    root, used = Path(__file__).parents[2], set()
    for source in (
        path for folder in ("service", "worker", "server") for path in (root / folder).rglob("*.py")
    ):
        for in_script, direct in re.findall(r"redis\.call\('(\w+)'|\bredis\.([a-z]+)\(", source.read_text()):
            used.add((in_script or direct).upper().replace("DELETE", "DEL"))
    tried = {command for command, *_ in diagnosis._COMMANDS} | {"TIME", "PUBSUB"}
    assert used - {"CALL", "CLOSE", "PIPELINE"} <= tried
