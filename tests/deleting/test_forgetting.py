"""To forget an id removes its texts everywhere, and nobody else's."""

import json
import random
from contextlib import closing
from dataclasses import asdict

import pytest

import kanjo
from kanjo_contracts.forgetting import Kind
from kanjo_files.reading import Intake
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import answers, hash_index, prepared
from kanjo_schema.store.erasing.copies import Copy
from kanjo_schema.store.monitoring.served_rows import digest_of
from kanjo_schema.store.queue import parts
from kanjo_server.labelling.audit import Audit
from kanjo_server.labelling.dataset import NextRows
from kanjo_server.report import contents
from kanjo_service.erasing.redacting import MARK, Redactor
from kanjo_worker.intake.inbox import INBOX, Inbox
from tests.deleting import traces
from tests.deleting.by_hand import BAD, GOOD, reviews
from tests.following.apps import App
from tests.following.driving import Driver

ID, MARKER = "case-4471", "zqxsecret"
TEXT = f"great, {MARKER} lives here"
ROW = {"id": ID, "text": TEXT}
on_sqlite = pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)


def plant_in_datasets(k, slot, tmp_path):
    rows = [f"{row['id']},{row['text'].replace(',', '')},,{row['label']},2026-01-01" for row in reviews()]
    file = tmp_path / "rows.csv"
    file.write_text(
        "\n".join(["id,title,body,label,at", *rows, f"{ID},{MARKER} a,{MARKER} b,bad,{MARKER} day"])
    )
    k.add_dataset("file", kanjo.read(file, text=["title", "body"]))
    assert MARKER in slot(k.cross_validate("file", time_by="at", folds=2)).record.error

    k.add_dataset("d", [*reviews(), ROW | {"text": f"first {MARKER}", "label": "good", "note": MARKER}])
    k.add_dataset("d", [ROW | {"label": "bad"}, *reviews(4, "s")], update=True)
    slot(k.correct("d", {ID: "good", "r0": "good"}))
    slot(k.correct("d", {ID: "bad"}))
    slot(k.cross_validate("d", folds=2))
    slot(k.evaluate("m", "d"))
    slot(k.predict("m", dataset="d", explain=True))
    slot(k.cross_validate("d", folds=2, recipe={"tokenizer": {"kind": "janome"}}))

    slot(k.submit({"kind": "add_dataset", "name": "pool", "rows": [*reviews(4), ROW]}))
    slot(k.next_to_label("pool"))
    worklist = NextRows(k, "pool")
    assert worklist.turn_of("ann", answers.tally(k.service.database, worklist.place, "ann"))[0]
    twice = {
        "kind": "add_dataset",
        "name": "pool",
        "update": True,
        "rows": [ROW, ROW, {"id": "o", "text": "o"}],
    }
    assert ID in slot(k.submit(twice)).record.error
    slot(k.predict("m", dataset=str(k.service.add_input("upload", Intake([ROW, {"id": "o", "text": BAD}])))))


def plant_in_production(k, slot, driver):
    k.classify("m", [ROW, ROW])
    # Left to its timer, this write could hold SQLite's lock for longer than a wipe waits.
    k.service.live.meter.flush()
    k.audit("m", 5)
    worklist = Audit(k, "m")
    while (
        turn := worklist.turn_of("ann", answers.tally(k.service.database, worklist.place, "ann"))[0]
    ) is not None:
        answers.answer(k.service.database, worklist.place, "ann", turn.id, None)
    driver.follow()
    slot(k.predict("m", [GOOD, ROW], explain=True))
    slot(k.predict("m", [*[GOOD] * 300, ROW], explain=True))
    k.feedback("m", {ID: "bad"})
    k.predict("m", [ROW]).cancel()
    k.schedule(
        "daily", {"kind": "predict", "model": "m", "texts": [ROW, GOOD]}, every="1d", starting="2100-01-01"
    )


