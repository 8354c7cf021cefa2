"""An upgrade of a filled database keeps all that is in it, the user's own objects too, or changes nothing."""

import shutil
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import insert, inspect

import kanjo
import kanjo_migrations
from kanjo_migrations import public_views
from kanjo_schema.clock import now
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.tables import metadata
from kanjo_schema.tables.jobs import jobs
from tests.stored.dumps import restore
from tests.stored.freeze import FOLDER

REBUILD_JOBS = """
    with op.batch_alter_table("job_records", table_kwargs={"sqlite_autoincrement": True}) as batch:
        batch.alter_column("queue", type_=sa.Text())
"""


@pytest.fixture
def database(database_url):
    restore(FOLDER / "0.1.0", database_url)
    with closing(Database(Settings.load(database_url=database_url))) as database:
        yield database


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A copy of the revisions and the views, which upgrades use and a test may change."""
    folder = shutil.copytree(Path(kanjo_migrations.__file__).parent, tmp_path / "source")
    monkeypatch.setattr(kanjo_migrations, "_FOLDER", folder)
    monkeypatch.setattr(public_views, "_FOLDER", folder / "views")
    return folder


@pytest.fixture
def add_revision(source, monkeypatch):
    def add(body):
        heading = f"revision, down_revision = '9000', '{kanjo_migrations.HEAD}'\ndef upgrade():"
        imports = "import sqlalchemy as sa\nfrom alembic import op"
        (source / "versions" / "9000.py").write_text(f"{imports}\n{heading}{body}")
        monkeypatch.setattr(kanjo_migrations, "HEAD", "9000")

    return add


def run(database, *statements):
    """The rows of the last statement."""
    with database.write() as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
        return [tuple(row) for row in result] if result.returns_rows else None


def contents(database):
    inspector = inspect(database.engine)
    names = {*inspector.get_table_names(), *inspector.get_view_names()} - {kanjo_migrations.REVISION_TABLE}
    return {name: sorted(map(repr, run(database, f"SELECT * FROM {name}"))) for name in names}


def test_rebuilding_a_table_that_others_refer_to_loses_no_row_and_reuses_no_id(database, add_revision):
    kanjo_migrations.upgrade(database)
    [(newest,)] = run(database, "DELETE FROM job_records WHERE kind = 'predict' RETURNING id")
    before = contents(database)
    assert len(before["job_parts"]) > 100
    add_revision(REBUILD_JOBS)
    kanjo_migrations.upgrade(database)
    assert contents(database) == before
    values = "(kind, state, queue, spec, created_at) VALUES ('train', 'queued', 'bulk', '{}', '2020-01-01')"
    assert run(database, f"INSERT INTO job_records {values} RETURNING id") == [(newest + 1,)]
    run(database, "DELETE FROM job_records")
    assert run(database, "SELECT * FROM job_parts") == []


def test_a_revision_that_fails_changes_nothing(database, add_revision):
    before = contents(database)
    add_revision(REBUILD_JOBS + "    op.execute('DROP TABLE nowhere')")
    with pytest.raises(kanjo.ConflictError, match=r"changed nothing: .*nowhere"):
        kanjo_migrations.upgrade(database)
    assert contents(database) == before
    assert run(database, "SELECT * FROM kanjo_revision") == [("0001",)]


def test_a_revision_that_breaks_a_foreign_key_changes_nothing(database, add_revision):
    before = contents(database)
    add_revision("\n    op.execute('DELETE FROM model_records')")
    with pytest.raises(kanjo.ConflictError, match="changed nothing"):
        kanjo_migrations.upgrade(database)
    assert contents(database) == before


def test_a_users_own_views_triggers_and_grants_survive(database, add_revision):
    role = f"reader_{uuid4().hex}"
    run(
        database,
        """CREATE VIEW "my: 100%" AS SELECT queue, count(*) AS n FROM jobs WHERE kind LIKE 't%' GROUP BY 1""",
        "CREATE TABLE seen (job_id integer)",
        "CREATE TRIGGER note AFTER DELETE ON job_records BEGIN INSERT INTO seen VALUES (old.id); END"
        if database.sqlite
        else f"CREATE ROLE {role}; GRANT SELECT ON jobs TO {role}",
    )
    before = run(database, 'SELECT * FROM "my: 100%"')
    add_revision(REBUILD_JOBS)
    kanjo_migrations.upgrade(database)
    assert run(database, 'SELECT * FROM "my: 100%"') == before == [("bulk", 6)]
    if database.sqlite:
        assert run(database, "DELETE FROM job_records WHERE id = 1", "SELECT * FROM seen") == [(1,)]
    else:
        assert run(database, f"SET LOCAL ROLE {role}", "SELECT min(id) FROM jobs") == [(1,)]


def test_a_change_to_the_views_alone_is_an_upgrade(database, source):
    kanjo_migrations.upgrade(database)
    path = source / "views" / "common.sql"
    changed = path.read_text().replace("a.model_id, m.version\n", "a.model_id, m.version, 7 AS added\n")
    path.write_text(changed.replace("VIEW reliability AS", "VIEW renamed AS"))
    with pytest.raises(kanjo.ConflictError, match="Run `kanjo db upgrade`"):
        kanjo_migrations.ensure(database, may_upgrade=False)
    kanjo_migrations.upgrade(database)
    kanjo_migrations.ensure(database, may_upgrade=False)
    assert run(database, "SELECT added FROM aliases") == [(7,)]
    assert {"renamed", "reliability"} & {*inspect(database.engine).get_view_names()} == {"renamed"}


def test_a_new_view_never_replaces_a_users_own(database, source):
    run(database, "CREATE VIEW mine AS SELECT 1 AS n")
    with (source / "views" / "common.sql").open("a") as file:
        file.write("\nCREATE VIEW mine AS\nSELECT 2 AS n;\n")
    with pytest.raises(kanjo.ConflictError, match=r"mine.* already exists"):
        kanjo_migrations.upgrade(database)
    assert run(database, "SELECT n FROM mine") == [(1,)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_rebuilt_tables_keep_the_options_that_alembic_does_not_compare(database):
    kanjo_migrations.upgrade(database)
    stored = dict(run(database, "SELECT name, sql FROM sqlite_master"))
    for name, table in metadata.tables.items():
        options = table.dialect_options["sqlite"]
        assert ("AUTOINCREMENT" in stored[name]) == options["autoincrement"], name
        assert ("WITHOUT ROWID" not in stored[name]) == options["with_rowid"], name
        for index in table.indexes:
            assert ("WHERE" in stored[index.name]) == (index.dialect_options["sqlite"]["where"] is not None)


def test_rows_stored_before_the_upgrade_are_found_by_text_and_by_id(database, database_url):
    kanjo_migrations.upgrade(database)
    with kanjo.connect(database_url) as k:
        rows = k.sql("SELECT external_id AS id, text, label FROM documents WHERE dataset_id = 2")
        assert k.add_dataset("reviews", rows, update=True).report["added"] == 0
        report = k.add_dataset("reviews", rows, append=True).report
        assert report["duplicates"] == report["repeated_ids"] == len(rows) == 30


def test_an_upgrade_finds_the_texts_of_earlier_long_lists(database):
    texts = [{"id": n, "text": f'良い "{n}"'} if n % 2 else f"[{n}]" for n in range(3)]
    ended = {"state": "succeeded", "result": {}, "created_at": now(), "finished_at": now()}
    with database.write() as connection:
        for number, queue in enumerate(("bulk", "quick"), 1000):
            connection.execute(
                insert(jobs).values(id=number, kind="predict", queue=queue, spec={"texts": texts}, **ended)
            )
    kanjo_migrations.upgrade(database)
    found = run(
        database, "SELECT job_id, position, text FROM job_texts WHERE job_id >= 1000 ORDER BY position"
    )
    assert found == [(1000, 0, "[0]"), (1000, 1, '良い "1"'), (1000, 2, "[2]")]
