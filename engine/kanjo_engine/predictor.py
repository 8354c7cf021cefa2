"""Turn texts into predictions. Jobs, live predictions and `kanjo.load` all use this class."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import repeat
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.predictions import NO_EXPLANATIONS, Explanation, Prediction
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.targets import Aim
from kanjo_contracts.texts import texts_and_ids
from kanjo_engine import execution, familiarity, models
from kanjo_engine.decisions import Decisions
from kanjo_engine.familiarity import Profile
from kanjo_engine.model_file import ModelFile
from kanjo_engine.models.base import Context, Model
from kanjo_engine.models.few_texts import with_separating_thresholds
from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Labels, Scores
from kanjo_engine.text.corpus import Corpus, chunks

if TYPE_CHECKING:
    from kanjo_engine.models.explanation import Explanations

# Scores take 8 bytes for each text and label, so a long list is predicted a part at a time.
_SCORES_AT_ONCE = 4_000_000


class Predictor:
    """A model, with all that decides when it answers. It never changes, so threads may share it."""

    def __init__(
        self,
        recipe: Recipe,
        model: Model,
        profile: Profile | None,
        thresholds: Mapping[str, float] | None = None,
        target: Aim | None = None,
    ) -> None:
        self.recipe = recipe
        self.model = model
        self.task = model.task
        self.thresholds = self.task.own_thresholds | dict(thresholds or {})
        self.target = target
        self._profile = profile
        self._cutoffs = self.task.cutoffs(self.thresholds, target)
        # A file of release 0.1.0 has the thresholds of a precision target, and not the target.
        is_for_precision = target.precision if target else thresholds and not self.task.multi_label
        self._least_familiarity = familiarity.least_for_a_target(self.task) if is_for_precision else 0.0
        # The tutorials' models answer even an unknown text, as their sources do. So do nbsvm and logistic
        # models of release 0.1.0, which have no profile.
        self._answers_anything = (recipe.is_reference and not self.task.multi_label) or (
            profile is None and recipe.model.kind in ("nbsvm", "logistic")
        )

    @classmethod
    def fit(
        cls, recipe: Recipe, corpus: Corpus, labels: Labels, seed: int, context: Context | None = None
    ) -> "Predictor":
        """Train on these rows alone."""
        model = models.fit(recipe, corpus, labels, seed, context)
        if recipe.is_few_shot:
            others = context.unlabelled if context else Corpus([])
            return cls(recipe, model, familiarity.learn_with_guesses(model, corpus.texts, labels, others))
        model = with_separating_thresholds(model, corpus, labels)
        profile = familiarity.learn(corpus.texts, labels, model.unseen, pretrained=recipe.uses_encoder)
        return cls(recipe, model, profile)

    @classmethod
    def unpack(cls, recipe: Recipe, packed: PackedModel) -> "Predictor":
        model = models.unpack(recipe, packed)
        return cls(recipe, model, Profile.unpack(packed.arrays), packed.thresholds, packed.target)

    @classmethod
    def of_file(cls, file: ModelFile) -> "Predictor":
        return cls.unpack(file.recipe, file.packed)

    def pack(self) -> PackedModel:
        packed = self.model.pack()
        arrays = {**packed.arrays, **(self._profile.pack() if self._profile else {})}
        return replace(packed, arrays=arrays, thresholds=self.thresholds, target=self.target)

    def with_thresholds(self, thresholds: Mapping[str, float], target: Aim | None = None) -> "Predictor":
        return Predictor(self.recipe, self.model, self._profile, thresholds, target)

    @property
    def nbytes(self) -> int:
        return self.model.nbytes + (self._profile.nbytes if self._profile else 0)

    def __repr__(self) -> str:
        return f"<Predictor: {self.recipe.model.kind}, {len(self.labels):,} labels>"

    @property
    def labels(self) -> list[str]:
        return list(self.task.labels)

    def predict(
        self,
        texts: Iterable[str | Mapping[str, Any]],
        *,
        min_probability: float | None = None,
        all_probabilities: bool = False,
        explain: bool = False,
    ) -> list[Prediction]:
        """Label `texts`, each a string or `{"id": ..., "text": ...}`, exactly as a predict job does."""
        plain, ids = texts_and_ids(texts)
        rows = self.rows(plain, ids, min_probability, all_probabilities, explain)
        return list(map(Prediction.model_validate, rows))

    def rows(
        self,
        texts: list[str],
        ids: Sequence[str | None],
        min_probability: float | None,
        all_probabilities: bool,
        explain: bool,
    ) -> Iterator[dict[str, Any]]:
        """The fields of each `Prediction`, for texts and ids that have been checked."""
        for positions, corpus, decisions in self.decide_in_pieces(Corpus(texts), min_probability):
            columns = decisions.columns(every_label=all_probabilities)
            columns["position"] = positions
            columns["id"] = [position if ids[position] is None else ids[position] for position in positions]
            if explain:
                columns["explanation"] = self.explain(corpus, decisions)
            yield from map(dict, map(zip, repeat(columns), zip(*columns.values(), strict=True)))

    def decide(self, corpus: Corpus, min_probability: float | None = None) -> Decisions:
        """`min_probability` adds to the model's own thresholds."""
        if min_probability is not None and not 0 <= min_probability <= 1:
            raise InputError(f"min_probability is {min_probability}. Give a probability from 0 to 1.")
        scores, familiar = self._with_familiarity(corpus, self.model.predict(corpus))
        return Decisions(
            self.task, scores, self.task.answer(scores, self._cutoffs, min_probability), familiar
        )

    def decide_in_pieces(
        self, corpus: Corpus, min_probability: float | None = None
    ) -> Iterator[tuple[range, Corpus, Decisions]]:
        """The same in bounded memory: for some rows at a time, their texts and their decisions."""
        size = _SCORES_AT_ONCE // len(self.task.labels)
        for start in range(0, len(corpus), size):
            rows = range(len(corpus))[start : start + size]
            piece = corpus if len(rows) == len(corpus) else corpus.take(np.array(rows))
            yield rows, piece, self.decide(piece, min_probability)

    def _with_familiarity(self, corpus: Corpus, scores: Scores) -> tuple[Scores, NDArray[np.float64] | None]:
        """The scores, with texts that are too unfamiliar marked as unknown, and each text's familiarity."""
        known, familiar = scores.known, None
        if self._profile:
            familiar, foreign = self._profile.judge(corpus.texts, scores.probabilities)
            known = known & ~foreign
        if self._answers_anything:
            known = np.ones_like(known)
        if familiar is not None and self._least_familiarity:
            known = known & (familiar >= self._least_familiarity)
        return Scores(scores.labels, scores.probabilities, known, scores.counts), familiar

    def explain(self, corpus: Corpus, decisions: Decisions) -> Iterator[Explanation]:
        """Why each text got its label or, where the model abstains, why it leans to the likeliest."""
        for batch in self.explanations(corpus, decisions):
            yield from map(Explanation.model_validate, batch.records())

    def explanations(self, corpus: Corpus, decisions: Decisions) -> Iterator["Explanations"]:
        """The same as arrays, for some texts at a time."""
        from kanjo_engine.models.explanation import explain, explain_sets
        from kanjo_engine.models.linear import LinearModel

        if not isinstance(self.model, LinearModel):
            raise InputError(NO_EXPLANATIONS)
        codes, sets = decisions.reported_codes, decisions.given.sets
        for chunk in chunks(corpus.texts) if len(corpus) else ():
            execution.checkpoint((chunk.start or 0) / len(corpus))
            texts, rows = corpus.texts[chunk], np.arange(len(codes))[chunk]
            if sets is None:
                yield explain(self.model, texts, codes[chunk])
            else:
                yield explain_sets(self.model, texts, codes[chunk], sets.take(rows))
