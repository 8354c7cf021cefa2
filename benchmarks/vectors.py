"""Encoders' vectors, kept between runs: encoding the corpora takes far longer than all that is measured."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from kanjo_contracts.label_names import wordings
from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.models.base import Names
from kanjo_engine.models.encoders import pin
from kanjo_engine.text.corpus import Corpus

FILE = Path(os.environ.get("BENCHMARK_VECTORS", "~/.cache/kanjo/benchmark-vectors.db")).expanduser()
_TEXTS_AT_ONCE = 500


def few_shot(texts, encoder="auto"):
    """The recipe, with the encoder that it takes for these texts."""
    return pin(resolve({"preset": "few-shot", "model": {"encoder": encoder}}), texts)


def encoded(recipe, texts):
    """The texts with what the recipe's own preparation makes of them."""
    if (preparation := models.preparation(recipe)) is None:
        return Corpus(texts)
    FILE.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(FILE, timeout=60)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key, text, data, PRIMARY KEY (key, text))")
        known = dict(store.execute("SELECT text, data FROM vectors WHERE key = ?", [preparation.key]))
        new = [text for text in dict.fromkeys(texts) if text not in known]
        for start in range(0, len(new), _TEXTS_AT_ONCE):
            some = new[start : start + _TEXTS_AT_ONCE]
            known.update(zip(some, preparation.run(some), strict=True))
            with store:
                rows = [(preparation.key, text, known[text]) for text in some]
                store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?, ?)", rows)
    return Corpus(texts, [known[text] for text in texts])


def names(recipe, described):
    worded = wordings(described)
    return Names(tuple(worded), encoded(recipe, list(worded.values())))