def plant_in_the_inbox(k, slot):
    broker = k.service.dispatcher.broker
    inbox, predict = Inbox(k.service.database, broker), {"kind": "predict", "model": "m", "texts": [ROW]}
    messages = [
        json.dumps(predict | {"explain": True, "reply_to": "kanjo:reply:a"}),
        json.dumps({"kind": "audit", "model": "m", "n": 1000, "seed": 3, "reply_to": "kanjo:reply:b"}),
        json.dumps(predict | {"model": "missing"}),
        json.dumps(predict | {"texts": [ROW, "long " * 5000], "unknown": 1}),
        json.dumps(predict).replace(":", "=", 1),
        json.dumps(predict | {"model": "missing", "texts": [{"id": "other", "text": GOOD}]}),
    ]
    broker.redis.lpush(INBOX, *messages)
    broker.redis.lpush("kanjo:reply:own", f'the app wrote "{ID}"')
    inbox.handle_batch()
    slot()
    inbox.replies.send_due()


def test_a_forgotten_row_is_in_no_column_no_key_and_no_file(idle, slot, tmp_path, monkeypatch):
    k, redis = idle, idle.service.dispatcher.broker.redis
    slot.trained()
    monkeypatch.setenv("KANJO_SOURCE_APP", f"sqlite:///{tmp_path}/app.db")
    with closing(App(f"sqlite:///{tmp_path}/app.db")) as app:
        app("CREATE TABLE tickets (id text PRIMARY KEY, body text)")
        app("INSERT INTO tickets VALUES (:id, :text)", ROW, {"id": "other", "text": GOOD})
        driver = Driver(k, "f", "m")
        plant_in_production(k, slot, driver)
        assert slot(k.retrain("m")).result().feedback.row_count == 1
        plant_in_datasets(k, slot, tmp_path)
        plant_in_the_inbox(k, slot)
        k.predict("m", [ROW, GOOD])

        before = traces.in_tables(k, MARKER)
        assert {name.partition(".")[0] for name in before} >= {
            *(
                "document_records",
                "document_edits",
                "prepared_texts",
                "job_records",
                "job_texts",
                "unfinished_attempts",
            ),
            *(
                "served_records",
                "followed_rows",
                "feedback_records",
                "audit_draws",
                "labelling_answers",
                "schedule_records",
            ),
        }
        assert traces.in_redis(redis, MARKER) == {"kanjo:inbox:dead", "kanjo:reply:b"}
        preview = k.forget(ID, preview=True)
        assert {each.kind for each in preview.found} == set(Kind)
        assert traces.in_tables(k, MARKER) == before

        forgotten = k.forget(ID, force=True)
        assert redis.delete("kanjo:reply:own")
        assert forgotten.found == preview.found
        assert MARKER not in forgotten.model_dump_json()
        driver.sweep()
        assert driver.column("text") == {ID: None, "other": GOOD}
        assert traces.in_tables(k, ID) == {"followed_rows.external_id"}
        app("DELETE FROM tickets WHERE id = :id", {"id": ID})
        driver.sweep().close()

    assert traces.in_tables(k, MARKER) <= {"feature_blocks.features"}
    for model in forgotten.trained_models:
        slot(k.promote("m:1"))
        k.delete_model(model)
    for trace in (MARKER, ID):
        assert (traces.in_tables(k, trace), traces.in_redis(redis, trace), traces.in_files(k, trace)) == (
            set(),
            set(),
            [],
        )
    assert not k.sql("SELECT 1 FROM prepared_texts WHERE digest = ?", [prepared.digest(TEXT)])
    assert not k.sql("SELECT 1 FROM taught_rows WHERE digest = ?", [digest_of(TEXT)])
    with k.service.database.read() as connection:
        assert not hash_index.find(connection, k.dataset("d"), "text", hashes_of([TEXT, f"first {MARKER}"]))
    assert (redis.llen("kanjo:inbox:dead"), json.loads(redis.lpop("kanjo:reply:a"))["state"]) == (
        1,
        "succeeded",
    )
    assert any(MARK in (job.error or "") for job in k.jobs(100))
    assert k.forget(ID).not_found == [ID]

    slot()
    for job in k.jobs(100):
        assert job.state.ended
        contents.of_job(k.service.database, job.id)
    assert slot(k.monitor("m")).result().row_count
    assert (
        slot(k.cross_validate("d", folds=2, recipe={"tokenizer": {"kind": "janome"}})).result().row_count
        == 24
    )


