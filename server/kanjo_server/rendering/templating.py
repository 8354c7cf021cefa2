"""Fill the templates. Everything is escaped, so users' text stays text."""

from datetime import datetime, timedelta
from importlib.resources import files
from typing import Any, cast

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kanjo_contracts import language
from kanjo_contracts.cures import by_fields
from kanjo_contracts.strings import clipped
from kanjo_files.reading import describe
from kanjo_server.rendering import highlights, languages

_UNDEFINED = "–"


def render(template: str, /, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def static(name: str) -> str:
    return (files("kanjo_server") / "static" / name).read_text("utf-8")


def _percent(share: float | None) -> str:
    return _UNDEFINED if share is None else f"{share:.1%}"


def _decimal(value: float | None) -> str:
    return _UNDEFINED if value is None else f"{value:.3f}"


def _cell(value: object) -> object:
    return _decimal(value) if value is None or isinstance(value, float) else value


def _moment(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S} UTC"


def _duration(span: timedelta) -> str:
    seconds = span.total_seconds()
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    return f"{seconds:.1f} s" if seconds < 100 else str(timedelta(seconds=round(seconds)))


_ENVIRONMENT = Environment(
    loader=PackageLoader("kanjo_server"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    extensions=["jinja2.ext.i18n"],
)
cast(Any, _ENVIRONMENT).install_gettext_callables(language.gettext, language.ngettext, newstyle=True)
_ENVIRONMENT.globals["language"] = languages.present
_ENVIRONMENT.globals["stylesheet"] = Markup(static("kanjo.css"))
_ENVIRONMENT.filters.update(
    percent=_percent,
    decimal=_decimal,
    cell=_cell,
    number="{:,}".format,
    moment=_moment,
    duration=_duration,
    clipped=clipped,
    zipped=zip,
    translated=language.gettext,
    by_fields=by_fields,
    described=describe,
    runs=highlights.runs,
    json=lambda value: orjson.dumps(value, option=orjson.OPT_INDENT_2).decode(),
)
