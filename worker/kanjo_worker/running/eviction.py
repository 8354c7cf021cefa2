"""Drop deleted and forgotten data from a slot's cache, which an idle slot would otherwise keep for ever."""

from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_worker.running.cache import Cache


def drop_erased(database: Database, cache: Cache) -> None:
    def existing(uids: set[str]) -> set[str]:
        with database.read() as connection:
            return references.stored_uids(connection, uids)

    cache.drop_erased(existing)
