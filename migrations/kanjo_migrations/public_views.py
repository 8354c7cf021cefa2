"""The public views. They hold no data, so each has one definition, and every upgrade makes them anew."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, text

from kanjo_schema.tables.service import installed_views

_FOLDER = Path(__file__).with_name("views")
# A view may read those of an earlier file.
_TOPICS = (
    "history",
    "schedules",
    "served",
    "rows_to_label",
    "label_sets",
    "follows",
    "monitoring",
    "webhooks",
)

# Revision 0001 keeps no list of its views.
_OF_0001 = """
    alias_history aliases attempts changed_predictions class_metrics comparisons confusion datasets documents
    explanations fold_metrics jobs models predictions reliability suspect_labels threshold_curve thresholds
    trials weights
"""

_NULL_COLUMNS = text("""
    SELECT format('NULL::%s AS %I', format_type(atttypid, atttypmod), attname)
    FROM pg_attribute WHERE attrelid = to_regclass(:view) AND attnum > 0 ORDER BY attnum
""")


def definitions(dialect: str) -> dict[str, str]:
    """The query behind each public view."""
    source = "".join(_read(name) for name in ("common", dialect, *_TOPICS))
    source = re.sub(rf"(?m)^.* -- (?!{dialect})(sqlite|postgresql)\n", "", source)
    if dialect == "sqlite":
        source = source.replace("::jsonb", "")
    return dict(re.findall(r"CREATE VIEW (\w+) AS\n(.+?);\n", _without_deleted(source), re.DOTALL))


def _without_deleted(source: str) -> str:
    """Have the views read each table of `deleted.sql` less the rows that an unfinished delete covers."""
    for table, is_deleted in re.findall(r"HIDE FROM (\w+) WHERE\n(.+?);\n", _read("deleted"), re.DOTALL):
        # The first test is made once for a query, and nearly always settles the matter.
        is_kept = (
            "CASE WHEN NOT EXISTS (SELECT 1 FROM deletions) THEN true "
            f"WHEN {is_deleted} THEN false ELSE true END"
        )
        kept = f"(SELECT * FROM {table} WHERE {is_kept})"
        # PostgreSQL needs a name for a subquery, so a table that has no alias gets its own name as one.
        source = re.sub(rf"(FROM|JOIN) {table}\b(?! [a-z])", rf"\1 {table} {table}", source)
        source = re.sub(rf"(FROM|JOIN) {table} ", rf"\1 {kept} ", source)
    return source


def _read(name: str) -> str:
    return (_FOLDER / f"{name}.sql").read_text("utf-8")


def are_current(connection: Connection) -> bool:
    return {row.name: row.digest for row in connection.execute(select(installed_views))} == _digests(
        connection
    )


@contextmanager
def set_aside(connection: Connection, revision: str | None) -> Iterator[None]:
    """Keep the views off the tables while revisions run. What users have built on the views survives."""
    ours = _installed(connection, revision)
    with (_dropped if connection.dialect.name == "sqlite" else _emptied)(connection, ours) as replaceable:
        yield
        wanted = definitions(connection.dialect.name)
        for name, query in wanted.items():
            # Without OR REPLACE, a user's own view that has a new view's name stops the upgrade.
            _run(connection, f"CREATE {'OR REPLACE ' * (name in replaceable)}VIEW {name} AS\n{query}")
        for name in set(replaceable) - set(wanted):
            _run(connection, f"DROP VIEW IF EXISTS {name}")
    connection.execute(delete(installed_views))
    rows = [{"name": name, "digest": digest} for name, digest in _digests(connection).items()]
    connection.execute(insert(installed_views), rows)


@contextmanager
def _dropped(connection: Connection, ours: Collection[str]) -> Iterator[Collection[str]]:
    """SQLite renames no table while any view or trigger lacks one, so the users' own go too, and return."""
    listing = "SELECT type, name, sql FROM sqlite_master WHERE type IN ('view', 'trigger') ORDER BY type"
    triggers_then_views = connection.exec_driver_sql(listing).all()
    for kind, name, _ in triggers_then_views:
        _run(connection, f"DROP {kind} {connection.dialect.identifier_preparer.quote_identifier(name)}")
    yield ()
    for kind, name, statement in reversed(triggers_then_views):
        if kind == "trigger" or name not in ours:
            _run(connection, statement)


@contextmanager
def _emptied(connection: Connection, ours: Collection[str]) -> Iterator[Collection[str]]:
    """PostgreSQL replaces a view in place, which keeps its grants and the views that users built on it."""
    for name in ours:
        if columns := connection.scalars(_NULL_COLUMNS, {"view": name}).all():
            _run(connection, f"CREATE OR REPLACE VIEW {name} AS SELECT {', '.join(columns)}")
    yield ours


def _installed(connection: Connection, revision: str | None) -> Collection[str]:
    if revision is None:
        return ()
    return (
        _OF_0001.split() if revision == "0001" else connection.scalars(select(installed_views.c.name)).all()
    )


def _digests(connection: Connection) -> dict[str, str]:
    queries = definitions(connection.dialect.name)
    return {name: sha256(query.encode()).hexdigest() for name, query in queries.items()}


def _run(connection: Connection, statement: str) -> None:
    """Run a statement in which a percent sign or a colon marks no parameter."""
    connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
