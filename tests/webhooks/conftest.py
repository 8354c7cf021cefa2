from contextlib import ExitStack, closing

import pytest

import kanjo
from tests.webhooks.receivers import Receiver


@pytest.fixture
def new_receiver(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Receiver()))


@pytest.fixture
def receiver(new_receiver):
    return new_receiver()


@pytest.fixture
def idle(migrated_url, redis_server):
    """A client with no worker and no webhook setting, and with the dataset `d`."""
    with kanjo.connect(migrated_url, redis_url=redis_server.new_url()) as k:
        k.add_dataset("d", [{"text": "good", "label": "pos"}, {"text": "bad", "label": "neg"}])
        yield k
