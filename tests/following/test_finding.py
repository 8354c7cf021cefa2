"""`followed` has one current row for each of the table's."""

from uuid import UUID

import pytest

import kanjo
from kanjo_contracts import limits
from kanjo_schema.store.follows.leases import LostError
from kanjo_schema.store.sources import followed_table
from tests.following.apps import BAD, GOOD, only_on
from tests.following.driving import answers, fresh_answers

# Each text collation here sorts otherwise than Python does.
TYPES = {
    "integer": {"sqlite": "", "postgresql": "bigint", "mariadb": "bigint"},
    "uuid": {"sqlite": "text", "postgresql": "uuid", "mariadb": "uuid"},
    "text": {
        "sqlite": "text COLLATE NOCASE",
        "postgresql": 'text COLLATE "und-x-icu"',
        "mariadb": "varchar(20)",
    },
}
KEYS = {
    "integer": lambda n: n * 7 % 31 - 5,
    "uuid": lambda n: str(UUID(int=(n + 1) * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128, version=4)),
    "text": lambda n: "aB_éZ日'%\\"[n % 9] + f" {n:03}",
}


def tickets(app, *texts):
    app("CREATE TABLE tickets (id integer PRIMARY KEY, body text, subject text, edited integer)")
    for id, body in enumerate(texts, 1):
        app("INSERT INTO tickets VALUES (:id, :body, NULL, 0)", {"id": id, "body": body})


def assert_current(driver, app):
    assert answers(driver.k, driver.name) == fresh_answers(
        driver.k, driver.model, app("SELECT id, body FROM tickets")
    )


@pytest.mark.parametrize("keys", KEYS)
def test_late_rows_edits_and_deletions_are_found_and_each_text_is_served_once(app, driver, keys, monkeypatch):
    monkeypatch.setattr(followed_table, "PAGE_ROWS", 6)
    app(f"CREATE TABLE tickets (id {TYPES[keys][app.kind]} PRIMARY KEY, body text)")
    rows = [{"id": KEYS[keys](n), "body": [GOOD, BAD, None][n % 3]} for n in range(24)]
    app("INSERT INTO tickets VALUES (:id, :body)", *rows[:20])
    driver.follow()
    assert_current(driver, app)

    app("INSERT INTO tickets VALUES (:id, :body)", *rows[20:])
    app("UPDATE tickets SET body = upper(body) WHERE id = :id", *rows[:2])
    app("DELETE FROM tickets WHERE id = :id", *rows[5:8])
    assert (driver.record.backlog, driver.record.backlog_is_exact) == (4 + 2 + 3, True)
    driver.poll().sweep().poll().sweep()
    assert_current(driver, app)
    assert (driver.served, driver.record.backlog, driver.record.row_count) == (24 + 2, 0, 21)


def test_a_poll_alone_finds_new_rows_and_those_marked_as_changed(app, driver):
    tickets(app)
    driver.follow(changed="edited")
    app("INSERT INTO tickets VALUES (5, :body, NULL, 1), (6, :body, NULL, 1)", {"body": GOOD})
    assert driver.poll().column("label") == {"5": "positive", "6": "positive"}
    app("UPDATE tickets SET body = :body, edited = 3 WHERE id = 5", {"body": BAD})
    assert driver.poll().column("label")["5"] == "negative"
    # This one commits late, under a lower id and an earlier mark.
    app("INSERT INTO tickets VALUES (4, :body, NULL, 2)", {"body": BAD})
    assert_current(driver.poll(), app)


@only_on(["sqlite", "postgresql"])
def test_text_columns_are_joined_as_the_model_learnt_them_and_a_huge_text_is_cut(app, driver):
    rows = [{"subject": "hello", "body": body, "label": body[0]} for body in (GOOD, BAD) * 5]
    driver.k.add_dataset(driver.name, rows, text=["subject", "body"])
    driver.k.train(driver.name).result(120)
    tickets(app, GOOD, None, "良い " * 400_000)
    app("UPDATE tickets SET subject = 'hi' WHERE id < 3")
    huge = ("良い " * 400_000)[: limits.TEXT_CHARACTERS]
    assert driver.follow(text=None).column("text") == {"1": f"hi\n{GOOD}", "2": "hi", "3": huge}


