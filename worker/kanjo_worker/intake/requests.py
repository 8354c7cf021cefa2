"""Inbox messages that are answered at once, and never become jobs: feedback and audits."""

from collections.abc import Callable
from typing import Any

from kanjo_contracts.audits import parse_audit
from kanjo_contracts.errors import InputError
from kanjo_contracts.feedback import parse_feedback
from kanjo_contracts.results import Result
from kanjo_contracts.strings import storable
from kanjo_schema.store.database import Database
from kanjo_service.monitoring import audits, feedback

Request = Callable[[Database], Result]
"""It is idempotent, so a message that a dead worker had taken can safely be handled again."""

KINDS = ("feedback", "audit")


def parse_request(message: dict[str, Any]) -> Request:
    fields = {key: value for key, value in message.items() if key not in ("kind", "model", "idempotency_key")}
    if not isinstance(message.get("model"), str):
        raise InputError(f'The {message["kind"]} needs a model\'s name as its "model".')
    model = storable(message["model"])
    if message["kind"] == "audit":
        asked = parse_audit(fields)
        return lambda database: audits.draw(database, model, asked)
    given = parse_feedback(fields)
    return lambda database: feedback.give(database, model, given.labels, given.job)
