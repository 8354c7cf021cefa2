"""kanjo in a schema of its own, beside an app whose tables have the same names."""

import psycopg
import pytest
from psycopg import sql

import kanjo
import kanjo_migrations
from kanjo_schema.store.admin import readers
from tests.processes import EXAMPLES

ODD = """Kan "jo", 100%s: it's 感情"""
APP = """
    CREATE TABLE jobs (title text); INSERT INTO jobs VALUES ('baker');
    CREATE TABLE documents (path text); CREATE TABLE served_records (dish text);
    CREATE TABLE alembic_version (version_num text); INSERT INTO alembic_version VALUES ('f00d');
    CREATE TABLE tickets (id int, owner text); INSERT INTO tickets VALUES (7, 'night shift');
"""
IN_PUBLIC = "SELECT relname, relnatts FROM pg_class WHERE relnamespace = 'public'::regnamespace ORDER BY 1"


@pytest.fixture
def app(postgres_server):
    url = postgres_server.new_url()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(APP)
        yield url, connection


def test_everything_lies_in_the_schema_and_the_app_is_untouched(app, name):
    url, own = app
    before = own.execute(IN_PUBLIC).fetchall()
    with kanjo.connect(url, workers=1, database_schema=ODD) as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.train("reviews").result(240)
        k.classify("reviews", [{"id": 7, "text": "great, I love it"}])
        joined = k.sql("SELECT owner, label FROM tickets t JOIN served s ON s.external_id = t.id::text")
        assert joined == [{"owner": "night shift", "label": "positive"}]
        assert k.sql("SELECT kind, title FROM jobs, public.jobs j") == [{"kind": "train", "title": "baker"}]

        own.execute(f"CREATE ROLE {name}")
        readers.admit(k.service.database, name, kanjo_migrations.views("postgresql"))
    assert own.execute(IN_PUBLIC).fetchall() == before
    assert own.execute("SELECT * FROM alembic_version").fetchall() == [("f00d",)]
    assert own.execute("SELECT count(*) FROM served_records").fetchone() == (0,)

    own.execute(f"SET ROLE {name}")
    count = sql.SQL("SELECT count(*) FROM {}").format
    assert own.execute(count(sql.Identifier(ODD, "documents"))).fetchone() == (300,)
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        own.execute(count(sql.Identifier(ODD, "document_records")))


def test_a_collision_of_names_offers_the_schema(app):
    with pytest.raises(kanjo.ConflictError, match=r"named documents, jobs, .*KANJO_DATABASE_SCHEMA=kanjo"):
        kanjo.connect(app[0])


def test_a_role_that_may_not_create_schemas_uses_one_that_was_made_for_it(app, name):
    url, own = app
    own.execute(f"CREATE ROLE {name} LOGIN")
    url = url.replace("kanjo@", f"{name}@")
    with pytest.raises(kanjo.ConflictError, match="CREATE SCHEMA"):
        kanjo.connect(url, database_schema="ml")
    own.execute(f"CREATE SCHEMA ml AUTHORIZATION {name}")
    with kanjo.connect(url, database_schema="ml") as k:
        assert k.jobs() == []


@pytest.mark.parametrize(
    ("url", "schema", "cause"),
    [
        ("sqlite:///kanjo.db", "kanjo", "SQLite has no schemas"),
        ("postgresql:///app", "pg_kanjo", "does not start with pg_"),
        ("postgresql:///app", "感" * 22, "63 bytes"),
    ],
)
def test_a_schema_that_cannot_be_is_refused_before_connecting(url, schema, cause):
    with pytest.raises(kanjo.InputError, match=cause):
        kanjo.connect(url, database_schema=schema)
