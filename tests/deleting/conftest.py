import pytest

import kanjo
from tests.deleting.by_hand import Slot


@pytest.fixture
def idle(redis_server, migrated_url):
    """A client on each database in turn, whose jobs wait until the test runs them."""
    with kanjo.connect(migrated_url, redis_server.new_url()) as k:
        yield k


@pytest.fixture
def slot(idle):
    return Slot(idle)
