"""The language that results are worded in: English, except while a page is made for a browser."""

from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()

translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


def gettext(message: str) -> str:
    # The catalogue's own header stands under the empty message.
    return message and translations.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return translations.get().ngettext(singular, plural, count)


def _(message: str, /, *values: object, **named: object) -> str:
    """The message in the present language, with its `{}` and `{fields}` filled in."""
    return gettext(message).format(*values, **named) if values or named else gettext(message)


def marked(message: str) -> str:
    """A message that is translated later, where it is shown."""
    return message
