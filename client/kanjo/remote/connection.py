"""Requests to `kanjo serve`, whose failures become the errors that a direct client raises."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, TypeVar

import httpx
import orjson
from pydantic import TypeAdapter, ValidationError

from kanjo_contracts.errors import STATUSES, AccessError, InputError, KanjoError, UnavailableError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.strings import storable

T = TypeVar("T")

_ERRORS = {status: kind for kind, status in STATUSES.items()} | {
    400: InputError,
    401: AccessError,
    413: InputError,
}
# An import may take minutes before its answer starts.
_TIMEOUT = httpx.Timeout(600, connect=10)
# The server closes an idle connection after five seconds, and must not do so under a new request.
_LIMITS = httpx.Limits(max_connections=None, max_keepalive_connections=64, keepalive_expiry=2)


class Connection:
    """Threads may share one, and a forked child opens its own."""

    def __init__(self, url: str, token: str | None) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL:
            self._url = httpx.URL()
        has_address = self._url.host and (self._url.port or 0) < 2**16
        if not has_address or self._url.userinfo or self._url.query:
            raise InputError("Give the server's address as http://HOST:PORT, and its token as token=.")
        if token and not re.fullmatch(r"[!-~]+", token):
            raise InputError("A token is ASCII, without spaces. Copy it again.")
        # With no-cache, a live prediction heeds every promotion that ended before it, as a direct one does.
        self._headers = {"Cache-Control": "no-cache"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        self._pools: dict[int, httpx.Client] = {}

    def __str__(self) -> str:
        return str(self._url)

    def close(self) -> None:
        if pool := self._pools.pop(os.getpid(), None):
            pool.close()

    def ask(self, answer: type[T], request: str, body: Any = None, /, **parameters: Any) -> T:
        """`request` is a method and a path. The body is sent as JSON."""
        content = {"content": _json(body), "headers": {"Content-Type": "application/json"}} if body else {}
        return self.send(answer, request, parameters, **content)

    def send(self, answer: type[T], request: str, parameters: Mapping[str, Any], **content: Any) -> T:
        with self.stream(request, parameters, **content) as response:
            data = response.read()
        try:
            with uncollected():
                parsed: T = _adapter(answer).validate_json(data or b"null")  # type: ignore[arg-type]
        except ValidationError:
            raise UnavailableError(
                f"The answer of {self} is not what this client expects. "
                "Check the address, and that both are the same release of kanjo."
            ) from None
        return parsed

    def lines(self, request: str, **parameters: Any) -> Iterator[bytes]:
        """The answer's lines, as they arrive."""
        with self.stream(request, parameters) as response:
            pieces: list[bytes] = []
            for chunk in response.iter_bytes():
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    yield b"".join([*pieces, end])
                    pieces = []
                pieces.append(rest)

    @contextmanager
    def stream(self, request: str, parameters: Mapping[str, Any], **content: Any) -> Iterator[httpx.Response]:
        method, path = request.split()
        given = {name: _storable(value) for name, value in parameters.items() if value is not None}
        try:
            with self._pool().stream(method, f"v1{path}", params=given, **content) as response:
                if not response.is_success:
                    raise self._error(response)
                yield response
        except httpx.RequestError as error:
            was_sent = not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout) and method != "GET"
            cure = (
                "The request may have been carried out" if was_sent else "Check that `kanjo serve` runs there"
            )
            cause = str(error).rstrip(".") or type(error).__name__
            raise UnavailableError(f"No answer from {self}: {cause}. {cure}.") from None

    def _pool(self) -> httpx.Client:
        if (pool := self._pools.get(os.getpid())) is None:
            new = httpx.Client(base_url=self._url, headers=self._headers, timeout=_TIMEOUT, limits=_LIMITS)
            pool = self._pools.setdefault(os.getpid(), new)
        return pool

    def _error(self, response: httpx.Response) -> KanjoError:
        response.read()
        if response.status_code == 401 and "Authorization" not in self._headers:
            return AccessError(f"{self} needs a token. Give it as token=, or set KANJO_API_TOKEN.")
        with suppress(ValueError, LookupError, TypeError):
            return _ERRORS.get(response.status_code, KanjoError)(response.json()["error"])
        return UnavailableError(
            f"{self} answered {response.status_code} {response.reason_phrase}, and not as kanjo does. "
            "Check the address, and any proxy on the way."
        )


def _json(body: Any) -> bytes:
    try:
        with uncollected():
            return orjson.dumps(body, lambda model: model.model_dump(mode="json", exclude_unset=True))
    except orjson.JSONEncodeError as error:
        raise InputError(f"The request cannot be stored as JSON: {error}.") from None


@cache
def _adapter(answer: Any) -> TypeAdapter[Any]:
    return TypeAdapter(answer)


def _storable(value: Any) -> Any:
    """A URL cannot hold half of a surrogate pair."""
    if isinstance(value, list):
        return list(map(_storable, value))
    return storable(value) if isinstance(value, str) else value
