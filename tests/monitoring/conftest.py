import pytest

import kanjo
from kanjo_schema.settings import Settings
from kanjo_service.service import Service


@pytest.fixture(scope="session")
def exported(embedded, tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "model.kanjo"
    embedded.export_model("sentiment:1", path)
    return path


@pytest.fixture
def model(k, name, exported):
    """The name of a model that has served nothing. An import takes no job, and so is quick."""
    return k.import_model(exported, name).name


@pytest.fixture
def without_texts(k):
    """A client of the same database that stores no live texts."""
    settings = Settings.load(database_url=k.service.settings.database_url, live_store_text=False)
    with kanjo.Client(Service(settings)) as client:
        yield client
