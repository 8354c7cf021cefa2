"""Importing an app's table."""

import pytest
from sqlalchemy import insert

import kanjo
from kanjo_service import sources
from tests.following.apps import only_on
from tests.processes import Command
from tests.servers import free_port


def tickets(app, count=3):
    app("CREATE TABLE tickets (n integer PRIMARY KEY, body text, category text, email text, plan text)")
    rows = ({"n": n, "body": f"text {n}", "category": "ab"[n % 2]} for n in range(count))
    app("INSERT INTO tickets VALUES (:n, :body, :category, 'private', 'free')", *rows)


def documents(k, dataset):
    query = "SELECT external_id, text, label, metadata FROM documents WHERE dataset_id = ? ORDER BY position"
    return [tuple(row.values()) for row in k.sql(query, [dataset.id])]


def test_an_update_stores_only_what_changed_and_keeps_deleted_rows(embedded, app, name):
    tickets(app)
    embedded.add_dataset(name, kanjo.read_table("app", "tickets"))
    app("UPDATE tickets SET email = 'other', body = CASE n WHEN 1 THEN NULL ELSE body END")
    app("DELETE FROM tickets WHERE n = 0")
    app("INSERT INTO tickets (n, body) VALUES (3, '良い 😡')")
    dataset = embedded.add_dataset(name, kanjo.read_table("APP", "Tickets"), update=True)
    assert [dataset.report[key] for key in ("added", "replaced", "unchanged")] == [1, 1, 1]
    assert documents(embedded, dataset) == [
        ("0", "text 0", "a", None),
        ("1", "", "b", None),
        ("2", "text 2", "a", None),
        ("3", "良い 😡", None, None),
    ]


def test_awkward_names_are_quoted_and_views_can_be_read(app):
    app('CREATE TABLE "order" ("select" integer, "Sub ject" text, "本文 100%" text, "a\'b" text)')
    app("""INSERT INTO "order" VALUES (7, 'one', 'two', 'kept')""")
    app('CREATE VIEW "My.View" AS SELECT "select", "Sub ject", "本文 100%" AS "本文", "a\'b" FROM "order"')
    for table, body in (("order", "本文 100%"), ("My.View", "本文")):
        rows = kanjo.read_table("app", table, id="select", text=["Sub ject", body], keep="a'b")
        assert [(row["id"], row["text"], row["a'b"]) for row in rows] == [("7", "one\ntwo", "kept")]


def test_the_rows_are_those_of_one_moment(app):
    tickets(app, 700)
    rows = kanjo.read_table("app", "tickets")
    for table in rows.tables(rows.options):
        seen = list(next(table.blocks).columns["body"])
        assert len(seen) < 700
        app("UPDATE tickets SET body = 'edited'")
        seen += [text for block in table.blocks for text in block.columns["body"]]
    assert seen == [f"text {n}" for n in range(700)]


def test_the_source_itself_refuses_a_write_through_a_reading_connection(app):
    tickets(app)
    with (
        sources.opened("app", "tickets") as relation,
        pytest.raises(kanjo.UnavailableError, match=r"(?i)read.?only"),
        relation.source.transaction() as connection,
    ):
        connection.execute(insert(relation.clause).values(n=9))


@only_on(["sqlite"])
@pytest.mark.parametrize(
    ("source", "table", "columns", "message"),
    [
        ("crm", "tickets", {}, 'no source "crm". Choose one of: app. Or set KANJO_SOURCE_CRM'),
        ("postgresql://me:secret@db/app", "tickets", {}, "^There is no source of that name. [^@]*$"),
        ("app", "ticket", {}, 'no table "ticket" in the source "app". Choose one of: tickets.'),
        ("app", "sqlite_master", {}, "no table"),
        ("app", "tickets", {"text": "txt"}, 'no column "txt". Its columns are: n, body, .* --text'),
    ],
)
def test_an_unknown_name_is_refused_with_the_choices(app, source, table, columns, message):
    tickets(app)
    with pytest.raises(kanjo.KanjoError, match=message):
        list(kanjo.read_table(source, table, **columns))


@pytest.mark.parametrize(
    "url",
    ["postgresql://me:hunter2@{}/app", "postgresql://me:a@hunter2@{}/app", "oracle://me:hunter2@{}/app"],
)
def test_no_error_shows_the_password(monkeypatch, url):
    monkeypatch.setenv("KANJO_SOURCE_APP", url.format(f"127.0.0.1:{free_port()}"))
    with pytest.raises(kanjo.KanjoError, match="KANJO_SOURCE_APP") as refusal:
        kanjo.read_table("app", "tickets")
    assert "hunter2" not in str(refusal.value)


@only_on(["postgresql"])
def test_in_kanjos_own_database_only_the_apps_tables_are_found(app):
    app("CREATE TABLE jobs (id int, body text); INSERT INTO jobs VALUES (1, 'baker')")
    # The role is called kanjo too, so this schema now comes first on its search path.
    kanjo.connect(app.url, database_schema="kanjo").close()
    for table in ("jobs", "public.jobs"):
        assert [row["text"] for row in kanjo.read_table("app", table)] == ["baker"]
    for table in ("job_records", "kanjo.job_records", "kanjo.jobs", "pg_stats", "pg_catalog.pg_authid"):
        with pytest.raises(kanjo.NotFoundError, match=r"Choose one of: jobs\.$"):
            kanjo.read_table("app", table)


@only_on(["sqlite"])
def test_the_command_and_a_job_import_the_same_rows(app, tmp_path):
    tickets(app)
    table = {"source": "app", "table": "tickets", "id": "n", "text": "body", "keep": "plan"}
    options = [f"--{key}={value}" for key, value in table.items()]
    assert "Read 3 rows from tickets" in Command(tmp_path, source_app=app.url)("import", "t", *options).stdout
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db", workers=1) as k:
        k.submit({"kind": "add_dataset", "name": "t", **table}).result(240)
        assert documents(k, k.dataset("t:1")) == documents(k, k.dataset("t:2"))
        assert documents(k, k.dataset("t"))[1] == ("1", "text 1", "b", '{"plan":"free"}')
        with pytest.raises(kanjo.InputError, match="either rows, or a source and a table"):
            k.submit({"kind": "add_dataset", "name": "t", "source": "app"})
