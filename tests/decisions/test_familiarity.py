"""Text that is foreign to a model gets no label."""

import pytest

import kanjo
from tests.decisions.samples import reviews, train_on
from tests.processes import EXAMPLES

BROKE = "Terrible. It broke in a week!"
OTHER_LANGUAGES = [
    "Das Gerät ist nach einer Woche kaputt und ich bin sehr enttäuscht!",
    "Barang ini sangat bagus dan saya akan membeli lagi dari toko ini.",
    "Le colis est arrivé très tard et la boîte était abîmée.",
    "Ужасное качество, сломалось через неделю!",
    "一週間で壊れました!",
]


def texts_of(file):
    return [row["text"] for row in kanjo.read(EXAMPLES / file)]


@pytest.mark.parametrize("recipe", ["default", "nbsvm", "logistic"])
def test_a_japanese_model_abstains_on_english_and_says_why(k, name, recipe):
    k.train("reviews-ja", name=name, recipe=recipe).result()
    job = k.predict(name, [BROKE, "とても使いやすくて満足しています。"])
    foreign, native = job.result()
    assert (foreign.label, foreign.reason, foreign.familiarity) == (None, "unfamiliar", 0)
    assert (native.label is not None, native.reason, 0 < native.familiarity <= 1) == (True, None, True)
    assert k.sql(
        f"SELECT reason, familiarity FROM predictions WHERE job_id = {job.id} ORDER BY position"
    ) == [
        {"reason": "unfamiliar", "familiarity": 0},
        {"reason": None, "familiarity": native.familiarity},
    ]
    english = k.predict(name, texts_of("reviews_en.csv")).result()
    assert sum(each.label is not None for each in english) <= 0.05 * len(english)


def test_an_english_model_abstains_on_other_languages_of_any_script(embedded, tmp_path):
    in_a_job = list(embedded.predict("sentiment", [BROKE, *OTHER_LANGUAGES]).result())
    assert [each.reason for each in in_a_job] == [None, *["unfamiliar"] * len(OTHER_LANGUAGES)]
    embedded.export_model("sentiment", tmp_path / "model")
    assert kanjo.load(tmp_path / "model").predict([BROKE, *OTHER_LANGUAGES]) == in_a_job


def test_a_few_large_groups_do_not_make_ordinary_text_foreign(embedded):
    assert embedded.cross_validate("reviews", group_by="product").result().coverage >= 0.97


def test_a_tuned_model_abstains_too(embedded, name):
    embedded.tune("reviews-ja", name=name, recipe="logistic", trials=4).result()
    assert embedded.predict(name, [BROKE]).result()[0].reason == "unfamiliar"


@pytest.mark.parametrize("recipe", ["stemmed-sgd", "bernoulli-nb", "multinomial-nb"])
def test_a_reference_recipe_answers_as_its_source_does(embedded, name, recipe):
    embedded.train("reviews-ja", name=name, recipe=recipe).result()
    for prediction in embedded.predict(name, [BROKE, ""]).result():
        assert (prediction.label is not None, prediction.familiarity) == (True, 0)


def test_familiarity_is_the_share_of_the_sources_rows_that_are_less_typical(embedded, name):
    train_on(embedded, name, reviews(3_000, labels="abcdefghijkl"))
    fresh = embedded.predict(name, [row["text"] for row in reviews(1_000, 1, "abcdefghijkl")]).result()
    for level in (0.1, 0.5, 0.9):
        assert sum(each.familiarity < level for each in fresh) / 1_000 == pytest.approx(level, abs=0.08)


def test_min_probability_adds_to_a_models_thresholds(embedded, name):
    train_on(embedded, name, reviews(2_000, clarity=0.45), precision=0.95)
    texts = [row["text"] for row in reviews(500, seed=1, clarity=0.45)]
    own, lower, higher = (
        embedded.predict(name, texts, min_probability=p).result() for p in (None, 0.6, 0.99)
    )
    assert [each.label for each in lower] == [each.label for each in own]
    assert [each.label for each in higher] == [
        each.label if each.probability >= 0.99 else None for each in own
    ]
    assert "low_probability" in {each.reason for each in own}
