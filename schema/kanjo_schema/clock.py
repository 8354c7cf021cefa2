"""Time on the database's clock, the one clock that all workers share."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, DateTime, Dialect, Double, TypeDecorator
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class Moment(TypeDecorator[datetime]):
    """A time in UTC, which SQLite stores without saying so."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class _Now(FunctionElement[datetime]):
    type = Moment()
    inherit_cache = True


def now(plus: float | ColumnElement[Any] = 0.0) -> ColumnElement[datetime]:
    """The present, or `plus` seconds from it."""
    return _Now(plus)


@compiles(_Now)
def _now(element: _Now, compiler: SQLCompiler, **options: Any) -> str:
    present = "'now'" if compiler.dialect.name == "sqlite" else "clock_timestamp()"
    return _after(compiler, present, compiler.process(element.clauses, **options))


class _Shifted(FunctionElement[datetime]):
    type = Moment()
    inherit_cache = True


def shifted(moment: ColumnElement[datetime], seconds: float) -> ColumnElement[datetime]:
    """So many seconds after a stored moment."""
    return _Shifted(moment, seconds)


@compiles(_Shifted)
def _shifted(element: _Shifted, compiler: SQLCompiler, **options: Any) -> str:
    moment, seconds = (compiler.process(clause, **options) for clause in element.clauses)
    return _after(compiler, moment, seconds)


def _after(compiler: SQLCompiler, moment: str, seconds: str) -> str:
    if compiler.dialect.name == "sqlite":
        return f"strftime('%Y-%m-%d %H:%M:%f', julianday({moment}) + ({seconds}) / 86400.0)"
    return f"({moment} + make_interval(secs => {seconds}))"


class _Milliseconds(FunctionElement[float]):
    type = Double()
    inherit_cache = True


def milliseconds(moment: ColumnElement[datetime]) -> ColumnElement[float]:
    """A moment as whole milliseconds since 1970. Many rows' times are read far faster as numbers."""
    return _Milliseconds(moment)


@compiles(_Milliseconds)
def _milliseconds(element: _Milliseconds, compiler: SQLCompiler, **options: Any) -> str:
    moment = compiler.process(element.clauses, **options)
    if compiler.dialect.name == "sqlite":
        return f"round((julianday({moment}) - 2440587.5) * 86400000)"
    return f"floor(date_part('epoch', {moment}) * 1000)"
