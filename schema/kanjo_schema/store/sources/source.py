"""Connect to a source. Its URL is the operator's secret: everything else knows only its name."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, exc, make_url

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import InputError, NotFoundError, UnavailableError
from kanjo_contracts.strings import clipped, storable
from kanjo_schema import forks
from kanjo_schema.store.sources.dialects import DIALECTS

_PREFIX = "KANJO_SOURCE_"


def variable(name: str) -> str:
    return f"{_PREFIX}{name.upper()}"


def configured() -> dict[str, str]:
    """The URL of each source that this process has been given."""
    return {
        key.removeprefix(_PREFIX).lower(): url
        for key, url in os.environ.items()
        if key.startswith(_PREFIX) and url
    }


class Source:
    def __init__(self, name: str) -> None:
        self.name, known = name.lower(), configured()
        if self.name not in known:
            # What was given may be a URL with its password.
            which = f' "{clipped(name)}"' if name.isidentifier() else " of that name"
            choices = f"Choose one of: {listed(sorted(known))}. Or set" if known else "Set"
            example = variable(clipped(name) if name.isidentifier() else "app")
            raise NotFoundError(f"There is no source{which}. {choices} {example} to its database's URL.")
        self._url = _parse(known[self.name], variable(name))
        self.dialect = DIALECTS[self._url.get_backend_name()]
        try:
            self._engines = {
                writes: self.dialect.engine(self._url, variable(name), writes=writes)
                for writes in (False, True)
            }
        except ImportError:
            raise InputError(
                f'{variable(name)} needs a driver. Install it in a clone of kanjo: pip install ".[mariadb]".'
            ) from None

    def __str__(self) -> str:
        return f'the source "{self.name}"'

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[Connection]:
        """Unless it `writes`, the source itself refuses any change."""
        engine = self._engines[writes]
        try:
            with engine.begin() as connection:
                for statement in self.dialect.writing if writes else self.dialect.reading:
                    connection.exec_driver_sql(statement)
                yield connection
        except (exc.DBAPIError, engine.dialect.loaded_dbapi.Error) as error:
            cause = error.orig if isinstance(error, exc.DBAPIError) else error
            raise UnavailableError(
                f"Cannot {'write to' if writes else 'read'} {self}: {self._reason(cause)}. "
                f"Check {variable(self.name)}, and that the database is up and allows this."
            ) from None

    def close(self) -> None:
        with forks.postponed():
            for engine in self._engines.values():
                engine.dispose()

    def _reason(self, cause: BaseException | None) -> str:
        """The first line alone, since the others may quote a row."""
        reason = str(cause).partition("\n")[0].rstrip(".")
        for password in filter(None, (self._url.password, *self._url.normalized_query.get("password", ()))):
            reason = reason.replace(password, "***")
        return storable(clipped(reason, 300))


def _parse(text: str, setting: str) -> URL:
    try:
        url = make_url(text)
        known = url.get_backend_name() in DIALECTS
    except (exc.ArgumentError, ValueError):
        known = False
    if not known:
        raise InputError(
            f"{setting} must look like postgresql://user:password@host/name, sqlite:////path/app.db "
            "or mariadb://user:password@host/name."
        )
    if "@" in f"{url.host}{url.username and url.database}":
        raise InputError(f"{setting} has an @ in its password. Write it as %40.")
    return url
