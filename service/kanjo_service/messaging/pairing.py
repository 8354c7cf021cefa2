"""Pair a Redis with one database, so that the workers of another cannot take messages from its inbox.

A copy of a database has the same id as its original, so no stored id tells them apart. Instead, workers count
their heartbeats both in the database and in Redis, and a copy's count falls behind.

A copy that was made since the last heartbeat is not behind yet, but it has another place: its address, and
the numbers of its file or tables. A worker may use a place that Redis has not seen only once it sees the
count rise there, which proves that the paired workers write to it.
"""

from contextlib import suppress
from hashlib import sha256
from math import ceil
from typing import Any, NamedTuple
from uuid import uuid4

from kanjo_contracts.errors import ConflictError
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import pairings
from kanjo_service.messaging import diagnosis
from kanjo_service.messaging.broker import Broker

OWNER = "kanjo:owner"
"""A hash: the pairing's `id`, its `heartbeats`, the `database`'s address, `firm`, and each place."""

# It changes nothing unless the owner is still the one that was read. Redis lets a script that has begun to
# write go on when memory is full, so a worker can start, and empty the inbox that has filled it.
_RECORD = """
local owner, alive = KEYS[1], KEYS[2]
local expected, id, heartbeats, database, place, firm, seconds = unpack(ARGV)
redis.call('HDEL', owner, '')
if (redis.call('HGET', owner, 'id') or '') ~= expected then return 0 end
if expected ~= id then
    redis.call('DEL', owner)
    redis.call('HSET', owner, 'id', id, 'firm', firm, 'heartbeats', 0)
end
if tonumber(heartbeats) > tonumber(redis.call('HGET', owner, 'heartbeats')) then
    redis.call('HSET', owner, 'heartbeats', heartbeats)
end
redis.call('HSET', owner, 'database', database, place, 1)
if seconds ~= '0' then redis.call('SET', alive, 1, 'EX', seconds) end
return 1
"""


class _Owner(NamedTuple):
    id: str
    heartbeats: int
    database: str
    firm: bool
    """False if its worker merely found Redis empty, as it also is after a flush under running workers."""
    fields: frozenset[str]


class Pairing:
    def __init__(self, database: Database, broker: Broker) -> None:
        self._database = database
        self._broker = broker
        self._record_in_redis = broker.redis.register_script(_RECORD)
        self._new_id = uuid4().hex
        self._first_counts: dict[str, int] = {}

    def check(self) -> None:
        """Refuse a Redis whose workers would look for a client's jobs in another database."""
        with suppress(*diagnosis.ERRORS):
            if (owner := self._owner()) and not self._has_every_heartbeat_of(owner):
                raise _refusal(owner)

    def renew(self) -> bool:
        """Record a worker's heartbeat. False means that it is too soon to say whose Redis this is."""
        owner, held = self._owner(), self._broker.pairing_id
        if owner is None:
            chosen = held or self._new_id
        elif owner.id == held:
            # This worker has not changed databases, so a count that fell behind is a failover's.
            chosen = owner.id
        elif self._has_every_heartbeat_of(owner):
            if not (held or self._is_the_original(owner)):
                return False
            chosen = owner.id
        elif held and not owner.firm:
            chosen = held
        else:
            raise _refusal(owner)
        if recorded := self._record(owner, chosen, firm=bool(held), seconds=self._database.lease_seconds):
            self._broker.pairing_id = chosen
        return recorded

    def withdraw(self) -> None:
        """Say that the last worker has stopped. The Redis stays the database's."""
        with suppress(*diagnosis.ERRORS):
            self._broker.redis.delete(_alive_key(self._broker.pairing_id))

    def claim(self) -> None:
        """Give this Redis to this database, whichever had it."""
        with self._broker.explaining():
            while True:
                owner = self._owner()
                if owner and self._has_workers(owner):
                    raise ConflictError(
                        f"Workers of {owner.database} are using this Redis. Stop them first. "
                        "If one has just been killed, wait KANJO_LEASE_SECONDS and try again."
                    )
                if self._record(owner, self._new_id, firm=True, seconds=0):
                    return

    def _owner(self) -> _Owner | None:
        stored: Any = self._broker.redis.hgetall(OWNER)
        if not (fields := {name.decode(): value.decode() for name, value in stored.items()}):
            return None
        firm = fields["firm"] == "1"
        return _Owner(fields["id"], int(fields["heartbeats"]), fields["database"], firm, frozenset(fields))

    def _has_every_heartbeat_of(self, owner: _Owner) -> bool:
        # The database counts first and is read last, so the original is never behind.
        return pairings.heartbeats(self._database, owner.id) >= owner.heartbeats

    def _is_the_original(self, owner: _Owner) -> bool:
        """Whether this is the paired database. False while a heartbeat may yet arrive and prove that."""
        count = pairings.heartbeats(self._database, owner.id)
        if self._place() in owner.fields or count > self._first_counts.setdefault(owner.id, count):
            return True
        if self._has_workers(owner):
            return False
        raise _refusal(owner)

    def _has_workers(self, owner: _Owner) -> bool:
        return bool(self._broker.redis.exists(_alive_key(owner.id)))

    def _place(self) -> str:
        return f"place:{sha256(pairings.place(self._database).encode()).hexdigest()[:32]}"

    def _record(self, owner: _Owner | None, pairing_id: str, *, firm: bool, seconds: float) -> bool:
        so_far = owner.heartbeats if owner and owner.id == pairing_id else 0
        heartbeats = pairings.count_heartbeat(self._database, pairing_id, so_far + 1)
        own: list[str | int] = [pairing_id, heartbeats, str(self._database), self._place(), int(firm)]
        keys = [OWNER, _alive_key(pairing_id)]
        return bool(self._record_in_redis(keys, [owner.id if owner else "", *own, ceil(seconds)]))


def _alive_key(pairing_id: str) -> str:
    return f"{OWNER}:alive:{pairing_id}"


def _refusal(owner: _Owner) -> ConflictError:
    return ConflictError(
        f"The workers on this Redis use another database, last seen at {owner.database}. "
        "Set KANJO_DATABASE_URL to theirs, or KANJO_REDIS_URL to another Redis database number. "
        "If this database replaces theirs, as after a restore or a move, run `kanjo db claim-redis`."
    )