@pytest.mark.parametrize("several", [False, True])
def test_later_jobs_are_those_of_a_dataset_that_never_had_the_rows(idle, slot, several):
    k, chance = idle, random.Random(several)
    rows = [
        row | {"labels": [row.pop("label"), "x"][: chance.randint(1, 2)]} if several else row
        for row in reviews(40)
    ]
    k.add_dataset("d", rows[:30])
    k.add_dataset("d", rows[30:], append=True)
    earlier = slot(k.cross_validate("d", folds=3))
    gone = {row["id"] for row in chance.sample(rows, 8)}
    k.forget(*gone)

    for version, count in ("d:1", 30), ("d:2", 40):
        expected = k.add_dataset("without", [row for row in rows[:count] if row["id"] not in gone])
        actual = k.dataset(version)
        same = "label_counts", "labelled_rows", "character_count"
        assert [asdict(actual)[name] for name in same] == [asdict(expected)[name] for name in same]
        assert actual.row_count == count
    query = "SELECT external_id, fold, label, probability FROM predictions WHERE job_id = ? ORDER BY position"
    ours, theirs = (slot(k.cross_validate(name, folds=3)) for name in ("d", "without"))
    assert k.sql(query, [ours.id]) == k.sql(query, [theirs.id])
    positions = k.sql("SELECT external_id, position FROM predictions WHERE job_id = ?", [ours.id])
    assert all(row["external_id"] == f"r{row['position']}" for row in positions)
    assert len(k.sql(query, [earlier.id])) == earlier.result().row_count == 40
    assert not k.sql("SELECT 1 FROM suspect_labels WHERE text = ''")

    back = next(row for row in rows if row["id"] in gone)
    assert k.add_dataset("d", [back], update=True).report["added"] == 1


@on_sqlite
def test_an_id_that_stands_for_several_people_is_refused_until_it_is_narrowed_or_forced(idle, slot):
    k = idle
    slot.trained("m", reviews(prefix=""))
    k.add_dataset("other", [{"id": 17, "text": "another person"}, {"id": "r1", "text": "one"}])
    k.classify("m", [{"id": 17, "text": "a third person"}, {"id": "r1", "text": "two"}])

    def texts():
        query = "SELECT text FROM {} WHERE external_id = '17'"
        return sum(len(k.sql(query.format(view))) for view in ("documents", "served"))

    for id in (17, "r1"):
        with pytest.raises(
            kanjo.ConflictError, match=r"stands for different texts, in .*dataset other, model m"
        ):
            k.forget(id)
    assert (k.forget(17, preview=True).ambiguous, texts()) == (["17"], 3)

    narrowed = k.forget(17, dataset="other")
    assert [(each.dataset, each.model, each.chosen) for each in narrowed.found] == [
        ("m-rows", None, False),
        ("other", None, True),
        (None, "m", False),
    ]
    assert (narrowed.trained_models, texts()) == ([], 2)
    with pytest.raises(kanjo.ConflictError, match="dataset m-rows, model m"):
        k.forget(17)
    assert (k.forget(17, model="m").trained_models, texts()) == ([], 1)
    assert (k.forget(17).trained_models, texts()) == (["m:1"], 0)
    k.forget("r1", force=True)
    assert k.forget("r1", "r1", 17).not_found == ["r1", "17"]


@on_sqlite
def test_forgetting_in_a_dataset_spares_the_feedback_of_a_model_that_was_scored_on_it(idle, slot):
    k = idle
    slot.trained()
    k.add_dataset("other", [{"id": "x17", "text": "one person", "label": "good"}])
    slot(k.evaluate("m", "other"))
    k.classify("m", [{"id": "x17", "text": "another person"}])
    k.feedback("m", {row.id: "good" for row in k.audit("m", 1)})
    k.forget("x17", dataset="other")
    assert [len(k.sql(f"SELECT 1 FROM {view}")) for view in ("feedback", "audit_rows")] == [1, 1]


@on_sqlite
def test_a_name_means_one_row_in_a_dataset_and_its_model_even_if_the_text_has_changed(idle, slot):
    slot.trained()
    idle.classify("m", [{"id": "r1", "text": "as it was edited"}, {"id": "r1", "text": "and again"}])
    assert sum(each.copies for each in idle.forget("r1").found) == 3


