"""Turn messages on the list `kanjo:inbox` into jobs, each exactly once.

A message moves atomically into a pending set, under a fresh id that is its default idempotency key. It
leaves that set only once its job is committed, so any worker can safely finish what a dead one began.
"""

import logging
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple, NoReturn
from uuid import uuid4

import orjson
from sqlalchemy import Connection

from kanjo_contracts.errors import DatabaseError, InputError, KanjoError, UnavailableError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.queues import BATCH_JOBS, DEAD_LETTERS, INBOX, REPLY_PREFIX
from kanjo_contracts.strings import storable
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue.replies import Reply
from kanjo_service import submitting, wire
from kanjo_service.messaging.broker import Broker
from kanjo_service.messaging.pairing import OWNER
from kanjo_worker import logs
from kanjo_worker.intake import requests
from kanjo_worker.intake.answering import Answer, failure
from kanjo_worker.intake.replies import Replies

log = logging.getLogger(__name__)

_KEYS = [INBOX, "kanjo:inbox:pending", "kanjo:inbox:taken", DEAD_LETTERS]
_MOST_DEAD_LETTERS = 10_000
_DEAD_LETTER_BYTES = 16_000
_STRING_OR_BRACE = re.compile(rb'"(?:[^"\\]|\\.)*"?|[{}]', re.DOTALL)
_REPLY_TO = re.compile(rf"{REPLY_PREFIX}[^\0]{{1,200}}")
_BATCH_BYTES = 2**20

# Messages that a silent worker had taken come first. It returns each message after its id, or
# nothing if Redis has become another database's. Redis lets a script that has begun to write go on when
# memory is full, so the first ZREM lets workers empty an inbox that has filled it.
_TAKE = """
local inbox, pending, taken, fresh_id, lease = KEYS[1], KEYS[2], KEYS[3], ARGV[1], ARGV[2]
local most, room = tonumber(ARGV[3]), tonumber(ARGV[4])
if (redis.call('HGET', KEYS[5], 'id') or ARGV[5]) ~= ARGV[5] then return false end
redis.call('ZREM', taken, '')
local now, batch = redis.call('TIME')[1], {}
local abandoned = redis.call('ZRANGEBYSCORE', taken, '-inf', now - lease - 1, 'LIMIT', 0, most)
for place = 1, most do
    local id, message = abandoned[place], nil
    if id then
        message = redis.call('HGET', pending, id) or ''
    else
        id, message = string.format('%s-%03d', fresh_id, place), redis.call('LINDEX', inbox, -1)
        if not message then break end
        redis.call('HSET', pending, id, message)
        redis.call('RPOP', inbox)
    end
    redis.call('ZADD', taken, now, id)
    batch[2 * place - 1], batch[2 * place], room = id, message, room - #message
    if room <= 0 then break end
end
return batch
"""

# It takes a JSON list of pairs: a message's id, and its dead letter or null.
_FINISH = """
local pending, taken, dead, limit = KEYS[2], KEYS[3], KEYS[4], ARGV[2]
for _, ended in ipairs(cjson.decode(ARGV[1])) do
    local id, letter = ended[1], ended[2]
    redis.call('ZREM', taken, id)
    if redis.call('HDEL', pending, id) == 1 and letter ~= cjson.null then
        redis.call('LPUSH', dead, letter)
        redis.call('LTRIM', dead, 0, limit - 1)
    end
end
"""


class _Message(NamedTuple):
    id: str
    reply_to: str | None
    spec: Spec | requests.Request | Exception
    may_repeat: bool
    """Whether its idempotency key is the sender's own."""


