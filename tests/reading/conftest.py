import pytest

from kanjo_files.reading import Intake, preview, read
from tests.reading.savers import pairs_of


@pytest.fixture
def save(tmp_path):
    """Write text or bytes under a name, and give the path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def pairs(save):
    """The texts and labels of a file with this content."""

    def pairs(name, content, **options):
        return pairs_of(read(save(name, content), **options))

    return pairs


@pytest.fixture
def report():
    def report(*sources, **options):
        intake = Intake(read(*sources, **options))
        list(preview(intake))
        return intake.report

    return report
