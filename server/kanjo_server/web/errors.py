"""Answer each error with its status and one line: as JSON to programs, and as a page to people."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.datastructures import URL
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from kanjo_contracts.cures import by_fields
from kanjo_contracts.errors import STATUSES, KanjoError, NotFoundError
from kanjo_contracts.strings import storable
from kanjo_contracts.validation_errors import describe
from kanjo_server.web.responses import Json, page

EXPECTED = (KanjoError, RequestValidationError, HTTPException, ClientDisconnect)

_RETRY = {"Retry-After": "1"}
_ROUTING = {
    "Not Found": "There is nothing at this address. /docs lists what there is.",
    "Method Not Allowed": "This address does not take that method. /docs lists those that it takes.",
}


class Problem(BaseModel):
    """One line that names the cause and the cure."""

    error: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {
        "model": Problem,
        "description": "401 no token, 403 refused, 404 not found, 409 conflict, 413 too large, 422 bad.",
    },
    503: {"model": Problem, "description": "The database or the worker cannot be used just now."},
}


def handle_in(app: FastAPI) -> None:
    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, handle)


def answer(request: Request, status: int, line: str, headers: Mapping[str, str] | None = None) -> Response:
    if _wants_a_page(request):
        return page("problem", status, headers, line=storable(line))
    return Json({"error": storable(line)}, status, headers)


def unauthorised(request: Request, *, wrong_token: bool = False, then: str | None = None) -> Response:
    """The sign-in page leads to `then`: by default the page that was asked for, or that sent the form."""
    challenge = {"WWW-Authenticate": "Bearer"}
    if _wants_a_page(request):
        asked = request.url if request.method == "GET" else URL(request.headers.get("referer", "/"))
        then = then or asked.path + f"?{asked.query}" * bool(asked.query)
        return page("sign_in", 401, challenge, wrong_token=wrong_token, then=then)
    line = 'The API token is missing, wrong or revoked. Send it in the header "Authorization: Bearer TOKEN".'
    return answer(request, 401, line, challenge)


async def handle(request: Request, error: Exception) -> Response:
    match error:
        case NotFoundError() if (token := getattr(request.state, "token", None)) and not token.sees_every_job:
            # The message suggests stored names, which only a token that can list them may see.
            return answer(
                request, 404, re.sub(r"Choose one of: .*", "Check the name.", by_fields(str(error)))
            )
        case KanjoError():
            status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 503)
            return answer(request, status, by_fields(str(error)), _RETRY if status in (429, 503) else None)
        case RequestValidationError():
            # FastAPI starts each location with where the value was sent, such as "query".
            faults = [fault | {"loc": fault["loc"][1:]} for fault in error.errors()]
            return answer(request, 422, describe(faults, None, "request"))
        case HTTPException():
            return answer(request, error.status_code, _ROUTING.get(error.detail, error.detail), error.headers)
        case ClientDisconnect():
            return answer(request, 400, "The request broke off, and nothing was stored. Send it again.")
        case _:
            return answer(request, 500, "kanjo has met a fault of its own. The server's log has the details.")


def _wants_a_page(request: Request) -> bool:
    """Some HTTP libraries ask for HTML too, so the API gives it only to a browser that follows a link."""
    is_navigating = "upgrade-insecure-requests" in request.headers
    return "text/html" in request.headers.get("accept", "") and (
        is_navigating or not request["path"].startswith("/v1/")
    )
