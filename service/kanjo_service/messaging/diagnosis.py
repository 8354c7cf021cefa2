"""Find out whether Redis does all that kanjo needs, and say what to do about a refusal."""

from redis import Redis, RedisError, exceptions
from redis.client import Pipeline

from kanjo_contracts.queues import INBOX, Queue
from kanjo_contracts.strings import clipped
from kanjo_service.messaging.redis_url import RedisUrl

ERRORS = (RedisError, OSError)

_KEYS = _LIST, _HASH, _SORTED, _STRING = [f"kanjo:probe:{n}" for n in ("list", "hash", "sorted", "string")]
_CHANNEL = "kanjo:probe"
_SCRIPT = "return redis.call('TIME')"
# Another process may be probing too, and then a wait finds the list empty.
_WAIT_SECONDS = 0.01
_COMMANDS: list[tuple[str | float, ...]] = [
    ("LPUSH", _LIST, 1, 2, 3),
    ("RPUSH", _LIST, 4),
    ("EXPIRE", _LIST, 60),
    ("LINDEX", _LIST, -1),
    ("LRANGE", _LIST, -1, -1),
    ("BLMOVE", _LIST, _LIST, "RIGHT", "RIGHT", _WAIT_SECONDS),
    ("BRPOP", _LIST, _WAIT_SECONDS),
    ("RPOP", _LIST, 1),
    ("LLEN", _LIST),
    ("LINSERT", _LIST, "BEFORE", 4, 5),
    ("LREM", _LIST, 1, 4),
    ("LTRIM", _LIST, 0, 0),
    ("HSET", _HASH, 1, 1),
    ("HGET", _HASH, 1),
    ("HGETALL", _HASH),
    ("HDEL", _HASH, 1),
    ("ZADD", _SORTED, 1, 1),
    ("ZRANGEBYSCORE", _SORTED, 0, 1),
    ("ZREM", _SORTED, 1),
    ("SET", _STRING, 1, "EX", 60),
    ("INCRBY", _STRING, 1),
    ("WATCH", _STRING),
    ("UNWATCH",),
    ("EXISTS", _STRING),
    ("TYPE", _STRING),
    ("DEL", *_KEYS),
    ("SCAN", 0, "MATCH", _STRING, "COUNT", 1),
    ("PUBLISH", _CHANNEL, ""),
    *(("LLEN", key) for key in (INBOX, *(queue.key for queue in Queue))),
]

_RIGHTS = "Give kanjo's Redis user these rights: ~kanjo:* &kanjo:* +@all -@dangerous."
_NO_CLUSTER = "kanjo cannot use Redis in cluster mode. Set KANJO_REDIS_URL to a single primary."
_CURES_BY_ERROR = {
    exceptions.AuthenticationError: "Check the user name and the password in KANJO_REDIS_URL.",
    exceptions.NoPermissionError: _RIGHTS,
    exceptions.OutOfMemoryError: "Free some of Redis's memory, or raise its maxmemory.",
    exceptions.ReadOnlyError: "Set KANJO_REDIS_URL to the primary, not to a replica.",
    exceptions.ClusterDownError: _NO_CLUSTER,
    exceptions.ClusterCrossSlotError: _NO_CLUSTER,
    exceptions.AskError: _NO_CLUSTER,
}
_CURES_BY_WORDS = {
    "cluster mode": _NO_CLUSTER,
    "user executing the script": _RIGHTS,
    "unknown command": "kanjo needs Redis 6.2 or newer, with none of its data commands renamed.",
    "WRONGTYPE": "Another program has written to a key that starts with kanjo:. Delete that key.",
    "DB index": "Choose a lower database number in KANJO_REDIS_URL.",
    "certificate verify failed": "Name the certificate's issuer in KANJO_REDIS_URL, as ?ssl_ca_certs=FILE.",
}


def probe(redis: Redis) -> None:
    """Try each command that kanjo uses, on keys of no consequence, and raise Redis's first error."""
    # A cluster refuses a script with several keys.
    redis.register_script(_SCRIPT)(_KEYS)
    pipeline = redis.pipeline(transaction=False)
    for command in _COMMANDS:
        pipeline.execute_command(*command)  # type: ignore[no-untyped-call]
    run(pipeline)
    with redis.pubsub() as subscription:
        subscription.subscribe(_CHANNEL)
        subscription.get_message(timeout=1)


def run(pipeline: Pipeline) -> None:
    """Run all of its commands, and raise the first error in Redis's own words."""
    for reply in pipeline.execute(raise_on_error=False):
        if isinstance(reply, RedisError):
            raise reply


def is_refusal(error: Exception) -> bool:
    """Whether Redis answered. Unlike an outage, this will not pass by itself."""
    return isinstance(error, exceptions.ResponseError | exceptions.AuthenticationError)


def explain(error: Exception, url: RedisUrl) -> str:
    # Redis goes on to quote an unknown command's arguments, which may hold a user's text.
    reason = str(error).partition(", with args")[0].partition(" script: ")[0].partition("\n")[0]
    cures = [
        *(cure for kind, cure in _CURES_BY_ERROR.items() if isinstance(error, kind)),
        *(cure for words, cure in _CURES_BY_WORDS.items() if words in reason),
        "Check KANJO_REDIS_URL, and that Redis is up.",
    ]
    return f"Cannot use Redis: {clipped(url.hidden_in(reason), 300).rstrip('. ')}. {cures[0]}"
