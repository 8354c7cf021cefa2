"""Why a model was promoted outlasts the jobs, models and datasets behind it."""

import re
from contextlib import closing

from sqlalchemy import JSON, bindparam, text, update

import kanjo
import kanjo_migrations
from kanjo_schema.clock import now
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.tables.jobs import jobs
from kanjo_server.rendering import templating
from kanjo_server.report import contents
from tests.decisions.samples import reviews, train_on
from tests.stored.dumps import restore
from tests.stored.freeze import FOLDER


def links_of(report):
    html = templating.render("report/body.html", report=report, served=True)
    return set(re.findall(r'href="/(jobs|models|datasets)/([^"]+)"', html.replace("%3A", ":")))


def test_verdicts_outlast_every_delete_and_nothing_links_to_what_is_gone(k, name):
    for seed, count in enumerate((20, 500, 20)):
        train_on(k, name, reviews(count, seed))
    test = k.add_dataset(f"{name}-test", reviews(300, seed=9)).name
    k.promote(f"{name}:1").result()
    won, lost = (k.promote(f"{name}:{version}", if_better=test).wait() for version in (2, 3))
    assert [verdict.job_id for verdict in k.verdicts(name)] == [won.id, lost.id]

    k.delete_job(won.id)
    k.delete_model(f"{name}:1")
    k.delete_model(f"{name}:3")
    k.delete_dataset(test)
    promotion, refusal = k.verdicts(name)
    assert (promotion.version, promotion.against_version, promotion.promoted) == (2, 1, True)
    assert (refusal.verdict, refusal.promoted, refusal.job_id) == ("worse", False, None)
    assert promotion.result == won.record.result
    assert promotion.difference == won.result().comparison.unseen.difference
    assert promotion.reason.startswith(f"{name}:2 is better than {name}:1 on 300 unseen rows of {test}:1: +")
    moves = [(move.job_id, move.verdict_id, move.reason) for move in k.alias_history(name)]
    assert moves == [(None, None, None), (None, promotion.id, promotion.reason)]

    live, database = k.model(name), k.service.database
    alive = {("models", f"{name}:2"), ("datasets", f"{name}:2"), ("jobs", str(live.job_id))}
    assert links_of(contents.of_model(database, live)) == alive
    appended = k.add_dataset(name, reviews(5, seed=4), append=True)
    assert links_of(contents.of_dataset(database, appended)) == {
        ("datasets", f"{name}:3"),
        ("datasets", f"{name}:4/rows"),
    }
    k.delete_dataset(f"{name}:3")
    assert links_of(contents.of_dataset(database, appended)) == {("datasets", f"{name}:4/rows")}


def test_the_verdicts_in_the_jobs_of_0_1_0_are_kept_by_the_upgrade(database_url):
    restore(FOLDER / "0.1.0", database_url)
    figures = {"row_count": 90, "difference": 0.1, "low": 0.02, "high": 0.18, "p_value": 0.01}
    judged = {"model": "default:1", "against": "default:7", "dataset": "test:1", "verdict": "better"}
    rewrite = text("UPDATE job_records SET result = :result WHERE kind = 'promote'")
    result = {
        "name": "default",
        "alias": "live",
        "promoted": True,
        "comparison": judged | {"unseen": figures},
    }
    with closing(Database(Settings.load(database_url=database_url))) as database:
        with database.write() as connection:
            connection.execute(rewrite.bindparams(bindparam("result", result, JSON)))
        kanjo_migrations.upgrade(database)
    with kanjo.connect(database_url) as k:
        # The stored jobs have ended by now, whatever this machine's clock says.
        with k.service.database.write() as connection:
            connection.execute(update(jobs).values(finished_at=now(-60.0)))
        k.delete_jobs(older_than_days=0)
        (verdict,), (move,) = k.verdicts(), k.alias_history("default")
    assert (verdict.against_version, verdict.p_value, verdict.result) == (7, 0.01, result)
    assert (move.job_id, move.reason) == (None, "default:1 is better than default:7 on test:1.")
