"""PostgreSQL as other people have set it up, and URLs as other tools write them."""

import socket
from contextlib import closing
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

import kanjo
from kanjo_contracts.errors import DatabaseError, UnavailableError
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database, driver
from tests.conftest import postgresql_url
from tests.processes import Command

ODD_SETTINGS = {
    "DateStyle": "SQL, DMY",
    "TimeZone": "Asia/Tokyo",
    "IntervalStyle": "iso_8601",
    "standard_conforming_strings": "off",
    "extra_float_digits": "-10",
    "bytea_output": "escape",
    "client_encoding": "EUC_JP",
    "array_nulls": "off",
    "jit": "on",
    "default_transaction_isolation": "serializable",
}


def execute(url, *statements):
    with psycopg.connect(url, autocommit=True, client_encoding="UTF8") as connection:
        for statement in statements:
            connection.execute(statement)


def make_odd(url):
    database = url.rpartition("/")[2]
    execute(url, *(f"ALTER DATABASE {database} SET {name} = '{to}'" for name, to in ODD_SETTINGS.items()))


def shown(url, setting):
    with closing(Database(Settings.load(database_url=url))) as database, database.write() as connection:
        parameters = driver(connection).info.get_parameters()
        return parameters.get(setting) or connection.exec_driver_sql(f"SHOW {setting}").scalar()


@pytest.fixture
def url(request):
    return postgresql_url(request)


@pytest.fixture
def migrated(request, postgresql_template):
    return postgresql_url(request, copy_of=postgresql_template)


@pytest.fixture
def encoded(postgres_server, name):
    def make(encoding):
        create = f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0"
        execute(postgres_server.url("postgres"), create)
        return postgres_server.url(name)

    yield make
    postgres_server.drop(name)


def test_a_role_that_may_not_create_in_public_is_given_a_cure_that_works(url, name, tmp_path):
    execute(url, f"CREATE ROLE {name} LOGIN")
    own = url.replace("kanjo@", f"{name}@")
    assert "GRANT USAGE, CREATE ON SCHEMA public" in Command(tmp_path, database_url=own).refusal("models")
    execute(url, f"GRANT USAGE, CREATE ON SCHEMA public TO {name}")
    with kanjo.connect(own) as k:
        assert k.models() == []


def test_a_role_that_may_not_read_the_tables_is_told_so(migrated, name):
    execute(migrated, f"CREATE ROLE {name} LOGIN")
    with pytest.raises(
        DatabaseError, match=r"permission denied for table \w+\. Connect as the role that owns"
    ):
        kanjo.connect(migrated.replace("kanjo@", f"{name}@"))


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "EUC_JP"])
def test_a_database_that_is_not_utf8_is_refused(encoded, encoding):
    with pytest.raises(kanjo.InputError, match=f"has the encoding {encoding}.*createdb --encoding UTF8"):
        kanjo.connect(encoded(encoding))


def test_a_job_runs_in_the_urls_schema_whatever_the_databases_settings(url):
    make_odd(url)
    texts = {"good \\n 😀 '良い'": "a\\b", "bad \\\\ 悪い": "NULL"}
    with kanjo.connect(f"{url}?schema=ml&connection_limit=5", workers=1) as k:
        k.add_dataset(
            "d", [{"text": f"{text} {n}", "label": to} for text, to in texts.items() for n in range(3)]
        )
        k.train("d", name="m").result(120)
        job = k.predict("m", list(texts))
        stored, direct = job.result(120), k.load("m").predict(list(texts))
        assert [each.label for each in stored] == list(texts.values())
        assert [each.probability for each in stored] == [each.probability for each in direct]
        assert abs(job.record.finished_at - datetime.now(UTC)) < timedelta(minutes=5)
        assert (
            k.sql("SELECT text FROM ml.documents WHERE position = 0")[0]["text"] == f"{next(iter(texts))} 0"
        )
        query = r"""SELECT '1 day'::interval AS span, '\' AS mark, '\x00ff'::bytea::text AS bytes,
            '2026-01-02 00:00Z'::timestamptz::text AS day, '{NULL}'::text[] AS nothing"""
        (row,) = k.sql(query)
        assert list(row.values()) == [timedelta(1), "\\", "\\x00ff", "2026-01-02 00:00:00+00", [None]]
    assert shown(f"{url}?schema=ml", "jit") == "off"


@pytest.mark.parametrize("level", ["repeatable%5C%20read", "serializable"])
def test_a_transaction_sees_what_another_commits_meanwhile(url, level):
    execute(url, "CREATE TABLE ended (part integer)")
    settings = Settings.load(database_url=f"{url}?options=-c%20default_transaction_isolation%3D{level}")
    with closing(Database(settings)) as database, database.write() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM ended").scalar() == 0
        execute(url, "INSERT INTO ended VALUES (1)")
        assert connection.exec_driver_sql("SELECT count(*) FROM ended").scalar() == 1


