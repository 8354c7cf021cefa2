"""Let in only those who hold the token, and tell browsers to trust nothing but this server."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kanjo_contracts.errors import KanjoError
from kanjo_schema.store.admin import sessions
from kanjo_schema.store.database import Database
from kanjo_server.auth.credentials import Credentials, cookie_name
from kanjo_server.web import errors

_OPEN = ("/healthz", "/sign-in")
_POLICY = (
    b"default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; img-src data:; "
    b"form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
)
_HEADERS = (
    (b"content-security-policy", _POLICY),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
)


class Guard:
    """Middleware around all routes, so that a new route needs the token by default."""

    def __init__(self, app: ASGIApp, credentials: Credentials, database: Database) -> None:
        self._app = app
        self._credentials = credentials
        self._database = database

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await (await self._refusal(Request(scope)) or self._app)(scope, receive, send_with_headers)

    async def _refusal(self, request: Request) -> Response | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if (scheme.lower() == "bearer" and self._credentials.is_token(token)) or request["path"] in _OPEN:
            return None
        session = request.state.session = self._credentials.session_id(
            request.cookies.get(cookie_name(request), "")
        )
        try:
            if not session or await asyncio.to_thread(sessions.has_ended, self._database, session):
                return errors.unauthorised(request)
        except KanjoError as error:
            return await errors.handle(request, error)
        if request.method not in ("GET", "HEAD") and not _is_from_our_pages(request):
            return errors.answer(request, 403, "This request came from another site. Use kanjo's own pages.")
        return None


def _is_from_our_pages(request: Request) -> bool:
    """A browser says where a request comes from, in headers that no page can set."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return request.headers.get("origin", "").partition("://")[2] == request.headers.get("host", "?")
