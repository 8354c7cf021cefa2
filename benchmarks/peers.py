"""scikit-learn, fastText and Vowpal Wabbit, timed from texts in memory, each in a fresh process."""

import json
import multiprocessing
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path
from statistics import median

from benchmarks import corpora

WORDS = re.compile(r"\w+|[^\w\s|:]")


@cache
def _mecab():
    import fugashi
    import ipadic

    return fugashi.GenericTagger(f"{ipadic.MECAB_ARGS} -Owakati")


def spaced(texts, japanese):
    """Tokens between spaces, with neither of the two characters that Vowpal Wabbit reserves."""
    if japanese:
        return [" ".join(_mecab().parse(text).replace("|", " ").replace(":", " ").split()) for text in texts]
    return [" ".join(WORDS.findall(text.lower())) for text in texts]


def scikit_learn(train, japanese, folder, characters=False):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    prepare = partial(spaced, japanese=True) if japanese else list
    words = {"token_pattern": r"\S+"} if japanese else {}
    features = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, **words)
    if characters:
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
        features = make_union(features, letters)
    model = make_pipeline(features, LinearSVC())
    model.fit(prepare(train.texts), train.labels)
    return lambda texts: model.predict(prepare(texts))


def fast_text(train, japanese, folder, epochs):
    import fasttext

    names = sorted(set(train.labels))
    code = {name: f"__label__{number}" for number, name in enumerate(names)}
    lines = zip(train.labels, spaced(train.texts, japanese), strict=True)
    (folder / "train").write_text("".join(f"{code[label]} {text}\n" for label, text in lines), "utf-8")
    settings = {"wordNgrams": 2, "lr": 0.5, "epoch": epochs, "dim": max(10, min(len(names), 50)), "thread": 2}
    model = fasttext.train_supervised(str(folder / "train"), verbose=0, **settings)
    return lambda texts: [names[int(top[0][9:])] for top in model.predict(spaced(texts, japanese))[0]]


def vowpal_wabbit(train, japanese, folder):
    from vowpalwabbit import Workspace

    names = sorted(set(train.labels))
    codes = [-1, 1] if len(names) == 2 else range(1, len(names) + 1)
    code, name_of = dict(zip(names, codes, strict=True)), dict(zip(codes, names, strict=True))
    lines = zip(train.labels, spaced(train.texts, japanese), strict=True)
    (folder / "train").write_text("".join(f"{code[label]} | {text}\n" for label, text in lines), "utf-8")
    task = "--binary" if len(names) == 2 else f"--oaa {len(names)}"
    settings = f"{task} --loss_function logistic --ngram 2 -b 22 --passes 3 --holdout_off -c -k --quiet"
    model = Workspace(f"-d {folder}/train {settings}")
    return lambda texts: [name_of[int(model.predict(f"| {text}"))] for text in spaced(texts, japanese)]


_SKLEARN = ["sklearn.feature_extraction.text", "sklearn.pipeline", "sklearn.svm"]
PEERS = {
    "scikit-learn": (scikit_learn, _SKLEARN),
    "scikit-learn, with characters": (partial(scikit_learn, characters=True), _SKLEARN),
    "fastText, 5 epochs": (partial(fast_text, epochs=5), ["fasttext"]),
    "fastText, 25 epochs": (partial(fast_text, epochs=25), ["fasttext"]),
    "Vowpal Wabbit": (vowpal_wabbit, ["vowpalwabbit"]),
}


def measure(peer, corpus, task, module="peers"):
    """Run one peer in a process of its own. `task` is "holdout", "folds" or "calls"."""
    # fastText can meet NaNs in memory that malloc has recycled, unless that comes back zeroed.
    environment = os.environ | ({"MALLOC_PERTURB_": "255"} if peer.startswith("fastText") else {})
    command = [sys.executable, "-m", f"benchmarks.{module}", peer, corpus, task]
    return json.loads(subprocess.check_output(command, env=environment))


@cache
def every(corpus):
    """One run of each peer."""
    return {peer: measure(peer, corpus, "holdout") for peer in PEERS}


def _holdout(fit, train, test, japanese):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        predict = fit(train, japanese, Path(folder))
        trained = time.perf_counter()
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        predicted = predict(test.texts)
        finished = time.perf_counter()
    accuracy = sum(map(str.__eq__, test.labels, predicted)) / len(test.labels)
    return {
        "train": trained - started,
        "predict": finished - trained,
        "accuracy": accuracy,
        "megabytes": megabytes,
    }


def _folds(fit, rows, japanese, processes):
    """Five folds, side by side on both cores unless the peer uses both by itself."""
    global _fold  # A forked pool finds its work here, without copying the corpus.

    def _fold(fold):
        indexes = range(len(rows.texts))
        return _holdout(
            fit, rows.take([i for i in indexes if i % 5 != fold]), rows.take(indexes[fold::5]), japanese
        )

    started = time.perf_counter()
    with multiprocessing.get_context("fork").Pool(processes) as pool:
        pool.map(_fold, range(5), chunksize=1)
    return {"folds": time.perf_counter() - started}


def calls(predict, texts):
    """Seconds a text: the median of calls with one each, and the least of five calls with them all."""

    def seconds(some):
        started = time.perf_counter()
        predict(some)
        return (time.perf_counter() - started) / len(some)

    together = min(seconds(texts) for _ in range(5))
    return {"alone": median(seconds([text]) for text in texts), "together": together}


def main(peer, corpus, task):
    fit, modules = PEERS[peer]
    japanese = corpus.startswith(corpora.JAPANESE)
    for module in modules:
        __import__(module)
    spaced(["warm"], japanese)
    train = corpora.load(corpus, "train")
    if task == "folds":
        return _folds(fit, train, japanese, 1 if peer.startswith("fastText") else 2)
    if task == "calls":
        with tempfile.TemporaryDirectory() as folder:
            return calls(fit(train, japanese, Path(folder)), corpora.load(corpus, "test").texts)
    return _holdout(fit, train, corpora.load(corpus, "test"), japanese)


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
