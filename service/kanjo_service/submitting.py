"""The one way in for jobs, behind the client, the CLI, HTTP and the inbox."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from itertools import repeat
from typing import Any, NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from kanjo_contracts.errors import ConflictError, DatabaseError, KanjoError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.tokens import ADMIN, Token
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs
from kanjo_schema.store.queue.jobs import Events
from kanjo_service import resolving
from kanjo_service.batching import unless_error

Publish = Callable[[Events], None]
Accepted = Callable[[Connection, Mapping[int, int]], None]
"""A write to commit with the jobs. It is given each accepted job's id, by the place of its spec."""


class Submission(NamedTuple):
    spec: Spec
    token: Token | None

    @property
    def key(self) -> jobs.Key | None:
        text = self.spec.idempotency_key
        return jobs.Key((self.token or ADMIN).id, text) if text else None


def submit(database: Database, spec: Spec, publish: Publish) -> int:
    """Commit the job's row, then `publish` its message. Names resolve to versions here, once."""
    return unless_error(submit_all(database, [spec], publish)[0])


def submit_all(
    database: Database,
    specs: Sequence[Spec],
    publish: Publish,
    accepted: Accepted | None = None,
    tokens: Sequence[Token | None] = (),
) -> list[int | Exception]:
    """Submit in order and in one transaction. Each spec gets its job's id, or an error of its own.

    `tokens` are those that the specs came with, if they came over HTTP.
    """
    submissions = dict(enumerate(map(Submission, specs, tokens or repeat(None))))
    return list(_submit(database, submissions, publish, accepted).values())


def _submit(
    database: Database, specs: Mapping[int, Submission], publish: Publish, accepted: Accepted | None
) -> dict[int, int | Exception]:
    keyed = any(each.key for each in specs.values())
    # Whoever loses a race for a key finds the winner's job at the second try.
    for _ in range(2 if keyed else 1):
        try:
            with database.write() as connection:
                answers, events = _add(connection, specs)
                if accepted:
                    accepted(connection, {n: id for n, id in answers.items() if isinstance(id, int)})
        except IntegrityError:
            error: Exception = ConflictError("The job's dataset or model was deleted just now. Name another.")
        except DatabaseError as outage:
            return dict.fromkeys(specs, outage)
        except Exception as unforeseen:
            error = unforeseen
            break
        else:
            publish(events)
            return answers
    if len(specs) == 1:
        return dict.fromkeys(specs, error)
    # The database does not say which of them is at fault.
    return {n: _submit(database, {n: spec}, publish, accepted)[n] for n, spec in specs.items()}


def _add(
    connection: Connection, specs: Mapping[int, Submission]
) -> tuple[dict[int, int | Exception], Events]:
    answers: dict[int, int | Exception] = {}
    keys = {each.key for each in specs.values() if each.key}
    earlier = jobs.with_keys(connection, keys)
    find_model = cache(partial(references.find_model, connection))
    rows: dict[int, dict[str, Any]] = {}
    repeats: dict[int, Submission] = {}
    for n, submission in specs.items():
        spec, key = submission.spec, submission.key
        try:
            if key in earlier:
                answers[n] = _same_job(connection, spec, *earlier[key])
            elif key and key not in keys:
                repeats[n] = submission
            else:
                rows[n] = jobs.submitter(submission.token) | resolving.columns(connection, spec, find_model)
                if key:
                    rows[n] |= {"idempotency_key": key.text, "spec_digest": _digest(spec)}
                    keys.remove(key)
        except KanjoError as error:
            answers[n] = error
    messages = jobs.add(connection, *rows.values()) if rows else []
    answers.update(zip(rows, (message.job_id for message in messages), strict=True))
    if repeats:
        # Their keys were first used in this very batch, and are stored by now.
        answers |= _add(connection, repeats)[0]
    return {n: answers[n] for n in specs}, Events(messages)


def _same_job(connection: Connection, spec: Spec, job_id: int, stored_digest: bytes) -> int:
    """The job that has the spec's idempotency key, provided that it was asked for with the same spec."""
    digest = _digest(spec)
    # A stored spec spells out the defaults of its day. To ask for one that has since changed is the same job.
    if digest != stored_digest and digest != _digest(parse_spec(jobs.stored_spec(connection, job_id))):
        raise ConflictError(
            f"That idempotency key belongs to job {job_id}, which has another spec. Use a new key."
        )
    return job_id


def _digest(spec: Spec) -> bytes:
    """A digest of the spec. It leaves out defaults, so that it stays the same when a kind gains a field."""
    given = spec.model_dump(
        mode="json", exclude_none=True, exclude_defaults=True, exclude={"idempotency_key"}
    )
    return sha256(resolving.as_json(given | {"kind": spec.kind})).digest()
