"""Follows on real workers, which are killed, beside writers and broken sources."""

import random
import re
import signal
import threading
import time
from contextlib import ExitStack

import kanjo
from kanjo_schema.settings import Settings
from kanjo_service.service import Service
from tests.docs.test_manual import blocks, shell
from tests.following.apps import BAD, GOOD, only_on
from tests.following.driving import answers, fresh_answers
from tests.processes import EXAMPLES, Command, WorkerProcess
from tests.server.sites import Site
from tests.waiting import eventually

WORDS = ["great", "dull", "lovely", "broken", "fine", "awful", "love", "waste"]


def write_at_random(app, seed, stop):
    chance = random.Random(seed)
    while not stop.wait(0.005):
        row = {"id": 2 * chance.randrange(400) + seed, "body": " ".join(chance.choices(WORDS, k=3))}
        insert = "INSERT INTO tickets (id, body) VALUES (:id, :body) ON CONFLICT DO NOTHING"
        edit, delete = "UPDATE tickets SET body = :body WHERE id = :id", "DELETE FROM tickets WHERE id = :id"
        app(chance.choice([insert, insert, edit, delete]), row)


@only_on(["sqlite", "postgresql"])
def test_followed_ends_equal_to_a_fresh_prediction_whatever_is_written_and_killed(
    app, redis_server, tmp_path
):
    app("CREATE TABLE tickets (id integer PRIMARY KEY, body text, tone text)")
    app("INSERT INTO tickets (id, body) VALUES (:id, 'fine')", *({"id": id} for id in range(0, 400, 3)))
    settings = {"redis_url": redis_server.new_url(), "lease_seconds": 1}
    if app.kind == "postgresql":
        settings |= {"database_url": app.url, "database_schema": "kanjo"}
    else:
        settings |= {"database_url": f"sqlite:///{tmp_path}/kanjo.db"}
    with ExitStack() as stack:
        k = stack.enter_context(kanjo.Client(Service(Settings.load(**settings))))
        workers = [
            stack.push(WorkerProcess("--concurrency", 1, source_app=app.url, **settings)) for _ in "ab"
        ]
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.train("reviews").result(240)
        stop = threading.Event()
        writers = [threading.Thread(target=write_at_random, args=(app, seed, stop)) for seed in (0, 1)]
        stack.callback(stop.set)
        for writer in writers:
            writer.start()
        k.follow("reviews", source="app", table="tickets", label="tone", write_to="tone")

        def served():
            return k.sql("SELECT count(*) AS n FROM served")[0]["n"]

        def holder_at_work():
            before = served()
            eventually(lambda: served() > before)
            name = eventually(lambda: k.sql("SELECT worker FROM follows")[0]["worker"])
            return eventually(
                lambda: next((each for each in workers if f"taken by {name}\n" in each.log), None)
            )

        max(holder_at_work().family, key=lambda process: (process.create_time(), process.pid)).kill()
        eventually(lambda: "ended with code -9" in (k.sql("SELECT * FROM follows")[0]["last_error"] or ""))
        holder_at_work().signal_all(signal.SIGKILL)
        time.sleep(0.1)
        holder_at_work()
        stop.set()
        for writer in writers:
            writer.join()

        eventually(lambda: k.follows()[0].backlog == 0)
        expected = fresh_answers(k, "reviews", app("SELECT id, body FROM tickets"))
        assert k.delete_served(older_than_days=0) >= len(expected)
        assert answers(k, "tickets") == expected
        written = {str(id): tone for id, tone in app("SELECT id, tone FROM tickets")}
        assert written == {id: label for id, (_, label, *_) in expected.items()}
        assert k.sql("SELECT * FROM feedback") == []


@only_on(["postgresql"])
def test_the_readmes_commands_and_join_work_and_a_broken_follow_blocks_nothing(app, redis_server, tmp_path):
    for table in ("tickets", "locked", "dropped"):
        app(f"CREATE TABLE {table} (id serial PRIMARY KEY, customer text, body text, category text)")
    rows = [{"body": body, "category": category} for body, category in ((GOOD, "praise"), (BAD, "complaint"))]
    app("INSERT INTO tickets (body, category) VALUES (:body, :category)", *rows * 10)
    secret = app.url.replace("@", ":hunter2@")
    settings = {"database_url": app.url, "database_schema": "kanjo", "source_app": secret}
    settings["redis_url"] = redis_server.new_url()
    (script,) = [block for block in blocks("README.md", "sh") if "kanjo follow" in block]
    (join,) = [block for block in blocks("README.md", "sql") if "followed" in block]
    with WorkerProcess("--concurrency", 1, **settings) as worker, Site(**settings) as site:
        shell(re.sub(r"(?m)^export .*", "", script), tmp_path, **settings)

        def states():
            return {
                row[0]: row[1:]
                for row in app("SELECT name, failing, passed_at IS NOT NULL FROM kanjo.follows")
            }

        follow = {"model": "tickets", "source": "app"}
        site.http.post("/v1/follows", json=follow | {"table": "locked"}).raise_for_status()
        assert site.http.post("/new/follow", data=follow | {"table": "dropped"}).status_code == 303
        eventually(lambda: set(states().values()) == {(False, True)})
        app("DROP TABLE dropped")
        with app.engine.begin() as connection:
            connection.exec_driver_sql("LOCK TABLE locked")
            app("INSERT INTO tickets (customer, body) VALUES ('new', :body)", {"body": BAD})
            assert eventually(lambda: [row for row in app(join) if "new" in row])[0][2] == "complaint"
            assert site.run("predict", model="tickets", texts=[GOOD])["result"]["label_counts"] == {
                "praise": 1
            }
        eventually(lambda: states()["dropped"][0])

        assert site.http.post("/follows/locked/remove").status_code == 303
        assert site.http.post("/v1/follows/tickets/pause").json()["state"] == "paused"
        app("DELETE FROM tickets WHERE id <= 3")
        status = Command(tmp_path, **settings)("status").stdout
        assert re.search(r"^tickets +app.tickets +tickets +paused +21 +3$", status, re.MULTILINE)
        assert re.search(r"Last error of dropped, .*dropped.* does not exist", status)
        page = site.page("/production", count=True)
        assert page.tables["follows"][-1][:6] == ["tickets", "app.tickets", "tickets", "paused", "21", "3"]
        assert "hunter2" not in status + page.text + worker.log + str(site.get("/v1/status"))
        assert site.http.delete("/v1/follows/dropped").status_code == 204
        assert site.http.get("/v1/follows/dropped").status_code == 404


@only_on(["sqlite"])
def test_without_a_worker_the_command_says_that_nothing_is_labelled_yet(app, embedded, tmp_path):
    app("CREATE TABLE tickets (id integer PRIMARY KEY, body text)")
    app("INSERT INTO tickets VALUES (1, 'fine')")
    embedded.export_model("sentiment", tmp_path / "model")
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db") as k:
        k.import_model(tmp_path / "model")
    command = Command(tmp_path, source_app=app.url)
    done = command("follow", "sentiment", "--source=app", "--table=tickets", "--id=id", "--text=body")
    assert "nothing is labelled yet. Keep `kanjo serve` running" in done.stderr
    assert [(each["state"], each["backlog"]) for each in command.json("follows")] == [("waiting", 1)]
    assert "Paused tickets" in command("follows", "pause", "tickets").stdout
