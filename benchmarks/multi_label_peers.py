"""scikit-learn, napkinXC and fastText on sets of labels, timed from texts in memory, each in a fresh process.

A peer gives the labels whose score reaches one threshold, which is the best on a fifth of the training rows.
"""

import json
import sys
import tempfile
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks import corpora
from benchmarks.peers import spaced


def indicators(sets, names):
    code_of, present = (
        {name: code for code, name in enumerate(names)},
        np.zeros((len(sets), len(names)), bool),
    )
    for row, labels in enumerate(sets):
        present[row, [code_of[label] for label in labels]] = True
    return present


def f1_scores(truth, given):
    """Micro-F1, and macro-F1 over the labels that have rows."""
    right, both = (truth & given).sum(axis=0), truth.sum(axis=0) + given.sum(axis=0)
    return 2 * right.sum() / both.sum(), np.mean((2 * right / both.clip(1))[truth.any(axis=0)])


def _vectorised(texts, japanese):
    from sklearn.feature_extraction.text import TfidfVectorizer

    prepare = partial(spaced, japanese=True) if japanese else list
    words = {"token_pattern": r"\S+"} if japanese else {}
    features = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, dtype=np.float32, **words)
    return features.fit_transform(prepare(texts)), lambda texts: features.transform(prepare(texts))


def scikit_learn(train, names, japanese, folder):
    from joblib import parallel_config
    from sklearn.multiclass import OneVsRestClassifier
    from sklearn.svm import LinearSVC

    vectors, vectorise = _vectorised(train.texts, japanese)
    with parallel_config("threading"):
        model = OneVsRestClassifier(LinearSVC(), n_jobs=2).fit(vectors, indicators(train.labels, names))

    def scores(texts, least):
        found = vectorise(texts)
        # A label that none of the rows has gets a constant model, whose score of 0 would pass.
        absent = np.full(len(texts), -np.inf)
        return np.column_stack(
            [
                each.decision_function(found) if hasattr(each, "coef_") else absent
                for each in model.estimators_
            ]
        )

    return scores


def napkin_xc(train, names, japanese, folder):
    from napkinxc.models import PLT

    (vectors, vectorise), code_of = (
        _vectorised(train.texts, japanese),
        {name: n for n, name in enumerate(names)},
    )
    model = PLT(str(folder / "model"), threads=2, seed=0)
    model.fit(vectors, [[code_of[label] for label in labels] for labels in train.labels])
    return lambda texts, least: _as_matrix(model.predict_proba(vectorise(texts), threshold=least), names)


def fast_text(train, names, japanese, folder):
    import fasttext

    code_of = {name: f"__label__{number}" for number, name in enumerate(names)}
    lines = zip(train.labels, spaced(train.texts, japanese), strict=True)
    text = "".join(
        f"{' '.join(map(code_of.get, labels)) or '__label__none'} {words}\n" for labels, words in lines
    )
    (folder / "train").write_text(text, "utf-8")
    settings = {
        "wordNgrams": 2,
        "lr": 0.5,
        "epoch": 25,
        "dim": 50,
        "bucket": 200_000,
        "loss": "ova",
        "thread": 2,
    }
    model = fasttext.train_supervised(str(folder / "train"), verbose=0, **settings)

    def scores(texts, least):
        found = zip(*model.predict(spaced(texts, japanese), k=-1, threshold=least), strict=True)
        pairs = (zip(labels, values, strict=True) for labels, values in found)
        return _as_matrix(
            [[(int(label[9:]), p) for label, p in row if label[9:] != "none"] for row in pairs], names
        )

    return scores


def _as_matrix(pairs, names):
    scores = np.full((len(pairs), len(names)), -np.inf, np.float32)
    for row, own in enumerate(pairs):
        for code, score in own:
            scores[row, code] = score
    return scores


_SKLEARN = ["sklearn.feature_extraction.text", "sklearn.multiclass", "sklearn.svm"]
# Each with its imports, and the lowest threshold worth trying.
PEERS = {
    "scikit-learn": (scikit_learn, _SKLEARN, -1.0),
    "napkinXC": (napkin_xc, [*_SKLEARN, "napkinxc.models"], 0.02),
    "fastText": (fast_text, ["fasttext"], 0.005),
}


def _best_threshold(fit, lowest, train, names):
    rows = range(len(train.texts))
    held_out, rest = train.take(rows[::5]), train.take([row for row in rows if row % 5])
    scores, truth = fit(rest)(held_out.texts, lowest), indicators(held_out.labels, names)
    tried = np.linspace(lowest, lowest + 1, 100, endpoint=False).tolist()
    return max(tried, key=lambda least: f1_scores(truth, scores >= least)[0])


def main(peer, corpus, threshold):
    """`threshold` is a number, or `find`."""
    (learn, modules, lowest), japanese = PEERS[peer], corpus in corpora.JAPANESE
    for module in modules:
        __import__(module)
    spaced(["warm"], japanese)
    warnings.filterwarnings("ignore", "Label not .* is present in all training examples")
    train, test = corpora.tagged(corpus, "train"), corpora.tagged(corpus, "test")
    names = sorted({label for labels in train.labels + test.labels for label in labels})
    with tempfile.TemporaryDirectory() as folder:
        fit = partial(learn, names=names, japanese=japanese, folder=Path(folder))
        if threshold == "find":
            return _best_threshold(fit, lowest, train, names)
        started = time.perf_counter()
        score = fit(train)
        trained = time.perf_counter()
        score(test.texts[:1], float(threshold))
        loaded = time.perf_counter()
        given = score(test.texts, float(threshold)) >= float(threshold)
        finished = time.perf_counter()
    micro, macro = f1_scores(indicators(test.labels, names), given)
    return {"train": trained - started, "predict": finished - loaded, "micro": micro, "macro": macro}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
