from contextlib import ExitStack, closing

import pytest

from tests.servers import RedisServer


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def own_redis(stack):
    """Starts a Redis with these options, for this test alone."""
    return lambda *options: stack.enter_context(closing(RedisServer(*options)))
