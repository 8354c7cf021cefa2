from contextlib import closing

import pytest

import kanjo_migrations
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database


@pytest.fixture
def empty_database(database_url):
    with closing(Database(Settings.load(database_url=database_url))) as database:
        yield database


@pytest.fixture
def database(empty_database):
    kanjo_migrations.upgrade(empty_database)
    return empty_database
