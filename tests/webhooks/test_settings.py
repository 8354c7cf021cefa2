"""A worker starts only with settings under which every event can be signed and sent."""

import pytest

from kanjo_contracts.errors import InputError
from kanjo_contracts.webhooks import EVENTS
from kanjo_schema.store.webhooks import endpoints
from kanjo_worker.processes.webhooks import Webhooks
from tests.webhooks.receivers import SECRET

URL = "http://me:hunter2@127.0.0.1/hook"


def set_all(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"KANJO_WEBHOOK_{name}", value)


def test_each_endpoint_has_its_own_secret_or_the_shared_one(monkeypatch):
    set_all(
        monkeypatch, APP=URL, SECRET="shared", ON_CALL=URL, ON_CALL_SECRET="own", UNSET="", UNSET_SECRET="x"
    )
    set_all(
        monkeypatch, ON_CALL_EVENTS="job.failed, monitor.alarm", APP_EVENTS="", QUIET=URL, QUIET_EVENTS="none"
    )
    assert endpoints.configured() == {
        "app": (URL, "shared", list(EVENTS)),
        "on_call": (URL, "own", ["job.failed", "monitor.alarm"]),
        "quiet": (URL, "shared", []),
    }


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"APP_SECRET": ""}, "KANJO_WEBHOOK_APP needs KANJO_WEBHOOK_APP_SECRET"),
        ({"APP_SECRET": "hunter2"}, "at least 24 bytes"),
        ({"APP_SECRET": "hunter2!" * 8}, "base64"),
        ({"APP_SECRET": "hunter2秘密" * 8}, "base64"),
        ({"APP_EVENTS": "job.done"}, "job.succeeded"),
        ({"APP": "hunter2"}, "must look like https://"),
        ({"APP": "file:///hunter2"}, "must look like https://"),
        ({"APP": "http://me:hunter2@127.0.0.1:99999/"}, "must look like https://"),
        ({"APP": "http://me:hunter2/@127.0.0.1/"}, "must look like https://"),
        ({"MY-APP": URL}, "Rename"),
    ],
)
def test_a_bad_setting_is_refused_without_being_repeated(monkeypatch, variables, cause):
    set_all(monkeypatch, **{"APP": URL, "APP_SECRET": SECRET, **variables})
    with pytest.raises(InputError, match=cause) as refusal:
        Webhooks(database=None)
    assert "hunter2" not in str(refusal.value)
