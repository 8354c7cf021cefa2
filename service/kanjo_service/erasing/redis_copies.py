"""What Redis keeps of rows: the inbox's dead letters, and the replies that no app has collected yet."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from datetime import datetime
from typing import Any

import orjson
from pydantic_core import from_json
from redis import Redis

from kanjo_contracts.forgetting import Kind
from kanjo_contracts.queues import DEAD_LETTERS, REPLY_PREFIX
from kanjo_schema.store.database import Database
from kanjo_schema.store.erasing import copies
from kanjo_schema.store.erasing.copies import Copy
from kanjo_service.erasing import inline_rows
from kanjo_service.erasing.redacting import Redactor

_LETTERS_AT_ONCE = 500


def dead_letters(redis: Redis, ids: Collection[str]) -> Iterator[Copy]:
    letters: Any = redis.lrange(DEAD_LETTERS, 0, -1)
    quoted_in = _finder(ids)
    for letter in letters:
        message = orjson.loads(letter)["message"]
        try:
            # A letter keeps only the start of a long message.
            spec = from_json(message, allow_partial="trailing-strings")
        except ValueError:
            spec = None
        if isinstance(spec, dict) and (found := {row.id for row in inline_rows.find(spec, ids)}):
            yield from (Copy(Kind.DEAD_LETTERS, id, *inline_rows.owners(spec), letter) for id in found)
        else:
            # The message was refused, so its rows may have any shape.
            owners = inline_rows.owners(spec) if isinstance(spec, dict) else (None, None)
            yield from (Copy(Kind.DEAD_LETTERS, id, *owners, letter) for id in quoted_in(message))


def remove_dead_letter(redis: Redis, letter: Any) -> None:
    redis.lrem(DEAD_LETTERS, 0, letter)


def expire_dead_letters(redis: Redis, until: datetime) -> None:
    """The oldest letters are at the end of the list."""
    while True:
        oldest: Any = redis.lrange(DEAD_LETTERS, -_LETTERS_AT_ONCE, -1)
        expired = [each for each in oldest if datetime.fromisoformat(orjson.loads(each)["at"]) <= until]
        for letter in reversed(expired):
            redis.lrem(DEAD_LETTERS, -1, letter)
        if len(expired) < _LETTERS_AT_ONCE:
            return


def replies(redis: Redis, ids: Collection[str], database: Database) -> Iterator[Copy]:
    """A reply belongs to the dataset and the model of its job, as long as that is stored."""
    quoted_in = _finder(ids)
    for key in redis.scan_iter(f"{REPLY_PREFIX}*", count=1_000, _type="list"):
        waiting: Any = redis.lrange(key, 0, -1)
        for reply in waiting:
            if quoted := quoted_in(reply.decode(errors="replace")):
                yield from _in_reply(key, reply, quoted, database)


def _in_reply(key: bytes, reply: bytes, ids: set[str], database: Database) -> Iterator[Copy]:
    try:
        body = orjson.loads(reply)
        job_id, result = body["id"], body["result"] or {}
    except (ValueError, LookupError, TypeError):
        # The app has put something of its own on the list.
        return
    # An audit is no job, and names its model itself.
    dataset, model = copies.owners_of(database, job_id) if job_id else (None, result.get("name"))
    for id in ids:
        copy = Copy(Kind.INBOX_REPLIES, id, dataset, model, (key, reply))
        if Redactor([copy]).json(body) != body:
            yield copy


def rebuild_signal(job_id: int) -> str:
    """The key that a worker watches while it builds a large reply for this job."""
    return f"kanjo:inbox:rebuild:{job_id}"


def rebuild_replies(redis: Redis, job_ids: Iterable[int]) -> None:
    """Make workers discard the replies that they are building from what these jobs held until now."""
    pipeline = redis.pipeline()
    for key in map(rebuild_signal, job_ids):
        # Any write wakes a watcher, so the key need not stay.
        pipeline.set(key, 1)
        pipeline.delete(key)
    pipeline.execute()


def redact_reply(redis: Redis, key: Any, reply: Any, redactor: Redactor) -> None:
    """The reply keeps its place in its list. If the app has collected it meanwhile, nothing is added."""
    redacted: Any = orjson.dumps(redactor.json(orjson.loads(reply)))
    if redacted != reply:
        with redis.pipeline() as transaction:
            transaction.linsert(key, "BEFORE", reply, redacted)
            transaction.lrem(key, 1, reply)
            transaction.execute()


def _finder(ids: Collection[str]) -> Callable[[str], set[str]]:
    """A function that gives the ids which some JSON text has in quotes, as a string or within one."""
    spellings = {json.dumps(id, ensure_ascii=is_ascii)[1:-1]: id for id in ids for is_ascii in (True, False)}
    quoted = re.compile(rf'"({"|".join(map(re.escape, spellings))})(?=\\?")')
    return lambda text: {spellings[each] for each in quoted.findall(text)}