@only_on(["sqlite"])
def test_what_only_sqlite_can_hold_is_labelled_too(app, driver):
    app("CREATE TABLE tickets (id blob PRIMARY KEY, body text)")
    app("INSERT INTO tickets VALUES (x'00ff', CAST(x'6100ff62' AS text)), (NULL, 'no id'), (x'01', 12)")
    assert driver.follow().column("text") == {"00ff": "a\ufffd\ufffdb", "01": "12"}
    app("UPDATE tickets SET body = CAST(x'6100ff63' AS text) WHERE id = x'00ff'")
    assert driver.sweep().column("text")["00ff"] == "a\ufffd\ufffdc"


@only_on(["sqlite", "postgresql"])
def test_old_rows_keep_their_version_until_relabelled_and_outlive_it(app, driver):
    k, name = driver.k, driver.name
    tickets(app, GOOD, BAD)
    driver.follow()
    k.train("reviews", name=name, seed=1).result(120)
    k.promote(f"{name}:2").result(120)
    app("INSERT INTO tickets (id, body) VALUES (3, 'fine')")
    assert driver.poll().sweep().column("version") == {"1": 1, "2": 1, "3": 2}
    before = answers(k, name)
    k.delete_model(f"{name}:1")
    assert (answers(k, name), driver.served) == (before, 1)

    k.relabel_follow(name)
    assert driver.record.backlog == 2
    assert_current(driver.take().sweep(), app)
    assert (driver.served, driver.record.relabelling) == (3, False)


@only_on(["sqlite", "postgresql"])
def test_a_worker_that_has_lost_the_follow_stores_nothing(app, driver):
    tickets(app, GOOD)
    driver.follow()
    assert driver.k.pause_follow(driver.name).state == "paused"
    app("INSERT INTO tickets (id, body) VALUES (2, 'fine')")
    with pytest.raises(LostError):
        driver.poll()
    assert (driver.served, driver.record.backlog) == (1, 1)
    driver.k.resume_follow(driver.name)
    assert_current(driver.take().sweep(), app)

    follow_id = driver.record.id
    driver.k.delete_follow(driver.name)
    assert driver.k.sql("SELECT * FROM followed_rows WHERE follow_id = ?", [follow_id]) == []
    assert driver.served == 2


@only_on(["sqlite"])
def test_an_id_that_repeats_is_refused_or_reported_and_holds_up_no_other_row(app, driver):
    app("CREATE TABLE tickets (id integer, body text)")
    app("INSERT INTO tickets VALUES (5, 'one')")
    driver.follow()
    app("INSERT INTO tickets VALUES (5, 'two'), (1, 'late')")
    with pytest.raises(kanjo.InputError, match='The id "5" is on several rows'):
        driver.sweep()
    assert driver.column("text") == {"1": "late", "5": "one"}
    with pytest.raises(kanjo.InputError, match='The id "5" is on several rows'):
        driver.follow()


@only_on(["sqlite"])
def test_a_follow_is_changed_by_giving_it_again_and_another_model_makes_another(app, driver):
    k = driver.k
    tickets(app, GOOD)
    app("UPDATE tickets SET subject = :subject", {"subject": BAD})
    assert driver.follow().follow(name=None, text="subject").column("label") == {"1": "negative"}
    other = k.follow("sentiment", source="app", table="tickets")
    driver.callback(k.delete_follow, other.name)
    assert (other.name, other.state, other.spec.id, other.spec.text) == ("tickets", "waiting", "id", ["body"])


@only_on(["sqlite"])
def test_followed_rows_are_audited_and_monitored_like_any_others(app, driver):
    tickets(app, *[f"{text} {n}" for n in range(15) for text in (GOOD, BAD)])
    labels = driver.follow().column("label")
    drawn = driver.k.audit(driver.model, 30)
    driver.k.feedback(driver.model, {row.id: labels[row.id] for row in drawn})
    assert driver.feedback == labels
    assert driver.k.monitor(driver.model).result(120).accuracy.estimate > 0.9
