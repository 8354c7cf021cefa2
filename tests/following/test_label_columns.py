"""People's labels become feedback, kanjo's answers are written, and neither is taken for the other."""

import json

import pytest

import kanjo
from kanjo_schema.store.sources import writing
from tests.following.apps import BAD, GOOD, only_on
from tests.processes import EXAMPLES


@pytest.fixture(autouse=True)
def tickets(app):
    app("CREATE TABLE tickets (id integer PRIMARY KEY, body text, tone varchar(20), truth text, n integer)")
    app(
        "INSERT INTO tickets VALUES (1, :good, NULL, NULL, 0), (2, :bad, NULL, NULL, 0)",
        {"good": GOOD, "bad": BAD},
    )


def tones(app):
    return [tone for (tone,) in app("SELECT tone FROM tickets ORDER BY id")]


def test_a_label_that_is_set_changed_and_cleared_is_feedback_and_the_table_is_untouched(app, driver):
    app("UPDATE tickets SET truth = 'Negative' WHERE id = 1")
    before = app("SELECT * FROM tickets ORDER BY id")
    assert driver.follow(label="truth").feedback == {"1": "negative"}
    assert app("SELECT * FROM tickets ORDER BY id") == before
    actual = driver.k.sql("SELECT actual FROM served WHERE model_id = ?", [driver.k.model(driver.model).id])
    assert {row["actual"] for row in actual} == {"negative", None}
    app("UPDATE tickets SET truth = CASE id WHEN 2 THEN 'positive' ELSE '' END")
    assert (driver.sweep().feedback, driver.served, driver.record.backlog) == ({"2": "positive"}, 2, 0)


@only_on(["sqlite", "postgresql"])
def test_the_feedback_of_an_edited_row_moves_to_its_new_text(app, driver):
    def judged():
        rows = driver.sweep().k.sql("SELECT text, label FROM feedback WHERE name = ?", [driver.model])
        return [(row["text"], row["label"]) for row in rows]

    app("UPDATE tickets SET truth = 'negative' WHERE id = 1")
    driver.follow(label="truth")
    app("UPDATE tickets SET body = 'second' WHERE id = 1")
    assert judged() == [("second", "negative")]
    app("UPDATE tickets SET body = 'third', truth = 'positive' WHERE id = 1")
    assert judged() == [("third", "positive")]
    app("UPDATE tickets SET body = 'fourth', truth = NULL WHERE id = 1")
    assert judged() == []


@only_on(["sqlite"])
def test_a_label_that_cannot_be_read_is_reported_and_holds_up_no_other(app, driver):
    app("UPDATE tickets SET truth = CASE id WHEN 1 THEN :long ELSE 'positive' END", {"long": "x" * 300})
    with pytest.raises(kanjo.InputError, match='"1"'):
        driver.follow(label="truth")
    assert (driver.feedback, driver.record.backlog) == ({"2": "positive"}, 1)


def test_in_one_column_kanjo_replaces_only_its_own_answers_and_learns_only_from_people(app, driver):
    driver.follow(label="tone", write_to="tone")
    assert (tones(app), driver.sweep().feedback) == (["positive", "negative"], {})
    app("UPDATE tickets SET body = :body WHERE id = 1", {"body": BAD})
    app("UPDATE tickets SET tone = 'positive' WHERE id = 2")
    assert (driver.sweep().sweep().feedback, tones(app)) == ({"2": "positive"}, ["negative", "positive"])
    app("UPDATE tickets SET body = 'awful, broken' WHERE id = 2")
    driver.sweep()
    assert tones(app) == ["negative", "positive"]

    before = driver.feedback
    driver.k.delete_follow(driver.name)
    driver.follow(label="tone")
    assert driver.feedback == before
    app("UPDATE tickets SET body = 'still awful' WHERE id = 1")
    assert driver.sweep().feedback == before


@only_on(["sqlite", "postgresql"])
def test_a_removed_follows_answers_are_no_feedback_even_if_their_record_is_deleted(app, driver):
    driver.follow(write_to="tone")
    driver.k.delete_follow(driver.name)
    driver.k.delete_served(older_than_days=0)
    assert (driver.follow(label="tone").feedback, tones(app)) == ({}, ["positive", "negative"])
    app("UPDATE tickets SET tone = 'positive'")
    assert driver.sweep().feedback == {"2": "positive"}


@only_on(["sqlite"])
def test_peoples_values_stay_unless_the_follow_is_told_to_overwrite(app, driver):
    app("UPDATE tickets SET tone = 'unsure' WHERE id = 1")
    driver.follow(write_to="tone")
    app("UPDATE tickets SET body = :body", {"body": GOOD})
    assert (driver.sweep().record.backlog, tones(app)) == (0, ["unsure", "positive"])
    app("UPDATE tickets SET tone = 'negative' WHERE id = 2")
    assert (driver.sweep().feedback, tones(app)) == ({}, ["unsure", "negative"])
    driver.follow(write_to="tone", overwrite=True)
    assert tones(app) == ["positive", "positive"]
    with pytest.raises(kanjo.InputError, match="--overwrite needs"):
        driver.follow(label="tone", write_to="tone", overwrite=True)


