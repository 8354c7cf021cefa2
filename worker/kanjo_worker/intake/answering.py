"""Push the answers to inbox messages, once each, onto the lists that they named."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from redis import Redis

EXPIRY_SECONDS = 3_600
_BYTES_AT_ONCE = 2**20

# Any worker may send a reply that is due, so a marker lets only the first through. A key that is no list
# is the app's own mistake, and must not block the later replies.
_SEND = """
local seconds = ARGV[1]
for place = 1, #KEYS / 2 do
    local marker, list, reply = KEYS[2 * place - 1], KEYS[2 * place], ARGV[place + 1]
    if redis.call('EXISTS', marker) == 0 then
        local kind = redis.call('TYPE', list).ok
        if kind == 'list' or kind == 'none' then
            redis.call('RPUSH', list, reply)
            redis.call('EXPIRE', list, seconds)
        end
        redis.call('SET', marker, 1, 'EX', seconds)
    end
end
"""


class Answer(NamedTuple):
    message_id: str
    reply_to: str
    body: bytes


class Answering:
    def __init__(self, redis: Redis) -> None:
        self._send = redis.register_script(_SEND)

    def send(self, answers: Iterable[Answer]) -> None:
        """Send each body to its list, unless the message with that id has been answered."""
        keys: list[str] = []
        bodies: list[bytes] = []
        size = 0
        for message_id, reply_to, body in answers:
            keys += marker_of(message_id), reply_to
            bodies.append(body)
            size += len(body)
            if size >= _BYTES_AT_ONCE:
                self._send(keys, [EXPIRY_SECONDS, *bodies])
                keys, bodies, size = [], [], 0
        if keys:
            self._send(keys, [EXPIRY_SECONDS, *bodies])


def marker_of(message_id: str) -> str:
    return f"kanjo:inbox:answered:{message_id}"


def failure(reason: str, job_id: int | None = None) -> dict[str, Any]:
    return {"id": job_id, "state": "failed", "result": None, "error": reason}
