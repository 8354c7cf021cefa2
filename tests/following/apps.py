"""An app's database, as the app itself uses it."""

from functools import partial

import pytest
from sqlalchemy import create_engine, make_url, text

DRIVERS = {"postgresql": "postgresql+psycopg", "mariadb": "mysql+pymysql", "sqlite": "sqlite"}
only_on = partial(pytest.mark.parametrize, "app", indirect=True)
GOOD, BAD = "great, I love it", "terrible waste, it broke"


class App:
    """Call it with a statement, in which names are in double quotes, and a dict of values for each run."""

    def __init__(self, url):
        self.url, parsed = url, make_url(url)
        self.kind = parsed.drivername
        options = {"init_command": "SET sql_mode = 'ANSI_QUOTES'"} if self.kind == "mariadb" else {}
        self.engine = create_engine(parsed.set(drivername=DRIVERS[self.kind]), connect_args=options)
        if self.kind == "sqlite":
            self("PRAGMA journal_mode = WAL")

    def __call__(self, statement, *rows):
        with self.engine.begin() as connection:
            result = connection.execute(text(statement), list(rows) or None)
            return list(map(tuple, result)) if result.returns_rows else None

    def close(self):
        self.engine.dispose()