@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("", "connect_timeout", "5"),
        ("", "lock_timeout", "1min"),
        ("connect_timeout=40", "connect_timeout", "40"),
        ("connectTimeout=40", "connect_timeout", "40"),
        ("keepalives_idle=99", "keepalives_idle", "99"),
        ("options=-c%20lock_timeout%3D7s", "lock_timeout", "7s"),
        ("options=-c%20work_mem%3D9MB", "work_mem", "9MB"),
        ("ssl=false&pgbouncer=false&pool_timeout=3&serverVersion=15&charset=utf8", "sslmode", "disable"),
        ("currentSchema=ml,public", "search_path", "ml"),
        ("search_path=%22$user%22,%20ml", "search_path", "ml"),
    ],
)
def test_a_parameter_of_the_url_takes_effect(postgres_server, query, setting, value):
    assert shown(f"{postgres_server.url('postgres')}?{query}", setting) == value


def test_the_variable_for_the_connect_timeout_is_respected(postgres_server, monkeypatch):
    monkeypatch.setenv("PGCONNECT_TIMEOUT", "40")
    assert shown(postgres_server.url("postgres"), "connect_timeout") == "40"


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("ssl=true", "server does not support SSL, but SSL was required"),
        ("sslmode=no-verify", "server does not support SSL, but SSL was required"),
        ("sslaccept=strict", "server does not support SSL, but SSL was required"),
        ("pgbouncer=true", "a pooler's in session mode"),
        ("colour=secret", 'the parameter "colour", which PostgreSQL does not know. Remove it'),
        ("connect_timeout=soon", "Check the parameters of KANJO_DATABASE_URL"),
        ("host=127.0.0.1&port=soon", "has a bad host or port"),
        ("options=-c%20colour%3Dred", 'unrecognized configuration parameter "colour"'),
    ],
)
def test_a_parameter_that_cannot_be_met_gives_one_line(postgres_server, query, message):
    with pytest.raises(kanjo.KanjoError, match=message) as raised:
        kanjo.connect(f"{postgres_server.url('postgres')}?{query}")
    assert not {"\n", "secret"} & {*str(raised.value), *str(raised.value).split()}


def test_a_source_reads_the_same_under_any_settings_and_another_tools_url(url, monkeypatch):
    execute(
        url,
        'CREATE SCHEMA "App"',
        """CREATE TABLE "App".tickets AS SELECT '2026-01-02'::date AS id, '良い 😀' AS body,
        0.1234567890123::float8 AS score, '2026-01-02 00:00Z'::timestamptz AS at, '1 day'::interval AS age""",
    )

    def rows(query):
        monkeypatch.setenv("KANJO_SOURCE_APP", f"{url}?{query}")
        return list(kanjo.read_table("app", "tickets", id="id", text="body", keep=["score", "at", "age"]))

    usual = rows("options=-c%20search_path%3D%22App%22%20-c%20TimeZone%3DAsia/Tokyo")
    assert [(row["id"], row["text"]) for row in usual] == [("2026-01-02", "良い 😀")]
    make_odd(url)
    assert rows("schema=App&pgbouncer=true&ssl=false&connection_limit=1") == usual


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "EUC_JP"])
def test_a_source_may_have_another_encoding(encoded, encoding, monkeypatch):
    monkeypatch.setenv("KANJO_SOURCE_APP", url := encoded(encoding))
    execute(url, "CREATE TABLE tickets AS SELECT 1 AS id, '良い' AS 本文")
    assert [row["text"] for row in kanjo.read_table("app", "tickets", text="本文")] == ["良い"]


def test_a_source_without_an_encoding_is_read_in_the_one_that_its_url_names(encoded, monkeypatch):
    monkeypatch.setenv("KANJO_SOURCE_APP", url := encoded("SQL_ASCII"))
    with psycopg.connect(url, client_encoding="EUC_JP") as connection:
        connection.execute("CREATE TABLE tickets AS SELECT 1 AS id, '良い' AS body")
    with pytest.raises(UnavailableError, match='invalid byte sequence for encoding "UTF8"'):
        list(kanjo.read_table("app", "tickets"))
    monkeypatch.setenv("KANJO_SOURCE_APP", f"{url}?client_encoding=EUC_JP")
    assert [row["text"] for row in kanjo.read_table("app", "tickets")] == ["良い"]


@pytest.mark.parametrize(
    ("kind", "query", "message"),
    [
        ("postgresql", "colour=red", 'KANJO_SOURCE_APP has the parameter "colour"'),
        ("mariadb", "colour=red", 'KANJO_SOURCE_APP has the parameter "colour"'),
        ("mariadb", "ssl=true", 'KANJO_SOURCE_APP has the parameter "ssl"'),
        ("mariadb", "connect_timeout=soon", "KANJO_SOURCE_APP has a parameter with a bad value"),
    ],
)
def test_a_sources_unknown_parameter_is_named(kind, query, message, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        monkeypatch.setenv(
            "KANJO_SOURCE_APP", f"{kind}://app@127.0.0.1:{unused.getsockname()[1]}/app?{query}"
        )
        with pytest.raises(kanjo.InputError, match=message):
            list(kanjo.read_table("app", "tickets"))
