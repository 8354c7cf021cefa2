"""What users stored with a release opens whole in this one, and predicts the same."""

import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import kanjo
import kanjo_migrations
from kanjo_contracts.jobs.compare import Paired
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Summary
from kanjo_schema.tables import metadata
from kanjo_server.report import contents
from tests.processes import Command
from tests.stored.dumps import restore
from tests.stored.freeze import FOLDER, answers, digest


@pytest.fixture(params=sorted(path.parent.name for path in FOLDER.glob("*/expected.json")))
def release(request):
    return FOLDER / request.param


def expected_of(release, engine):
    return json.loads((release / "expected.json").read_text())[engine]


def test_a_database_upgrades_whole_and_predicts_the_same(release, database_url, tmp_path):
    engine = database_url.partition(":")[0]
    restore(release, database_url)
    Command(tmp_path, database_url=database_url)("db", "upgrade")
    expected = expected_of(release, engine)
    with kanjo.connect(database_url, workers=1) as k:
        with k.service.database.read() as connection:
            context = MigrationContext.configure(
                connection, opts={"version_table": kanjo_migrations.REVISION_TABLE}
            )
            assert compare_metadata(context, metadata) == []
        for view, stored in expected["views"].items():
            assert digest(k, view, stored["columns"].split()) == stored["digest"], view
        for job in k.jobs(100, state="succeeded"):
            assert k.job(job.id).result()
            assert list(job.outcome.describe())
            assert "succeeded" in contents.of_job(k.service.database, job.id).html().partition("<h1>")[2]
        for model, stored in expected["answers"].items():
            assert answers(k, model) == [pytest.approx(answer, abs=1e-5) for answer in stored], model
        table = k.predict("words", dataset="reviews:1").result().to_pandas()
        stored = k.sql(
            "SELECT text, label FROM documents WHERE dataset_id = ? ORDER BY position",
            [k.dataset("reviews:1").id],
        )
        assert table[["text", "input_label"]].to_numpy().tolist() == stored.to_pandas().to_numpy().tolist()
        assert k.model("words").text_columns == k.dataset("reviews").text_columns == ["text"]
        assert k.train("reviews:1", name="words", recipe=k.model("words").recipe).result().version == 2
        assert answers(k, "words") == answers(k, "words:1")
        k.train("reviews:1", name="alike", like="words:1").result()
        assert Recipe(**k.model("alike").recipe) == Recipe(**k.model("words:1").recipe)


def test_an_exported_model_predicts_the_same(release, embedded, name):
    for file in release.glob("*.kanjo"):
        embedded.import_model(file, name)
        stored = expected_of(release, "sqlite")["answers"]["default" if file.stem == "model" else "tickets"]
        assert answers(embedded, name) == [pytest.approx(answer, abs=1e-5) for answer in stored]
    assert embedded.model(name)


def test_figures_keep_their_values_from_0_1_0_and_are_worded_as_it_meant_them():
    counts = {"row_count": 100, "wins": 2, "losses": 11, "low": -0.15, "high": -0.03}
    worse = Paired(**counts, accuracy=0.7, rival_accuracy=0.79, difference=-0.09, p_value=0.994)
    assert (worse.p_value, worse.p_text) == (0.994, "0.006")

    classes = [
        {"label": "has rows", "precision": 1.0, "recall": 0.5, "f1": 2 / 3, "support": 2},
        {"label": "only given", "precision": 0.0, "recall": None, "f1": 0.0, "support": 0},
        {"label": "neither", "precision": None, "recall": None, "f1": None, "support": 0},
    ]
    scores = {"row_count": 2, "accuracy": 0.5, "log_loss": 1, "calibration_error": 0, "coverage": 1}
    summary = Summary(**scores, macro_f1=1 / 3, majority_baseline=1, classes=classes, counts={})
    assert (summary.macro_f1, summary.macro_f1_scope) == (1 / 3, "over 2 labels with rows or answers")
