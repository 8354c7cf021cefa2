"""The smallest job, sent as an app sends it."""

import json

from kanjo_contracts.queues import INBOX
from tests.waiting import eventually

SPEC = {"kind": "add_dataset", "name": "rows", "rows": ["a text"]}
_REPLIES = "kanjo:reply:app"


def send(redis):
    redis.lpush(INBOX, json.dumps(SPEC | {"reply_to": _REPLIES}))


def reply(redis):
    return json.loads(eventually(lambda: redis.lpop(_REPLIES)))
