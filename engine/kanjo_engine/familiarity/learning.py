"""Make a profile from a sample of the training rows, each of which is judged by the others."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.evaluation.groups import of_copies
from kanjo_engine.evaluation.minhash import Hasher
from kanjo_engine.familiarity.foreign import border_of
from kanjo_engine.familiarity.measures import log_odds, means, paired, sampled_words
from kanjo_engine.familiarity.profile import QUANTILES, Profile, confidence_weight
from kanjo_engine.models.base import Model, Unseen
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.vocabulary import Vocabulary
from kanjo_engine.text.words import counted

_SAMPLE_ROWS, _SAMPLE_ROWS_A_LABEL = 4_000, 150
_ENOUGH_GROUPS, _ROWS_OF_A_LARGE_GROUP = 1_000, 2
_SMOOTHING = 0.3
_WORD_WEIGHT = 0.7


def learn(texts: Sequence[str], labels: Labels, unseen: Unseen | None, *, pretrained: bool) -> Profile:
    if labels.task.multi_label:
        # A text with none of the labels can be as familiar as any, so it is judged by all the rows alike.
        labels, unseen = Labels.of([""] * len(labels), labels.groups), None
    rows, answers = _sample(texts, labels, unseen)
    words, codes = sampled_words([texts[row] for row in rows.tolist()]), labels.codes[rows]

    border = border_of(words, pretrained=pretrained)

    pairs, label_rows = Vocabulary(), np.bincount(codes, minlength=len(labels.names)) + 1
    pair_columns, together = counted(pairs, paired(words.keys, words.offsets, codes), words.offsets)
    rows_of_label = np.empty(len(pairs))
    rows_of_label[pair_columns] = label_rows[codes].repeat(np.diff(words.offsets))

    # A held-out row is judged under the label that it was given, and is not its own evidence.
    given = answers.codes.astype(np.int32)
    offsets = words.offsets[: len(given) + 1]
    found = pairs.find(paired(words.keys, offsets, given))
    others = np.append(together, 0)[found] - (given == codes[: len(given)]).repeat(np.diff(offsets))
    logs = _log_share(others, label_rows[given].repeat(np.diff(offsets)))
    likelihood, odds = means(offsets, logs), log_odds(answers.probability)
    weight = confidence_weight(len(label_rows)) * likelihood.std() / max(_WORD_WEIGHT * odds.std(), 1e-3)
    weight = 0.0 if unseen is None else weight
    return Profile(
        border.words,
        border.evidence,
        border.new_word_evidence,
        pairs.keys,
        _log_share(together, rows_of_label),
        _log_share(0, label_rows),
        np.array([border.cut, border.no_known_word, weight]),
        np.quantile(likelihood + weight * odds, QUANTILES),
    )


def learn_with_guesses(model: Model, texts: Sequence[str], labels: Labels, unlabelled: Corpus) -> Profile:
    """For a model that also learnt from unlabelled rows. Each counts under the label that it gets."""
    task, every = model.task, [*texts, *unlabelled.texts]
    others = np.arange(len(labels), len(every))
    groups = np.append(labels.groups, others)
    if task.multi_label:
        return learn(every, Labels.of([""] * len(every), groups), None, pretrained=True)
    guesses = Unseen.of(others, np.asarray(model.predict(unlabelled).probabilities, np.float64))
    guessed = Labels.of([*labels.strings, *task.decode(guesses.codes)], groups).among(task.labels)
    return learn(every, guessed, guesses if len(others) > len(labels) else model.unseen, pretrained=True)


def _sample(texts: Sequence[str], labels: Labels, unseen: Unseen | None) -> tuple[NDArray[np.intp], Unseen]:
    """Rows that are no copies of each other, up to a limit, and the answers for the first of them.

    Those are the held-out rows. A model that held none out is taken to give each row its own label.
    """
    limit = max(_SAMPLE_ROWS, _SAMPLE_ROWS_A_LABEL * len(labels.names))
    leaders = _distinct_rows(texts, labels, limit)
    if unseen is None or not np.isin(unseen.rows, leaders).any():
        rows = leaders[:limit]
        return rows, Unseen(rows, labels.codes[rows].astype(np.intp), np.ones(len(rows)))
    kept = np.flatnonzero(np.isin(unseen.rows, leaders))
    kept = kept[:: len(kept) // (limit // 2) + 1]
    answers = Unseen(unseen.rows[kept], unseen.codes[kept], unseen.probability[kept])
    return np.append(answers.rows, leaders[~np.isin(leaders, answers.rows)])[:limit], answers


def _distinct_rows(texts: Sequence[str], labels: Labels, limit: int) -> NDArray[np.intp]:
    """One row of each group, in random order.

    A few large groups, such as ten products, would leave too few rows to show what their language is like.
    Only copies are then passed over.
    """
    random, leaders = np.random.default_rng(0), labels.leaders
    if len(leaders) >= min(_ENOUGH_GROUPS, len(labels) / _ROWS_OF_A_LARGE_GROUP):
        return random.permutation(leaders)
    rows = random.permutation(len(labels))[:limit]
    sampled = [texts[row] for row in rows.tolist()]
    return rows[np.unique(of_copies(Hasher.of(sampled).sign(sampled)))]


def _log_share(count: Any, rows: Any) -> NDArray[np.float32]:
    return np.asarray(np.log((count + _SMOOTHING) / rows), np.float32)
