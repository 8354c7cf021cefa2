"""Predictions, for lists of texts and for stored datasets."""

import pytest

import kanjo


def test_each_text_gets_one_result_in_order_under_the_callers_id(k):
    texts = [{"id": "a", "text": "great\nreally great"}, {"id": 7, "text": ""}, "terrible, it broke", "ꙮꙮꙮ"]
    results = k.predict("sentiment", texts).result()
    assert [(p.id, p.label) for p in results] == [("a", "positive"), ("7", None), (2, "negative"), (3, None)]
    for prediction in results:
        assert sum(prediction.probabilities.values()) == pytest.approx(1)
        assert prediction.probability == max(prediction.probabilities.values())


def test_no_texts_give_no_predictions(k):
    assert k.predict("sentiment", []).result() == []


def test_a_text_gets_the_same_probabilities_alone_in_a_batch_and_with_a_line_end(k):
    (alone,) = k.predict("sentiment", ["good"]).result()
    batch = k.predict("sentiment", ["awful", "good\n", "great " * 10_000]).result()
    assert batch[1].probabilities == alone.probabilities
    assert 0.5 < batch[2].probability <= 1


def test_nul_and_lone_surrogates_are_stored_and_classified(k, name):
    texts = ["良い\0でも最悪", "最高\ud83d"]
    k.train("reviews-ja", name=name).result()
    dataset = k.add_dataset(name, texts)
    stored = k.sql(f"SELECT text FROM documents WHERE dataset_id = {dataset.id} ORDER BY position")
    assert [row["text"] for row in stored] == ["良い\ufffdでも最悪", "最高\ufffd"]
    inline = k.predict(name, texts)
    assert inline.result() == k.predict(name, dataset=name).result()
    assert inline.result()[0].probabilities != k.predict(name, ["良い"]).result()[0].probabilities
    assert "最悪" in str(k.sql(f"SELECT spec FROM jobs WHERE id = {inline.id}"))


def test_a_large_dataset_is_predicted_in_shards_with_the_same_outcome(k, name):
    texts = ["great value", "it broke", "", "love it but returned it"]
    k.add_dataset(name, ({"id": f"row{n}", "text": texts[n % 4]} for n in range(16_000)))
    job = k.predict("sentiment", dataset=name)
    results = job.result()
    expected = [p.probabilities for p in k.predict("sentiment", texts).result()]
    assert len(k.sql(f"SELECT * FROM attempts WHERE job_id = {job.id} AND step = 'predict.run_shard'")) > 1
    assert [(p.id, p.probabilities) for p in results] == [(f"row{n}", expected[n % 4]) for n in range(16_000)]
    assert (results[-1].id, [p.id for p in results[4_999:5_001]]) == ("row15999", ["row4999", "row5000"])
    assert job.record.result["abstained"] == 4_000


def test_probabilities_hold_the_ten_likeliest_labels_unless_all_are_asked_for(k, name):
    k.add_dataset(name, [{"text": f"topic{n % 150} note{n}", "label": f"{n % 150:03}"} for n in range(600)])
    model = k.train(name).result()
    (some,) = k.predict(name, ["topic7"]).result()
    (every,) = k.predict(name, ["topic7"], all_probabilities=True).result()
    assert (some.label, len(some.probabilities), len(every.probabilities)) == ("007", 10, 150)
    assert list(some.probabilities.values()) == sorted(every.probabilities.values(), reverse=True)[:10]
    best = k.sql(
        f"SELECT label FROM weights WHERE model_id = {model.model_id} "
        "AND feature = 'topic7' ORDER BY weight DESC"
    )
    assert (best[0]["label"], len(best)) == ("007", 150)


def test_a_single_string_is_not_taken_for_a_list_of_letters(k):
    with pytest.raises(kanjo.InputError, match=r"texts=\[text\]"):
        k.predict("sentiment", "great")
