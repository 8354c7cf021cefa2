"""Read KANJO_REDIS_URL, once, into the options of every connection that kanjo or Celery makes."""

import re
import socket
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from redis import Connection, ConnectionPool, Redis, RedisError, SSLConnection, UnixDomainSocketConnection
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry

from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import clipped

_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 5}
# Workers wait in Redis for a second at a time.
_SHORTEST_READ_SECONDS = 2
# An idle slot only listens, so without probes it would not notice that Redis's machine has gone.
_PROBES = {"TCP_KEEPIDLE": 15, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 3}
_KEEPALIVE = {
    "socket_keepalive": True,
    "socket_keepalive_options": {
        getattr(socket, key): n for key, n in _PROBES.items() if hasattr(socket, key)
    },
}
# An app that shares the URL may set these for its own client.
_FOR_THE_APP = ("decode_responses", "encoding", "max_connections", "protocol", "retry_on_timeout", "timeout")
_ANYWHERE = {"db", "username", "password", "client_name", "health_check_interval", *_TIMEOUTS}
_OVER_TCP = {*_ANYWHERE, "host", "port", "socket_keepalive"}
_TLS = ("ca_certs", "ca_data", "ca_path", "cert_reqs", "certfile", "check_hostname", "keyfile", "password")
_KNOWN: dict[type, set[str]] = {
    Connection: _OVER_TCP,
    SSLConnection: {*_OVER_TCP, "ssl_ciphers", "ssl_min_version", *(f"ssl_{name}" for name in _TLS)},
    UnixDomainSocketConnection: {*_ANYWHERE, "path"},
}
_MALFORMED = (
    "KANJO_REDIS_URL must look like redis://user:password@host:6379/0, rediss://… for TLS, or "
    "unix:///path?db=0. In a password, write / as %2F, ? as %3F and # as %23."
)


class RedisUrl(NamedTuple):
    connection_class: Any
    options: dict[str, Any]

    def connect(self) -> Redis:
        """A client that opens its connections when they are first used."""
        retry = Retry(NoBackoff(), 1)
        return Redis.from_pool(ConnectionPool(self.connection_class, retry=retry, **self.options))

    def hidden_in(self, text: str) -> str:
        """The text without the address and the password."""
        options = self.options
        address = options.get("path") or f"{options['host']}:{options.get('port', 6379)}"
        text = text.replace(address, "its address")
        return text.replace(options["password"], "***") if "password" in options else text


def read(url: str) -> RedisUrl:
    try:
        given: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        raise InputError(_MALFORMED) from None
    kind = given.pop("connection_class", Connection)
    over_tcp = kind is not UnixDomainSocketConnection
    # redis-py would take a path that is no number for database 0, and a missing host for this one.
    is_whole = (
        "host" in given and re.fullmatch(r"/?\d*/?", urlsplit(url).path) if over_tcp else "path" in given
    )
    if kind not in _KNOWN or not is_whole:
        raise InputError(_MALFORMED)
    for name in (*_FOR_THE_APP, *["ssl"] * (kind is SSLConnection)):
        given.pop(name, None)
    if unknown := min(given.keys() - _KNOWN[kind], default=None):
        needs_tls = unknown.startswith("ssl") and kind is Connection
        cure = "For TLS, start the URL with rediss://." if needs_tls else "Remove it."
        raise InputError(f'KANJO_REDIS_URL has the parameter "{clipped(unknown)}", unknown to kanjo. {cure}')
    if "ssl_cert_reqs" in given:
        # Celery's URLs say CERT_REQUIRED, and redis-py's say required.
        given["ssl_cert_reqs"] = given["ssl_cert_reqs"].lower().removeprefix("cert_")
    options: dict[str, Any] = {**_TIMEOUTS, **(_KEEPALIVE if over_tcp else {}), **given, "protocol": 2}
    options["socket_timeout"] = max(options["socket_timeout"], _SHORTEST_READ_SECONDS)
    try:
        kind(**options)
    except RedisError:
        raise InputError("In KANJO_REDIS_URL, set ssl_cert_reqs to required, optional or none.") from None
    return RedisUrl(kind, options)
