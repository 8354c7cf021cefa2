"""Whether served texts differ from a model's training rows: a classifier's two-sample test.

A classifier learns to tell the two apart, and is scored on texts that it has not seen (Lopez-Paz and Oquab,
2017). Any two real samples differ a little, so the alarm is on the size of the change.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.monitoring import ALARM_SIZE, Drift
from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.minhash import Hasher
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.selection import select

# A classifier finds more in more rows, so sizes compare only where the samples have a fixed size.
TRAINING_TEXTS, SERVED_TEXTS = 1_000, 500
FEWEST_TEXTS = 30

_CHARACTERS = 1_500
_FOLDS = 3
_WORDS = 12
# A word tells the sides apart if its share of them differs by so many standard errors.
_DISTINCTIVE = 3.0
_RECIPE = resolve(
    {
        "features": {"ngrams": (1, 1), "cjk_ngrams": 2, "prefix": 0, "min_documents": 1},
        "model": {"weighting": "idf", "class_weight": "balanced", "prune": 0},
    }
)


def between(training: Sequence[str], served: Sequence[str], seed: int) -> Drift | None:
    """Both are random samples. None if either has too few distinct texts."""
    if min(len(training), len(served)) < FEWEST_TEXTS:
        return None
    texts = [text[:_CHARACTERS] for text in (*training, *served)]
    copies = groups.of_copies(Hasher.of(texts).sign(texts))
    is_new = np.arange(len(texts)) >= len(training)
    # A text and its copies are one piece of evidence on each side, and they share a fold.
    _, kept = np.unique(2 * copies + is_new, return_index=True)
    is_new, folds = is_new[kept], np.random.default_rng(seed).permutation(len(texts))[copies[kept]] % _FOLDS
    new_count, old_count = int(is_new.sum()), int((~is_new).sum())
    if min(new_count, old_count) < FEWEST_TEXTS:
        return None

    corpus, labels = Corpus([texts[row] for row in kept]), Labels.of(np.where(is_new, "1", "0").tolist())
    wins = pairs = 0.0
    for fold in range(_FOLDS):
        learnt, held_out = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
        model = models.fit(_RECIPE, corpus.take(learnt), labels.take(learnt), seed)
        scores = model.predict(corpus.take(held_out)).probabilities[:, -1]
        old, new = np.sort(scores[~is_new[held_out]]), scores[is_new[held_out]]
        wins += float(old.searchsorted(new, "left").sum() + old.searchsorted(new, "right").sum()) / 2
        pairs += len(old) * len(new)
    drift = _judged(wins / pairs, 1 / new_count + 1 / old_count, "texts")
    return drift.model_copy(update=_distinctive_words(corpus, is_new)) if drift.drifted else drift


def by_familiarity(familiarity: NDArray[np.floating]) -> Drift | None:
    """A text's familiarity is its rank among held-out training rows, so one less the mean is a ROC area."""
    known = familiarity[~np.isnan(familiarity)]
    if len(known) < FEWEST_TEXTS:
        return None
    return _judged(1 - float(known.mean(dtype=np.float64)), 1 / min(len(known), SERVED_TEXTS), "familiarity")


def _judged(area: float, inverse_counts: float, method: Literal["texts", "familiarity"]) -> Drift:
    """Drift needs a size above ALARM_SIZE by two standard errors, taken under the hypothesis of no change."""
    size, error = max(2 * area - 1, 0), sqrt(inverse_counts / 3)
    return Drift(size=round(size, 4), drifted=size - 2 * error >= ALARM_SIZE, method=method)


def _distinctive_words(corpus: Corpus, is_new: NDArray[np.bool_]) -> dict[str, list[str]]:
    """Those whose share of the texts differs most, by a two-proportion z-test."""
    selection = select(_RECIPE, corpus, 2)
    sides = np.flatnonzero(is_new), np.flatnonzero(~is_new)
    new, old = (selection.presence.frequencies(rows)[0] / len(rows) for rows in sides)
    pooled = selection.documents / len(corpus)
    lead = (new - old) / np.sqrt(pooled * (1 - pooled) * sum(1 / len(rows) for rows in sides) + 1e-12)

    def words(lead: NDArray[np.float64], share: NDArray[np.float64], other: NDArray[np.float64]) -> list[str]:
        # Where one side's texts are merely longer, every common word leads there, and tells nothing.
        distinctive = np.flatnonzero(
            (lead > _DISTINCTIVE) & (share / share.sum() > 2 * other / (other.sum() or 1))
        )
        strongest = distinctive[np.argsort(-lead[distinctive], kind="stable")][: 4 * _WORDS]
        names = selection.feature_names.names(selection.sources[strongest])
        return [name for name in names if any(map(str.isalnum, name))][:_WORDS]

    return {"new_words": words(lead, new, old), "old_words": words(-lead, old, new)}
