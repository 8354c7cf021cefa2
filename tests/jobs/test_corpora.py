"""The published and promised figures, on public corpora, through the queue."""

import pytest

import kanjo


def add_polarity(k, name, shared):
    folder = shared / "files" / "mr"
    return k.add_dataset(name, kanjo.read(f"+1={folder}/rt-polarity.pos", f"-1={folder}/rt-polarity.neg"))


def test_the_default_recipe_on_sentence_polarity(shared, k, name):
    assert add_polarity(k, name, shared).label_counts == {"+1": 5_331, "-1": 5_331}
    assert k.cross_validate(name).result().accuracy >= 0.785


def test_the_english_tutorial(shared, embedded, name):
    add_polarity(embedded, name, shared)
    embedded.train(name, recipe="stemmed-sgd").result()
    assert embedded.evaluate(name, name).result().accuracy == pytest.approx(0.87, abs=0.01)
    assert embedded.cross_validate(name, recipe="stemmed-sgd").result().accuracy == pytest.approx(
        0.73, abs=0.012
    )


@pytest.mark.parametrize(
    ("corpus", "least"), [("webis-ja-books", 0.825), ("imdb", 0.915), ("banking77", 0.89)]
)
def test_the_default_recipe_is_accurate_and_calibrated_on_test_rows(shared, embedded, name, corpus, least):
    for split in ("train", "test"):
        embedded.add_dataset(f"{name}-{split}", kanjo.read(shared / "corpora" / corpus / f"{split}.jsonl.gz"))
    embedded.train(f"{name}-train", name=name).result()
    result = embedded.evaluate(name, f"{name}-test").result()
    assert result.accuracy >= least
    assert result.calibration_error <= 0.04
