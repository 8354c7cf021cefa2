import shutil
from contextlib import contextmanager

import pytest

import kanjo
from tests.processes import WorkerProcess
from tests.server.sites import Site


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """`kanjo serve` alone, on SQLite, with its own worker and a token of its own making."""
    with Site(database_url=f"sqlite:///{tmp_path_factory.mktemp('site')}/kanjo.db") as served:
        yield served.fill()


@contextmanager
def deployment(redis_server, postgres_server):
    urls = {"database_url": postgres_server.new_url(), "redis_url": redis_server.new_url()}
    with (
        WorkerProcess("--concurrency", 2, **urls) as worker,
        Site(worker, api_token="open-sesame", **urls) as served,
    ):
        yield served.fill()


@pytest.fixture(scope="package")
def deployed_site(redis_server, postgres_server):
    """The same, beside `kanjo worker` on real Redis and PostgreSQL, with a given token."""
    with deployment(redis_server, postgres_server) as served:
        yield served


@pytest.fixture
def own_site(redis_server, postgres_server):
    """One like it, which a test may change as it likes."""
    with deployment(redis_server, postgres_server) as served:
        yield served


@pytest.fixture(params=["site", "deployed_site"])
def each_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def sql(each_site):
    """Queries on that site's database, to check its answers against."""
    with kanjo.connect(each_site.settings["database_url"]) as client:
        yield client.sql


@pytest.fixture(scope="module")
def browser():
    from tests.server.browsing import expect, playwright

    # The headless shell draws pages alike, and opens them in a fraction of the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    if not (chromium := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-software-rasterizer"]
        )


@pytest.fixture
def page(browser, deployed_site):
    from tests.server.browsing import signed_in

    with signed_in(browser, deployed_site) as opened:
        yield opened