@only_on(["sqlite"])
def test_a_persons_label_is_feedback_even_if_a_model_once_gave_it_for_that_id(app, driver):
    driver.k.classify(driver.model, [{"id": "1", "text": GOOD}])
    app("UPDATE tickets SET truth = 'positive' WHERE id = 1")
    assert driver.follow(label="truth", write_to="truth").feedback == {"1": "positive"}


@only_on(["sqlite", "postgresql"])
def test_a_worker_that_dies_after_writing_leaves_no_feedback(app, driver, monkeypatch):
    def write_and_die(*arguments, write=writing.write):
        write(*arguments)
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(writing, "write", write_and_die)
        with pytest.raises(SystemExit):
            driver.follow(label="tone", write_to="tone")
    assert tones(app) == ["positive", None]
    app("UPDATE tickets SET body = :body", {"body": BAD})
    driver.k.resume_follow(driver.name)
    assert (driver.take().sweep().feedback, tones(app)) == ({}, ["negative", "negative"])


def test_a_row_that_is_edited_meanwhile_does_not_get_the_old_texts_answer(app, driver, monkeypatch):
    def edit_and_write(*arguments, write=writing.write):
        app("UPDATE tickets SET body = :body WHERE id = 1", {"body": BAD})
        written = write(*arguments)
        seen.add(tones(app)[0])
        return written

    seen = set()
    monkeypatch.setattr(writing, "write", edit_and_write)
    driver.follow(write_to="tone")
    assert (seen, tones(app)) == ({None, "negative"}, ["negative", "negative"])


@only_on(["sqlite"])
def test_a_trigger_that_marks_each_write_as_a_change_starts_no_loop(app, driver):
    app("""CREATE TRIGGER counting AFTER UPDATE OF tone ON tickets
           BEGIN UPDATE tickets SET n = n + 1, tone = upper(tone) WHERE id = new.id; END""")
    driver.follow(label="tone", write_to="tone", changed="n").poll().sweep().poll()
    assert app("SELECT tone, n FROM tickets ORDER BY id") == [("POSITIVE", 1), ("NEGATIVE", 1)]
    assert (driver.served, driver.feedback) == (2, {})


@only_on(["postgresql"])
def test_a_locked_row_and_a_refused_write_hold_up_no_other(app, driver):
    app("INSERT INTO tickets (id, body) VALUES (3, :body)", {"body": GOOD})
    app("ALTER TABLE tickets ADD CONSTRAINT cheerful CHECK (tone <> 'negative')")
    with app.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tickets SET n = 1 WHERE id = 1")
        with pytest.raises(kanjo.UnavailableError, match=r"Cannot write to .* \"cheerful\""):
            driver.follow(write_to="tone")
        assert (tones(app), len(driver.column("label"))) == ([None, None, "positive"], 3)
    app("ALTER TABLE tickets DROP CONSTRAINT cheerful")
    driver.sweep()
    assert tones(app) == ["positive", "negative", "positive"]


@only_on(["postgresql"])
@pytest.mark.parametrize("kind", ["jsonb", "text[]"])
def test_sets_of_labels_go_both_ways(app, driver, kind):
    sets = {"positive": ["joy", "so much love"], "negative": ["anger"]}
    rows = [
        {"text": row["text"], "labels": sets[row["label"]]} for row in kanjo.read(EXAMPLES / "reviews_en.csv")
    ]
    driver.k.add_dataset(driver.name, rows)
    driver.k.train(driver.name).result(120)
    app(f"ALTER TABLE tickets ADD tags {kind}")
    driver.follow(label="tags", write_to="tags")
    assert driver.column("labels") == {"1": ["joy", "so much love"], "2": ["anger"]}
    assert app("SELECT tags FROM tickets ORDER BY id") == [(["joy", "so much love"],), (["anger"],)]
    app("UPDATE tickets SET tags = (SELECT tags FROM tickets WHERE id = 1)")
    assert {id: json.loads(cell) for id, cell in driver.sweep().feedback.items()} == {
        "2": ["joy", "so much love"]
    }


@only_on(["sqlite"])
def test_a_column_that_must_not_be_written_to_is_refused(driver):
    for column, cause in {
        "body": "would destroy",
        "id": "would destroy",
        "n": "cannot hold every label",
    }.items():
        with pytest.raises(kanjo.InputError, match=cause):
            driver.follow(write_to=column)
    driver.follow(write_to="tone")
    with pytest.raises(kanjo.ConflictError, match='uses the column "tone" too'):
        driver.k.follow("sentiment", source="app", table="tickets", label="tone")
