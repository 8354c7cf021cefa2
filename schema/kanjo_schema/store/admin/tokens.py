"""Named tokens. A revoked one keeps its row, so that its id is never another's."""

import secrets
from collections.abc import Sequence
from hashlib import sha256

from sqlalchemy import insert, select, update
from sqlalchemy.exc import IntegrityError

from kanjo_contracts.errors import ConflictError, NotFoundError
from kanjo_contracts.tokens import PREFIX, SCOPES, NewToken, Token
from kanjo_schema.clock import now
from kanjo_schema.store.database import Database
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.service import tokens

_FIELDS = tokens.c[tuple(Token.__annotations__)]
_IS_LIVE = tokens.c.revoked_at.is_(None)


def digest_of(secret: str) -> str:
    """A secret has 256 random bits, so a fast hash with no salt is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def add(database: Database, new: NewToken) -> str:
    """Store a token, and return its secret."""
    secret, scopes = PREFIX + secrets.token_urlsafe(32), [each for each in SCOPES if each in new.scopes]
    values = {"name": new.name, "scopes": scopes, "model": new.model, "digest": digest_of(secret)}
    try:
        with database.write() as connection:
            connection.execute(insert(tokens).values(**values, created_at=now()))
    except IntegrityError:
        raise ConflictError(f'There is a token "{new.name}". Revoke it, or choose another name.') from None
    return secret


def every(database: Database) -> list[Token]:
    return [Token(*row) for row in database.rows(select(*_FIELDS).order_by(tokens.c.id))]


def with_digests(database: Database, digests: Sequence[str]) -> list[Token | None]:
    """The token with each digest, or None where there is none or it has been revoked."""
    query = select(tokens.c.digest, *_FIELDS).where(tokens.c.digest.in_(set(digests)), _IS_LIVE)
    found = {digest: Token(*fields) for digest, *fields in database.rows(query)}
    return list(map(found.get, digests))


def with_id(database: Database, token_id: int) -> Token | None:
    """None once it has been revoked."""
    with database.read() as connection:
        row = connection.execute(select(*_FIELDS).where(tokens.c.id == token_id, _IS_LIVE)).first()
    return Token(*row) if row else None


def revoke(database: Database, name: str) -> Token:
    revoking = update(tokens).where(tokens.c.name == name, _IS_LIVE).values(revoked_at=now())
    with database.write() as connection:
        if row := connection.execute(revoking.returning(*_FIELDS)).first():
            return Token(*row)
    raise NotFoundError(f'There is no token "{name}" in use. `kanjo token list` shows them.')


def submitted(database: Database, token: Token, job_id: int) -> bool:
    """Whether the job was submitted with this token."""
    return bool(database.scalar(select(jobs.c.token_id == token.id).where(jobs.c.id == job_id)))
