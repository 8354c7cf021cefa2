"""Count what each follow has left to do, in the source itself, so that it is true with no worker too."""

import threading
import time
from contextlib import suppress
from dataclasses import replace

from kanjo_contracts.errors import KanjoError
from kanjo_contracts.follows import Follow
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import rows
from kanjo_schema.store.sources.followed_table import FollowedTable
from kanjo_service import sources
from kanjo_service.following.comparing import Comparison

_COUNTING_SECONDS = 3.0
_WAITING_SECONDS = 6.0


def counted(database: Database, follows: list[Follow]) -> list[Follow]:
    """The follows with their row counts and backlogs. A source that does not answer in time is skipped."""
    found, started = list(follows), time.monotonic()

    def count(index: int) -> None:
        follow = found[index]
        with suppress(KanjoError):
            found[index] = follow = replace(follow, row_count=rows.count(database, follow.id))
            found[index] = _with_backlog(database, follow, started + _COUNTING_SECONDS)

    threads = [threading.Thread(target=count, args=(index,), daemon=True) for index in range(len(found))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0, started + _WAITING_SECONDS - time.monotonic()))
    return list(found)


def _with_backlog(database: Database, follow: Follow, deadline: float) -> Follow:
    with database.read() as connection:
        model_id = references.find_model(connection, follow.spec.model).id if follow.relabelling else None
    with sources.opened(follow.spec.source, follow.spec.table) as relation:
        comparison = Comparison(database, follow.id, FollowedTable(relation, follow.spec), model_id)
        backlog = 0
        for ids in comparison.differing_ids():
            backlog += len(ids)
            if time.monotonic() > deadline:
                break
    left = comparison.fewest_left
    return replace(follow, backlog=backlog + left, backlog_is_exact=not left)
