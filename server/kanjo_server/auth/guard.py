"""Let in only those whose token allows the request, and tell browsers to trust nothing but this server."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kanjo_contracts.errors import AccessError, KanjoError
from kanjo_contracts.tokens import ADMIN, Token
from kanjo_schema.store.admin import tokens
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs
from kanjo_server.auth import policy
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
    """Middleware around all routes, so that a new route is refused by default."""

    def __init__(self, app: ASGIApp, credentials: Credentials, database: Database) -> None:
        self._app = app
        self._credentials = credentials
        self._database = database

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        request = Request(scope)
        try:
            refusal = None if scope["path"] in _OPEN else await self._refusal(request)
        except KanjoError as error:
            refusal = await errors.handle(request, error)
        await (refusal or self._app)(scope, receive, send_with_headers)

    async def _refusal(self, request: Request) -> Response | None:
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            token = await self._credentials.token_of(secret)
        else:
            token = await self._token_of_session(request)
        if token is None:
            return errors.unauthorised(request)
        request.state.token = token
        if token is not ADMIN and (own := policy.check_request(token, request.method, request["path"])):
            if not await asyncio.to_thread(tokens.submitted, self._database, token, own.job_id):
                # Another token's job gets the same answer as a missing one.
                raise jobs.missing(own.job_id)
            if own.asks_for == "predictions":
                policy.check_results(token, await asyncio.to_thread(jobs.get, self._database, own.job_id))
        return None

    async def _token_of_session(self, request: Request) -> Token | None:
        session = self._credentials.cookies.session(request.cookies.get(cookie_name(request), ""))
        token = await self._credentials.token_behind(session) if session else None
        if token and request.method not in ("GET", "HEAD") and not _is_from_our_pages(request):
            raise AccessError("This request came from another site. Use kanjo's own pages.")
        request.state.session = session
        return token


def _is_from_our_pages(request: Request) -> bool:
    """A browser says where a request comes from, in headers that no page can set."""
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    return request.headers.get("origin", "").partition("://")[2] == request.headers.get("host", "?")