@on_sqlite
def test_a_row_that_a_retraining_added_without_its_id_goes_with_the_models_feedback(idle, slot):
    slot.trained()
    idle.classify("m", [{"id": "r1", "text": TEXT}])
    idle.feedback("m", {"r1": "bad"})
    slot(idle.retrain("m")).result()
    assert idle.sql("SELECT external_id FROM documents WHERE text = ?", [TEXT]) == [{"external_id": None}]

    assert idle.forget("r1", model="m").trained_models == ["m:2"]
    assert traces.in_tables(idle, MARKER) <= {"feature_blocks.features"}
    assert idle.sql("SELECT 1 FROM documents WHERE external_id = 'r1'")


def test_such_a_row_is_still_found_once_its_feedback_and_its_servings_are_deleted(idle, slot):
    slot.trained()
    served = slot(idle.predict("m", [ROW]))
    idle.feedback("m", {ID: "bad"})
    edited = slot(idle.predict("m", [ROW | {"text": f"edited {MARKER}"}]))
    idle.feedback("m", {ID: "good"})
    assert slot(idle.retrain("m")).result().feedback.added == 2
    idle.delete_feedback("m")
    for job in (served, edited):
        idle.delete_job(job.id)

    assert [each.copies for each in idle.forget(ID).found] == [2]
    assert traces.in_tables(idle, MARKER) <= {"feature_blocks.features"}
    assert traces.in_tables(idle, ID) == set()


@pytest.mark.parametrize("served", ["live", "in the job", "in a dataset"])
def test_a_row_without_an_id_is_forgotten_by_kanjos_own(idle, slot, served):
    k = idle
    slot.trained()
    if served == "live":
        k.classify("m", [GOOD, TEXT])
    elif served == "in the job":
        slot(k.predict("m", [GOOD, TEXT], explain=True))
    else:
        k.add_dataset("d", [GOOD, TEXT])
        slot(k.predict("m", dataset="d", explain=True))
    ids = {row.text: row.id for row in k.audit("m", 2)}
    k.feedback("m", dict.fromkeys(ids.values(), "bad"))
    slot(k.retrain("m")).result()

    k.forget(ids[TEXT])
    assert traces.in_tables(k, MARKER) <= {"feature_blocks.features"}
    assert [row["text"] for row in k.sql("SELECT text FROM served WHERE text <> ''")] == [GOOD]
    assert [row.text for row in k.audit("m", 2, seed=1)] == [GOOD]


def test_a_row_with_an_id_is_not_half_forgotten_by_kanjos_own(idle, slot):
    slot.trained()
    job = slot(idle.predict("m", [ROW]))
    idle.classify("m", [ROW])
    before = idle.forget(ID, preview=True)
    for own in (f"job:{job.id}:0", "live:1"):
        with pytest.raises(kanjo.InputError, match=f'{own} has the id "{ID}"'):
            idle.forget(own)
    assert idle.forget(ID, preview=True) == before


def test_a_monitored_group_loses_its_name_unless_other_rows_have_it(idle, slot):
    k = idle
    slot.trained()
    theirs = ROW | {"customer": f"{MARKER}@example.org", "shop": "north"}
    k.add_dataset("d", [*(row | {"customer": "other", "shop": "north"} for row in reviews(5, "d")), theirs])
    by_customer, by_shop = (slot(k.monitor("m", dataset="d", by=by)) for by in ("customer", "shop"))
    assert any(name.startswith("monitor") for name in traces.in_tables(k, MARKER))

    k.forget(ID)
    assert traces.in_tables(k, MARKER) == set()
    assert {each.group for each in k.job(by_customer.id).result().groups} == {"other", MARK}
    assert [each.group for each in k.job(by_shop.id).result().groups] == ["north"]


@on_sqlite
def test_a_forgotten_row_takes_no_label_and_no_feedback(idle, slot):
    slot.trained()
    idle.classify("m", [ROW])
    idle.forget(ID, "r3")
    assert "was forgotten" in slot(idle.correct("m-rows", {3: "good"}, by="position")).record.error
    with pytest.raises(kanjo.InputError, match="leave out any row that was forgotten"):
        idle.feedback("m", {ID: "bad"})


