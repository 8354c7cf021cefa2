"""Compile or load the default recipe's kernels before any job needs them. No thread is left running."""

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.recipes import Recipe
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.folds import Folds
from kanjo_engine.evaluation.minhash import Hasher
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

_TEXTS = ["good", "bad…", "良い", "悪い"]


def warm_up() -> None:
    recipe, copies = Recipe(), groups.of_copies(Hasher.of(_TEXTS).sign(_TEXTS))
    sets = Labels.of([cell_of(names) for names in ("a", "ab", "", "c")], copies, multi_label=True)
    for labels in (Labels.of("abab", copies), Labels.of("abca", copies), sets):
        Folds.stratified(labels, 2, seed=0)
        packed = Predictor.fit(recipe, Corpus(_TEXTS), labels, seed=0).pack()
        Predictor.unpack(recipe, packed).predict(_TEXTS, explain=True)
