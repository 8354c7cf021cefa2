"""Exchange the token for a browser session."""

import re

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from kanjo_schema.store.admin import sessions
from kanjo_server.auth.credentials import SESSION_SECONDS, Credentials, cookie_name
from kanjo_server.web import errors
from kanjo_server.web.requests import Kanjo, limited

_FORM_BYTES = 2**16

router = APIRouter()


@router.get("/sign-in")
async def by_link(request: Request, token: str = "", then: str = "/") -> Response:
    # Only a page of this server may follow. To a browser, //host and /\host are other servers.
    then = then if re.fullmatch(r"/(?![/\\])[^\x00-\x1f]*", then) and not then.startswith("/sign-") else "/"
    credentials: Credentials = request.app.state.credentials
    if not (held := await credentials.token_of(token)):
        return errors.unauthorised(request, wrong_token=bool(token), then=then)
    response = RedirectResponse(then, 303)
    response.set_cookie(
        cookie_name(request),
        credentials.cookies.new(held),
        max_age=SESSION_SECONDS,
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )
    return response


@router.post("/sign-in")
async def by_form(request: Request) -> Response:
    async with limited(request, _FORM_BYTES, "Send the token alone.").form(max_files=0) as form:
        return await by_link(request, str(form.get("token", "")), str(form.get("then", "/")))


@router.post("/sign-out")
def sign_out(request: Request, client: Kanjo) -> Response:
    if session := getattr(request.state, "session", None):
        sessions.end(client.service.database, session.id, SESSION_SECONDS)
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(cookie_name(request))
    return response