def test_a_job_that_is_under_way_starts_over_and_its_worker_can_store_nothing(idle, slot):
    k = idle
    slot.trained()
    k.add_dataset("d", [*reviews(), ROW | {"label": "good"}])
    jobs = k.evaluate("m", "d"), k.predict("m", [ROW, GOOD])
    claims = [parts.claim(k.service.database, [job.id], 0, "slow")[0] for job in jobs]
    emptied = k.correct("d", {ID: "bad"})
    k.forget(ID)

    for claim in claims:
        with pytest.raises(parts.NotHeldError):
            parts.finish(k.service.database, [claim], lambda *_: [{}], [])
    assert slot(jobs[0]).result().row_count == 20
    assert [each.id for each in k.job(jobs[1].id).result()] == [0, 1]
    assert k.job(emptied.id).record.state == "cancelled"
    assert traces.in_tables(k, ID) == set()


@on_sqlite
@pytest.mark.parametrize(
    ("ids", "options", "message"),
    [
        ((), {}, "at least 1"),
        (("",), {}, "a string that is not empty"),
        (range(1001), {}, "at most 1,000"),
        (("a",), {"dataset": "d:1"}, "cannot be a name"),
    ],
)
def test_a_bad_request_is_refused(idle, ids, options, message):
    with pytest.raises(kanjo.InputError, match=message):
        idle.forget(*ids, **options)


@on_sqlite
def test_a_retraining_that_has_drafted_the_row_starts_over_without_it(idle, slot):
    idle.add_dataset("d", reviews())
    # Tokenising ahead makes it a job of several parts.
    slot(idle.train("d", name="m", recipe={"tokenizer": {"kind": "janome"}}))
    idle.classify("m", [ROW, {"id": "other", "text": "it broke at once"}])
    idle.feedback("m", {ID: "bad", "other": "bad"})
    job = idle.retrain("m")
    while "prepared_texts.data" not in traces.in_tables(idle, MARKER):
        assert slot.step()
    assert not idle.job(job.id).record.state.ended

    idle.forget(ID)
    assert traces.in_tables(idle, MARKER) == set()
    assert slot(job).result().feedback.added == 1
    assert traces.in_tables(idle, MARKER) == set()


@on_sqlite
def test_a_comparison_and_the_report_of_a_folder_no_longer_name_the_row(idle, slot, tmp_path):
    slot.trained("m")
    slot.trained("opposite", [row | {"label": ("good", "bad")[n % 2]} for n, row in enumerate(reviews())])
    for label, name, text in ("good", ID, GOOD), ("bad", "copy", GOOD), ("bad", "third", BAD):
        (tmp_path / "folder" / label).mkdir(parents=True, exist_ok=True)
        (tmp_path / "folder" / label / f"{name}.txt").write_text(text)
    idle.add_dataset("d", kanjo.read(tmp_path / "folder"))
    job = slot(idle.compare("m", "opposite", "d"))
    assert traces.in_tables(idle, ID) >= {"dataset_records.report", "change_records.external_id"}

    (id,) = (change.id for change in idle.changes(job.id) if ID in change.id)
    idle.forget(id)
    assert traces.in_tables(idle, ID) == set()
    assert len(idle.changes(job.id)) == 2


@on_sqlite
def test_the_words_that_mark_a_drift_lose_those_of_the_row(idle, slot):
    slot.trained("m", reviews(200))
    idle.classify(
        "m",
        [{"id": ID if n % 2 else None, "text": f"{('parcel late', MARKER)[n % 2]} {n}"} for n in range(200)],
    )
    job = slot(idle.monitor("m"))
    assert MARKER in job.result().drift.new_words
    idle.forget(ID)
    assert traces.in_tables(idle, MARKER) == set()
    assert "parcel" in " ".join(idle.job(job.id).result().drift.new_words)


@pytest.mark.parametrize(
    ("sentence", "redacted"),
    [
        ('Row 17 of "d" has the id "17".', f'Row 17 of "d" has the id "{MARK}".'),
        ('The label "Dear Ann, my parcel…" is long.', f'The label "{MARK}" is long.'),
        ("ValueError: not a time: 'last week'", f"ValueError: not a time: '{MARK}'"),
        ("Dear Ann, my parcel has not come, an… is a list.", f"{MARK} is a list."),
        ('There is no column "note".', 'There is no column "note".'),
    ],
)
def test_an_error_loses_what_it_quotes_of_the_row_and_no_more(sentence, redacted):
    text = "Dear Ann, my parcel has not come, and I want a refund"
    copy = Copy(Kind.DATASET_ROWS, "17", "d", None, texts=(text,), cells=({"note": "last week"},))
    assert Redactor([copy]).sentence(sentence) == redacted
