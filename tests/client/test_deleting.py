"""A delete takes everything derived with it, and refuses while something still depends on it."""

import pytest

import kanjo
from kanjo_schema.store.queue import jobs
from kanjo_schema.tables import metadata
from tests.processes import EXAMPLES

KEPT = {"kanjo_identity", "kanjo_views", "name_versions", "worker_records"}
# The metrics' totals only ever grow.
KEPT |= {"counters", "ended_jobs"}


@pytest.fixture
def client(migrated_url):
    with kanjo.connect(migrated_url, workers=1) as k:
        k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
        k.train("reviews", name="sentiment").result()
        yield k


def tables_with_rows(client):
    return {name for name in metadata.tables if client.sql(f"SELECT 1 FROM {name} LIMIT 1")}


def test_deleting_a_model_and_then_its_dataset_leaves_no_row(client):
    validation = client.cross_validate("reviews").wait()
    evaluation = client.evaluate("sentiment", "reviews").wait()
    client.train("reviews", name="sentiment").result()
    with pytest.raises(kanjo.ConflictError, match="because of model sentiment:1, model sentiment:2"):
        client.delete_dataset("reviews")
    with pytest.raises(kanjo.ConflictError, match="because of model sentiment:1"):
        client.delete_job(1)

    assert client.delete_model("sentiment:1") == ["sentiment:1"]
    with pytest.raises(kanjo.NotFoundError):
        client.job(evaluation.id)
    assert client.job(validation.id).result().row_count == 300
    assert client.predict("sentiment", ["great"]).result()[0].label == "positive"

    assert client.delete_model("sentiment") == ["sentiment:2"]
    assert client.delete_dataset("reviews") == ["reviews:1"]
    assert tables_with_rows(client) <= KEPT


def test_old_jobs_go_with_their_results_but_unfinished_ones_and_models_stay(client):
    client.evaluate("sentiment", "reviews").wait()
    client.service.dispatcher.close()
    with client.service.database.write() as connection:
        waiting = jobs.add(connection, {"kind": "predict", "queue": "quick", "spec": {}, "model_id": 1})[
            0
        ].job_id
    for delete in (lambda: client.delete_model("sentiment"), lambda: client.delete_job(waiting)):
        with pytest.raises(kanjo.ConflictError, match=f"because of unfinished job {waiting}"):
            delete()

    for days in (-30, float("nan"), float("inf")):
        with pytest.raises(kanjo.InputError, match="Give an age from 0"):
            client.delete_jobs(older_than_days=days)
    assert client.delete_jobs(older_than_days=1) == 0
    assert client.delete_jobs(older_than_days=0) == 1
    assert [job.kind for job in client.jobs()] == ["predict", "train"]
    assert "prediction_records" not in tables_with_rows(client)
