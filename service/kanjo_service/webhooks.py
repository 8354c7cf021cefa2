"""Say which webhooks are in trouble."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from kanjo_schema.store.database import Database
from kanjo_schema.store.webhooks import outbox
from kanjo_schema.store.webhooks.endpoints import variable

_REPORTED_FOR = timedelta(days=1)


def problems(database: Database) -> Iterator[str]:
    for each in outbox.every(database):
        webhook = f'The webhook "{each.name}"'
        if each.retrying:
            yield f"{webhook} is failing. {each.error} Events waiting: {each.pending:,}."
        if each.pending and not each.has_worker:
            yield (
                f"{webhook} has events waiting, and no worker to send them. Start one with "
                f"{variable(each.name)} set, or run `kanjo webhook remove {each.name}`."
            )
        if each.last_failed_at and datetime.now(UTC) - each.last_failed_at < _REPORTED_FOR:
            yield (
                f"{webhook} has events that were given up: {each.failed:,}. {each.error} "
                f"Send them again with `kanjo webhook retry {each.name}`."
            )
