"""The API token, and the browser sessions that it signs."""

import hmac
import re
import secrets
import time

from starlette.requests import Request

from kanjo_contracts.errors import InputError

SESSION_SECONDS = 12 * 3600


class Credentials:
    """A session is not the token itself, because a browser sends its cookies to every port of a host."""

    def __init__(self, token: str) -> None:
        if not re.fullmatch(r"[!-~]+", token):
            raise InputError("KANJO_API_TOKEN travels in a header, so write it in ASCII, without spaces.")
        self._token = token.encode()

    def is_token(self, given: str) -> bool:
        return hmac.compare_digest(given.strip().encode(errors="replace"), self._token)

    def new_session(self) -> str:
        return self._signed(f"{int(time.time()) + SESSION_SECONDS}-{secrets.token_hex(8)}")

    def session_id(self, cookie: str) -> str | None:
        """That of a cookie which this token signed, and whose time is not over."""
        match = re.fullmatch(r"(([0-9]{1,12})-[0-9a-f]{16})\.[0-9a-f]+", cookie)
        is_valid = (
            match and int(match[2]) >= time.time() and hmac.compare_digest(cookie, self._signed(match[1]))
        )
        return match[1] if match and is_valid else None

    def _signed(self, session_id: str) -> str:
        return f"{session_id}.{hmac.digest(self._token, f'session {session_id}'.encode(), 'sha256').hex()}"


def cookie_name(request: Request) -> str:
    """Named after the port, so that two servers on one host do not sign each other out."""
    return "kanjo-" + "".join(re.findall(r":([0-9]{1,5})$", request.headers.get("host", "")) or "session")
