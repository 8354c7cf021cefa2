"""Find the token that a request holds, or that its browser session stands for."""

import asyncio
import hmac
import re
import secrets
import time
from functools import partial
from typing import NamedTuple

from starlette.requests import Request

from kanjo_contracts.errors import InputError
from kanjo_contracts.tokens import ADMIN, CACHE_SECONDS, PREFIX, Token
from kanjo_schema.store.admin import sessions, tokens
from kanjo_schema.store.database import Database
from kanjo_server.web.batching import RequestBatcher

SESSION_SECONDS = 12 * 3600

_COOKIE = re.compile(r"(?P<id>(?P<until>[0-9]{1,12})-[0-9a-f]{16}-(?P<token_id>[0-9]{1,18}))\.[0-9a-f]+")


class Session(NamedTuple):
    id: str
    token_id: int


class Cookies:
    """A cookie is not the token itself, because a browser sends its cookies to every port of a host."""

    def __init__(self, key: bytes) -> None:
        self._key = key

    def new(self, token: Token) -> str:
        return self._signed(f"{int(time.time()) + SESSION_SECONDS}-{secrets.token_hex(8)}-{token.id}")

    def session(self, cookie: str) -> Session | None:
        """The cookie's session, if this key signed it and it has not expired."""
        match = _COOKIE.fullmatch(cookie)
        if (
            match
            and int(match["until"]) >= time.time()
            and hmac.compare_digest(cookie, self._signed(match["id"]))
        ):
            return Session(match["id"], int(match["token_id"]))
        return None

    def _signed(self, session_id: str) -> str:
        return f"{session_id}.{hmac.digest(self._key, f'session {session_id}'.encode(), 'sha256').hex()}"


class Credentials:
    def __init__(self, admin_secret: str, database: Database) -> None:
        if not re.fullmatch(r"[!-~]+", admin_secret):
            raise InputError("KANJO_API_TOKEN travels in a header, so write it in ASCII, without spaces.")
        self._admin_secret = admin_secret.encode()
        self._database = database
        self.cookies = Cookies(self._admin_secret)
        # However many wrong tokens come, they cost one query at a time.
        self._look_up = RequestBatcher(partial(tokens.with_digests, database))
        self._trusted: dict[str, tuple[Token, float]] = {}

    async def token_of(self, secret: str) -> Token | None:
        secret = secret.strip()
        if hmac.compare_digest(secret.encode(errors="replace"), self._admin_secret):
            return ADMIN
        if not secret.startswith(PREFIX):
            return None
        # The cache's time starts before the query, since the token may be revoked while that runs.
        digest, asked_at = tokens.digest_of(secret), time.monotonic()
        token, until = self._trusted.get(digest, (None, 0))
        if asked_at >= until and (token := await self._look_up(digest)):
            self._trusted[digest] = token, asked_at + CACHE_SECONDS
        return token

    async def token_behind(self, session: Session) -> Token | None:
        """None if the session has been signed out, or its token revoked."""

        def find() -> Token | None:
            if sessions.has_ended(self._database, session.id):
                return None
            return ADMIN if session.token_id == ADMIN.id else tokens.with_id(self._database, session.token_id)

        return await asyncio.to_thread(find)


def cookie_name(request: Request) -> str:
    """Named after the port, so that two servers on one host do not sign each other out."""
    return "kanjo-" + "".join(re.findall(r":([0-9]{1,5})$", request.headers.get("host", "")) or "session")
