from contextlib import closing

import pytest

from tests.following.apps import App
from tests.following.driving import Driver
from tests.servers import MariaServer


@pytest.fixture(scope="session")
def mariadb_server():
    with closing(MariaServer()) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql", "mariadb"])
def app(request, tmp_path, monkeypatch):
    """An empty database of each kind in turn, which this process knows as the source `app`."""
    servers = {"postgresql": "postgres_server", "mariadb": "mariadb_server"}
    if request.param in servers:
        url = request.getfixturevalue(servers[request.param]).new_url()
    else:
        url = f"sqlite:///{tmp_path}/app.db"
    monkeypatch.setenv("KANJO_SOURCE_APP", url)
    with closing(App(url)) as opened:
        yield opened


@pytest.fixture
def driver(request, app, name):
    """It has a model of its own. kanjo is on PostgreSQL where the app is, and otherwise on SQLite."""
    with pytest.MonkeyPatch.context() as hidden:
        # A worker that knew the source would take the follow.
        hidden.delenv("KANJO_SOURCE_APP")
        k = request.getfixturevalue("deployed" if app.kind == "postgresql" else "embedded")
    k.train("reviews", name=name).result(120)
    with Driver(k, name, name) as made:
        yield made
