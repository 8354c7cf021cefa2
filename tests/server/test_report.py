import io
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import font_manager
from PIL import Image
from starlette.testclient import TestClient

import kanjo
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.predictions import Contribution, Explanation
from kanjo_server import app
from kanjo_server.rendering import highlights
from kanjo_server.report import fonts, pictures, plots
from tests.processes import Command
from tests.server.sites import AWKWARD_LABELS, SCRIPT, Page


def report(site, job, **parameters):
    return site.page(f"/v1/jobs/{site.jobs[job]}/report", **parameters)


def test_every_kind_of_job_has_a_report_that_loads_and_runs_nothing(each_site):
    assert {each_site.get(f"/v1/jobs/{job}")["kind"] for job in each_site.jobs.values()} == set(KINDS)
    for name, job in each_site.jobs.items():
        saved = report(each_site, name)
        assert any(saved.tables.values()), name
        assert not {tag for tag, _ in saved.tags} & {"script", "img", "a", "form", "iframe"}
        assert [each["href"] for _, each in saved.tags if "href" in each or "src" in each] == ["data:,"]
        assert each_site.page(f"/jobs/{job}").tables.keys() >= saved.tables.keys()


def test_the_tables_agree_with_sql(each_site, sql):
    job, tables = each_site.jobs["folds"], report(each_site, "folds").tables
    folds = sql(f"SELECT accuracy FROM fold_metrics WHERE job_id = {job} ORDER BY fold")
    assert [row[2] for row in tables["folds"][1:]] == [f"{fold['accuracy']:.3f}" for fold in folds]

    rows = sql(f"SELECT * FROM predictions WHERE job_id = {job} ORDER BY probability DESC, position")
    cells, labels = Counter((row["actual"], row["label"]) for row in rows), ["negative", "positive"]
    assert tables["confusion"][1:] == [[a, *(str(cells[a, b]) for b in labels)] for a in labels]
    wrong = [row["external_id"] for row in rows if row["label"] != row["actual"]]
    assert [row[0].split()[0] for row in tables["mistakes"][1:]] == wrong[:20]


def test_a_cross_validation_shows_the_features_of_its_recipes_model_or_says_there_is_none(site):
    top = site.get("/v1/models/awkward/weights", label=SCRIPT)[0]["feature"]
    assert report(site, "awkward folds", positive=SCRIPT).tables["features"][0][0] == top
    other = site.run("cross_validate", dataset="awkward", recipe="multinomial-nb")
    page = site.page(f"/jobs/{other['id']}")
    assert "features" not in page.tables
    assert "none has been trained on awkward:1 with this recipe" in page.text


def test_a_models_report_lists_the_jobs_that_score_it(each_site):
    jobs = each_site.jobs
    assert [row[:2] for row in report(each_site, "model").tables["scorings"][1:]] == [
        [f"Cross-validation, job {jobs['folds']}", "reviews:1"],
        [f"Evaluation, job {jobs['evaluation']}", "held-out:1"],
    ]


def test_the_answers_for_deciding_are_shown(site):
    thresholds = site.get("/v1/models/careful")["thresholds"]
    shown = {row[0]: row[1] for row in report(site, "target").tables["thresholds"][1:]}
    assert shown == {label: f"{least:.3f}" for label, least in thresholds.items()}
    assert sorted(row[0].removesuffix(" won") for row in report(site, "search").tables["trials"][1:]) == [
        "0",
        "1",
        "2",
    ]

    promotion = report(site, "promotion")
    assert "sentiment:2 is better than sentiment:1" in promotion.text
    assert "+100.0" in promotion.text
    assert len(promotion.tables["changes"][1:]) == 40
    assert [row[1] for row in promotion.tables["aliases"][1:]] == ["promote", "rollback", "promote", "pin"]
    for page in (report(site, "awkward folds"), site.page("/datasets/awkward")):
        assert page.tables["suspects"][1][0] == f"<i>0 {SCRIPT} apple 0"


