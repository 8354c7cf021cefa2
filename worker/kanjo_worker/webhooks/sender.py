"""Post one endpoint's due events, and decide when each failed one is tried again."""

import asyncio
import logging
import random
import ssl
import threading
from collections.abc import Iterator, Sequence

import httpx

from kanjo_schema.store.database import Database
from kanjo_schema.store.webhooks import outbox
from kanjo_schema.store.webhooks.outbox import Delivery, Outcome
from kanjo_worker import logs
from kanjo_worker.webhooks.endpoint import Endpoint

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 15.0
PAUSES = (2, 10, 60, 300, 1_800, 7_200, 18_000, 36_000, 86_400, 86_400)
"""The seconds after each failed attempt. After the next, the event is given up."""
_AT_ONCE = 8
_JITTER = 0.1
_LONGEST_RETRY_AFTER = 3_600


class Sender:
    def __init__(self, database: Database, endpoint: Endpoint) -> None:
        self._database, self._endpoint = database, endpoint
        self._certificates = httpx.create_ssl_context()
        self._sending = threading.Lock()
        self._last_error: str | None = None

    def send_due(self) -> None:
        lease = TIMEOUT_SECONDS + self._database.lease_seconds
        with self._sending:
            while due := outbox.claim(self._database, self._endpoint.name, _AT_ONCE, lease):
                outcomes = asyncio.run(self._post_all(due))
                outbox.record(self._database, outcomes)
                self._report(outcomes)

    async def _post_all(self, due: Sequence[Delivery]) -> list[Outcome]:
        # A redirect would send a signed event to an address that the operator did not name.
        async with httpx.AsyncClient(verify=self._certificates, timeout=None, follow_redirects=False) as http:
            return await asyncio.gather(*(self._post(http, delivery) for delivery in due))

    async def _post(self, http: httpx.AsyncClient, delivery: Delivery) -> Outcome:
        body = delivery.body.encode()
        headers = {"user-agent": "kanjo", **self._endpoint.headers(delivery.webhook_id, body)}
        try:
            # httpx's own time-outs are for each read, which an answer that trickles in never meets.
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                http.stream("POST", self._endpoint.url, content=body, headers=headers) as answer,
            ):
                # The answer's body is never read, so its size does not matter.
                return _outcome_of(delivery, answer)
        except Exception as error:
            return _failure(delivery, _in_words(error))

    def _report(self, outcomes: Sequence[Outcome]) -> None:
        """An error that repeats is logged once, but each event that is given up is named."""
        name = self._endpoint.name
        for outcome in outcomes:
            if outcome.error not in (None, self._last_error):
                log.warning('webhook "%s": %s', name, outcome.error)
            self._last_error = outcome.error
        if lost := [each.delivery.job_id for each in outcomes if each.error and each.pause is None]:
            log.error('%s: gave up on the webhook "%s"', logs.jobs(lost), name)


def _outcome_of(delivery: Delivery, answer: httpx.Response) -> Outcome:
    if answer.is_success:
        return Outcome(delivery)
    redirect = ", and redirects are not followed" if answer.is_redirect else ""
    asked = answer.headers.get("retry-after", "")
    least = min(float(asked), _LONGEST_RETRY_AFTER) if asked.isdecimal() else 0
    return _failure(delivery, f"It answered with status {answer.status_code}{redirect}.", least)


def _failure(delivery: Delivery, error: str, least_pause: float = 0) -> Outcome:
    if delivery.attempts > len(PAUSES):
        return Outcome(delivery, error)
    pause = PAUSES[delivery.attempts - 1] * random.uniform(1 - _JITTER, 1 + _JITTER)
    return Outcome(delivery, error, max(pause, least_pause))


def _in_words(error: Exception) -> str:
    """A library's own message may quote the address, or whatever the endpoint sent."""
    if isinstance(error, TimeoutError):
        return f"It did not answer within {TIMEOUT_SECONDS:g} s."
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in _causes(error)):
        return "Its certificate is not trusted."
    if isinstance(error, httpx.ConnectError):
        return "It could not be reached."
    return f"The request failed with a {type(error).__name__}."


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
