import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and files, which the repository does not hold."""
    if "KANJO_TEST_DATA" not in os.environ:
        pytest.skip("KANJO_TEST_DATA is not set")
    return Path(os.environ["KANJO_TEST_DATA"])
