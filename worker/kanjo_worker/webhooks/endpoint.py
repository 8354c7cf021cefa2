"""An endpoint's checked settings, and its signatures. No error repeats an address or a secret."""

import hmac
import time
from base64 import b64decode, b64encode
from contextlib import suppress

import httpx

from kanjo_contracts.errors import InputError
from kanjo_contracts.webhooks import EVENTS, NAME
from kanjo_schema.store.webhooks.endpoints import Variables, variable

_LEAST_SECRET_BYTES = 24
_MAKE_A_SECRET = 'Make one with: echo "whsec_$(openssl rand -base64 32)"'


class Endpoint:
    def __init__(self, name: str, given: Variables) -> None:
        if not NAME.fullmatch(name):
            raise InputError(f"Rename {variable(name)}: a webhook's name has only letters, digits and _.")
        if not set(given.events) <= set(EVENTS):
            raise InputError(f"{variable(name)}_EVENTS must be none, or some of: {', '.join(EVENTS)}.")
        self.name, self.url = name, _url(given.url, variable(name))
        self._keys = [_key(secret, f"{variable(name)}_SECRET") for secret in given.secrets.split()]
        if not self._keys:
            raise InputError(
                f"{variable(name)} needs {variable(name)}_SECRET, since every webhook is signed. "
                + _MAKE_A_SECRET
            )

    def headers(self, webhook_id: str, body: bytes) -> dict[str, str]:
        """Those of Standard Webhooks, with a signature for each secret."""
        timestamp = str(int(time.time()))
        signed = f"{webhook_id}.{timestamp}.".encode() + body
        signatures = [b64encode(hmac.digest(key, signed, "sha256")).decode() for key in self._keys]
        return {
            "content-type": "application/json",
            "webhook-id": webhook_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{signature}" for signature in signatures),
        }


def _url(text: str, setting: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 2**16:
            return url
    raise InputError(f"{setting} must look like https://app.example.com/hooks/kanjo.")


def _key(secret: str, setting: str) -> bytes:
    with suppress(ValueError):
        encoded = secret.removeprefix("whsec_").rstrip("=")
        key = b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
        if len(key) >= _LEAST_SECRET_BYTES:
            return key
    raise InputError(f"{setting} must be at least {_LEAST_SECRET_BYTES} bytes in base64. {_MAKE_A_SECRET}")
