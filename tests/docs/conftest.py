import os
from unittest import mock

import pytest

from tests.docs.runner.services import fill
from tests.processes import environment


def filled(url):
    """A page may first ask for it when it has exported settings of its own."""
    with mock.patch.dict(os.environ, environment(), clear=True):
        return fill(url)


@pytest.fixture(scope="session")
def sqlite_examples(tmp_path_factory):
    return filled(f"sqlite:///{tmp_path_factory.mktemp('examples')}/kanjo.db")


@pytest.fixture(scope="session")
def postgresql_examples(postgres_server):
    return filled(postgres_server.new_url())
