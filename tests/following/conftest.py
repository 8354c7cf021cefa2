from contextlib import closing

import pytest

from tests.following.apps import App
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