def test_an_evaluation_that_abstains_on_everything_still_has_its_plots(site, name):
    site.http.post(f"/v1/datasets/{name}", json=[{"text": "ꙮ", "label": "neutral"}])
    job = site.run("evaluate", model="sentiment", dataset=name, min_probability=1)["id"]
    matrix = site.page(f"/jobs/{job}").tables["confusion"]
    assert (matrix[0][-1], {row[0]: row[-1] for row in matrix}["neutral"]) == ("(abstained)", "1")
    for plot in ("threshold", "precision-recall"):
        assert site.http.get(f"/v1/jobs/{job}/plots/{plot}.png").content.startswith(b"\x89PNG")


def test_the_command_writes_the_report_and_its_plots(site, tmp_path):
    command, job = Command(tmp_path, **site.settings), site.jobs["awkward folds"]
    written = command.json("report", job, "--svg", "plots", "--positive", AWKWARD_LABELS[1])
    assert written["path"] == f"report-{job}.html"
    assert Page((tmp_path / written["path"]).read_text()).tables["classes"][1][0] == AWKWARD_LABELS[1]
    texts = {
        path.removeprefix(f"plots/report-{job}-"): "".join(
            ElementTree.parse(tmp_path / path).getroot().itertext()
        )
        for path in written["plots"]
    }
    names = ("threshold", "precision-recall", "reliability", "confusion", "folds", "features")
    assert list(texts) == [f"{name}.svg" for name in names]
    assert all(label in texts["confusion.svg"] for label in AWKWARD_LABELS)
    assert "no job 99999" in command.refusal("report", 99999)
    assert "The report is HTML" in command.refusal("report", job, "-o", "x.csv")


@pytest.mark.filterwarnings("error")
def test_a_png_draws_japanese_and_no_boxes():
    if fonts.covering("最")[1]:
        pytest.skip("no CJK font is installed")

    def drawn(name):
        picture = pictures.draw(plots.Bars("$", {"": [(name, 1.0)]}), "png")
        return Image.open(io.BytesIO(picture)).tobytes()

    assert drawn("最高") != drawn("最低")
    assert drawn("\U0010fffd") == drawn(" ")


def test_without_a_japanese_font_a_png_is_refused_and_an_svg_is_drawn(site, monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    with kanjo.connect(site.settings["database_url"]) as k:
        web = TestClient(app.create(k, "t", lambda: False), headers={"Authorization": "Bearer t"})
        png, svg = (
            web.get(f"/v1/jobs/{site.jobs['japanese model']}/plots/features.{format}")
            for format in ("png", "svg")
        )
    assert (png.status_code, "Install a CJK font" in png.json()["error"]) == (409, True)
    assert re.search("[ぁ-ん]", svg.raise_for_status().text)


def test_a_matrix_of_too_many_labels_keeps_the_most_confused():
    labels = [f"label {number}" for number in range(300)]
    cells = [{"actual": label, "predicted": label, "row_count": 5} for label in labels]
    matrix = plots.confusion(
        [*cells, {"actual": labels[-1], "predicted": labels[-2], "row_count": 3}], labels
    )
    assert (len(matrix.actual), matrix.actual[-2:], matrix.counts[-1][-2:]) == (100, labels[-2:], [3, 5])
    assert "300 labels" in matrix.title


@given(st.text(), st.text(min_size=1), st.text(), st.sampled_from([-2.5, 0.01]))
def test_a_highlight_covers_its_feature_and_loses_no_text(before, word, after, weight):
    feature = Contribution(feature=word, contribution=weight, spans=[(len(before), len(before + word))])
    explanation = Explanation(label="a", score=weight, bias=0, contributions=[feature])
    expected = [(before, 0), (word, 1 if weight > 0 else -1), (after, 0)]
    assert highlights.runs(before + word + after, explanation) == [run for run in expected if run[0]]
