"""Make each page in the language that the browser asks for."""

from functools import cache
from gettext import GNUTranslations
from importlib.resources import files
from io import BytesIO

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from kanjo_contracts.language import translations

TRANSLATED = ("ja",)


class Negotiation:
    """Middleware. Of the API, only what is meant for people is translated."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        is_for_people = not path.startswith("/v1/") or path.endswith("/report")
        if is_for_people and (language := preferred(Headers(scope=scope).get("accept-language", ""))) != "en":
            token = translations.set(catalogue(language))
            try:
                await self._app(scope, receive, send)
            finally:
                translations.reset(token)
        else:
            await self._app(scope, receive, send)


def preferred(accept_language: str) -> str:
    """Browsers list languages in order of preference."""
    asked = (each.partition(";")[0].partition("-")[0].strip().lower() for each in accept_language.split(","))
    return next((language for language in asked if language in ("en", *TRANSLATED)), "en")


def present() -> str:
    return translations.get().info().get("language", "en")


@cache
def catalogue(language: str) -> GNUTranslations:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with (files("kanjo_server") / "locale" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
