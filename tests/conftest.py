import gc
import os
import shutil
from contextlib import ExitStack, closing, nullcontext
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings

import kanjo
from kanjo_schema.tables.service import identity
from tests import warm
from tests.processes import EXAMPLES, WorkerProcess
from tests.servers import PostgresServer, RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# No test may reach the developer's own database or Redis.
for setting in [name for name in os.environ if name.startswith("KANJO_") and name != "KANJO_TEST_DATA"]:
    del os.environ[setting]

# With so many libraries loaded, Python's default spends seconds on searching them for garbage.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--cold", action="store_true", help="start every process afresh, and fork none")
    parser.addoption("--http", action="store_true", help="run every test of the fixture `k` over HTTP alone")


def pytest_generate_tests(metafunc):
    """The client's own tests run on both transports. A file with a `k` of its own has just that one."""
    is_chosen = hasattr(metafunc.module, "k") or any("k" in mark.args[0] for mark in _parametrised(metafunc))
    if "k" in metafunc.fixturenames and not is_chosen:
        services = [
            "embedded",
            "deployed",
            *["over_http"] * (metafunc.definition.path.parent.name == "client"),
        ]
        metafunc.parametrize(
            "k", ["over_http"] if metafunc.config.getoption("http") else services, indirect=True
        )


def _parametrised(metafunc):
    return [mark for mark in metafunc.definition.iter_markers("parametrize") if mark.kwargs.get("indirect")]


def fail_if_skipped(report):
    """CI installs all that the tests need, except the corpora and a GPU. So any other skip is a fault."""
    is_excused = any(need in str(report.longrepr) for need in ("KANJO_TEST_DATA", "CUDA GPU"))
    if report.skipped and os.environ.get("CI") and not is_excused:
        report.outcome = "failed"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))


@pytest.fixture(scope="session", autouse=True)
def warm_starts(request):
    with nullcontext() if request.config.getoption("cold") else warm.starts():
        yield


@pytest.fixture
def cold_start():
    """The test's processes are its own children, and import everything for themselves."""
    with warm.cold_starts():
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and files, which the repository does not hold."""
    if "KANJO_TEST_DATA" not in os.environ:
        pytest.skip("KANJO_TEST_DATA is not set")
    return Path(os.environ["KANJO_TEST_DATA"])


@pytest.fixture(scope="session")
def redis_server():
    with closing(RedisServer()) as server:
        yield server


@pytest.fixture(scope="session")
def postgres_server():
    with closing(PostgresServer()) as server:
        yield server


def postgresql_url(request, **options):
    """A new database, which goes when the test ends."""
    server = request.getfixturevalue("postgres_server")
    url = server.new_url(**options)
    request.addfinalizer(lambda: server.drop(url))
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/kanjo.db"
    return postgresql_url(request)


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "kanjo.db"
    kanjo.connect(f"sqlite:///{path}").close()
    return path


@pytest.fixture(scope="session")
def postgresql_template(postgres_server):
    kanjo.connect(url := postgres_server.new_url()).close()
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def migrated_url(request, tmp_path):
    """A database with kanjo's tables and no rows, of each kind in turn."""
    template = request.getfixturevalue(f"{request.param}_template")
    if request.param == "sqlite":
        url = f"sqlite:///{shutil.copy(template, tmp_path)}"
    else:
        url = postgresql_url(request, copy_of=template)
    with kanjo.connect(url) as k, k.service.database.write() as connection:
        connection.execute(identity.update().values(id=uuid4().hex))
    return url


def with_examples(client):
    client.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
    client.add_dataset("reviews-ja", kanjo.read(EXAMPLES / "reviews_ja.csv"))
    client.train("reviews", name="sentiment").result(timeout=240)
    return client


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    """A client on fakeredis and SQLite, with datasets `reviews` and `reviews-ja` and a model `sentiment`."""
    with kanjo.connect(f"sqlite:///{tmp_path_factory.mktemp('embedded')}/kanjo.db", workers=2) as client:
        # Results that depend on the order of a set then differ from those of `deployed`.
        with warm.another_hash_seed():
            client.service.start_worker()
        yield with_examples(client)


@pytest.fixture(scope="session")
def deployed(redis_server, postgres_server):
    """The same, on real Redis and PostgreSQL with `kanjo worker`."""
    urls = {"database_url": postgres_server.new_url(), "redis_url": redis_server.new_url()}
    with ExitStack() as stack:
        stack.enter_context(WorkerProcess("--concurrency", 2, **urls))
        yield with_examples(stack.enter_context(kanjo.connect(**urls)))


@pytest.fixture(scope="session")
def over_http(embedded):
    """A client of the embedded service, through a server."""
    from tests.client.served import OverHttp, served

    with served(embedded) as url, OverHttp(url, embedded) as client:
        yield client


@pytest.fixture
def k(request):
    """A running service of each kind in turn. Tests share it, so they store things only under `name`."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def name():
    return f"t{uuid4().hex[:12]}"