class Inbox:
    def __init__(self, database: Database, broker: Broker) -> None:
        self.replies = Replies(database, broker)
        self._database = database
        self._broker = broker
        self._take = broker.redis.register_script(_TAKE)
        self._finish = broker.redis.register_script(_FINISH)
        self._taken: dict[str, bytes] = {}

    def serve(self) -> NoReturn:
        while True:
            if not self.handle_batch():
                # Moving the last message onto its own place changes nothing, and blocks until there is one.
                self._broker.redis.blmove(INBOX, INBOX, 1, "RIGHT", "RIGHT")

    def handle_batch(self) -> bool:
        """Returns whether there were messages. Those that an outage interrupted are retried first."""
        if not self._taken:
            limits = self._database.lease_seconds, BATCH_JOBS, _BATCH_BYTES
            found = self._take([*_KEYS, OWNER], [uuid4().hex, *limits, self._broker.pairing_id])
            if found is None:
                raise UnavailableError(
                    "This Redis now belongs to another database, so its inbox is not read."
                )
            self._taken = dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))
        if not self._taken:
            return False
        letters = self._submit(self._taken)
        ended = [[message_id, letters.get(message_id)] for message_id in self._taken]
        self._finish(_KEYS, [orjson.dumps(ended), _MOST_DEAD_LETTERS])
        self._taken = {}
        return True

    def _submit(self, messages: Mapping[str, bytes]) -> dict[str, str]:
        """Commit the messages' jobs. Returns a dead letter for each message that can never be one."""
        parsed = [self._answered(_parse(*each)) for each in messages.items()]
        valid = [(message, message.spec) for message in parsed if isinstance(message.spec, Spec)]

        def owe_replies(connection: Connection, job_ids: Mapping[int, int]) -> None:
            asked = ((valid[place][0], job_id) for place, job_id in job_ids.items())
            self.replies.owe(
                connection, [Reply(each.id, id, each.reply_to) for each, id in asked if each.reply_to]
            )

        specs = [spec for _, spec in valid]
        answers = (
            submitting.submit_all(self._database, specs, self._broker.publish, owe_replies) if specs else []
        )
        if outage := next((answer for answer in answers if isinstance(answer, DatabaseError)), None):
            raise outage
        outcomes = {message.id: answer for (message, _), answer in zip(valid, answers, strict=True)}
        if accepted := {id: job_id for id, job_id in outcomes.items() if isinstance(job_id, int)}:
            log.info("%s: from the inbox", logs.jobs(list(accepted.values())))
            # A key may name a job that ended long ago, for which no message will come.
            self.replies.check_soon(
                [accepted[each.id] for each in parsed if each.may_repeat and each.id in accepted]
            )
        return {
            message.id: self._refuse(message, error, messages[message.id])
            for message in parsed
            if isinstance(error := outcomes.get(message.id, message.spec), Exception)
        }

    def _answered(self, message: _Message) -> _Message:
        """Do at once what a message asks for, if that is no job. A failure takes the place of its request."""
        if not callable(message.spec):
            return message
        try:
            result = message.spec(self._database)
        except DatabaseError:
            raise
        except Exception as error:
            return message._replace(spec=error)
        if message.reply_to:
            body = {"id": None, "state": "succeeded", "result": result.model_dump(), "error": None}
            self.replies.send([Answer(message.id, message.reply_to, orjson.dumps(body))])
        return message

    def _refuse(self, message: _Message, error: Exception, text: bytes) -> str:
        """Answer a message that can never be a job, and return its dead letter."""
        if not isinstance(error, KanjoError):
            log.error("inbox message %s: %s", message.id, logs.trace(error))
        log.warning("inbox message %s is refused; the reason is in %s", message.id, DEAD_LETTERS)
        reason = (
            storable(str(error))
            if isinstance(error, KanjoError)
            else f"Internal error: {type(error).__name__}."
        )
        if message.reply_to:
            self.replies.send([Answer(message.id, message.reply_to, orjson.dumps(failure(reason)))])
        start = _start_of(text).decode(errors="replace")
        return orjson.dumps(
            {"id": message.id, "at": datetime.now(UTC), "reason": reason, "message": start}
        ).decode()


def _start_of(message: bytes) -> bytes:
    """A row that would be cut is left out, since `forget` could not find its text without its id."""
    if len(message) <= _DEAD_LETTER_BYTES:
        return message
    unclosed: list[int] = []
    for token in _STRING_OR_BRACE.finditer(message, 0, _DEAD_LETTER_BYTES):
        if token[0] == b"{":
            unclosed.append(token.start())
        elif token[0] == b"}":
            del unclosed[-1:]
    # The first is the message itself.
    return message[: unclosed[1] if len(unclosed) > 1 else _DEAD_LETTER_BYTES]


def _parse(message_id: str, text: bytes) -> _Message:
    reply_to, has_own_key = None, False
    try:
        data = wire.decode(text)
        if isinstance(data, dict):
            reply_to = _checked(data.pop("reply_to", None))
            if data.get("kind") in requests.KINDS:
                return _Message(message_id, reply_to, requests.parse_request(data), has_own_key)
            has_own_key = data.get("idempotency_key") is not None
            if not has_own_key:
                data["idempotency_key"] = f"inbox:{message_id}"
        return _Message(message_id, reply_to, parse_spec(data), has_own_key)
    except Exception as error:
        return _Message(message_id, reply_to, error, has_own_key)


def _checked(reply_to: object) -> str | None:
    if reply_to is None or (isinstance(reply_to, str) and _REPLY_TO.fullmatch(reply_to)):
        return reply_to
    raise InputError(f'reply_to must be a key that starts with "{REPLY_PREFIX}", as "{REPLY_PREFIX}42" does.')
