"""A recipe says how text becomes tokens, how tokens become features, and what learns from them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from kanjo_contracts.encoder_recipes import Bert, EncoderSettings, FewShot, Hybrid
from kanjo_contracts.errors import InputError
from kanjo_contracts.validation import Strict


def _ascending(lengths: tuple[int, int]) -> tuple[int, int]:
    if lengths[0] > lengths[1]:
        raise ValueError("give the shortest length first")
    return lengths


Length = Annotated[int, Field(ge=1, le=8)]
Lengths = Annotated[tuple[Length, Length], AfterValidator(_ascending)]
Word = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]+$")]
Words = Annotated[tuple[Word, ...], Field(max_length=100_000)]
Cost = Annotated[float, Field(ge=1e-4, le=1e4)]
Epochs = Annotated[int, Field(ge=1, le=200)]
StopWords = Literal["english"] | Words
Documents = Annotated[int, Field(ge=1, le=10**9)]
Weighting = Literal["none", "idf", "idf-ratio"]


class _Tokenizer(Strict):
    stem: bool = False
    """Reduce each word to its Porter stem."""
    stop_words: StopWords = ()
    """Words to drop: a list, or `english` for the built-in function words, which leave negations in."""
    look_alikes: bool = False
    """Read ’ as ', 〜 as ~ and İ as i, and drop soft hyphens. Every preset turns this on."""


class UnicodeTokenizer(_Tokenizer):
    """A run of letters and digits is a token; so is each CJK character, punctuation mark and emoji."""

    kind: Literal["unicode"] = "unicode"


class SplitTokenizer(_Tokenizer):
    """Tokens lie between white space and separators."""

    kind: Literal["split"] = "split"
    separators: str = Field(",.:;", max_length=200, pattern=r"^[^\x00]*$")
    """The characters that end a token, as white space does."""


class JapaneseTokenizer(_Tokenizer):
    """Tokens are the words of the IPA dictionary, found by Janome or MeCab.

    `mecab` needs the extra of that name on the workers.
    """

    kind: Literal["janome", "mecab"]
    base_forms: bool = False
    """Use each word's dictionary form, such as 面白い for 面白かっ."""
    parts_of_speech: Words = ()
    """Keep only words whose tag starts with one of these, such as 名詞 or 動詞,自立. Empty keeps all."""
    punctuation: bool = False
    """Keep punctuation and symbols as well as runs of word characters."""
    user_dictionary: Words = ()
    """Nouns to keep whole. They are tagged 名詞,固有名詞."""


Tokenizer = UnicodeTokenizer | SplitTokenizer | JapaneseTokenizer


class Features(Strict):
    """Which stretches of a text are features."""

    ngrams: Lengths = (1, 2)
    """The fewest and most tokens in a feature."""
    cjk_ngrams: Length = 3
    """The most characters in a Chinese, Japanese or Korean feature of the `unicode` tokenizer.

    It applies only if it is more than `ngrams` allows.
    """
    prefix: int = Field(4, ge=0, le=20)
    """A word's first so many letters are a feature too, which serves as a stem in any language. 0 is off."""
    character_ngrams: Lengths | None = None
    """The fewest and most letters in features that are taken from inside words, such as `[4, 4]`.

    A word's edge counts as a letter, and `*` stands for the rest of the word: `gre*`, `*grea*`, `*eat`.
    """
    counts: bool = False
    """Count how often a feature occurs in a text, and not only whether. `bernoulli-nb` never does."""
    min_documents: Documents | Literal["auto"] = "auto"
    """Drop features that fewer training texts have. `auto` is 2, or 1 for a small dataset."""
    max_documents: Documents | None = None
    """Drop features that more training texts have."""
    limit: int = Field(2_000_000, ge=1, le=20_000_000)
    """Keep at most this many features, the commonest."""


class SparseModel(Strict):
    """What all models over sparse features share."""

    class_weight: Literal["none", "balanced"] = "none"
    """`balanced` makes every label count equally, however few rows it has."""


class Svm(SparseModel):
    """A linear SVM for each label against the rest, with probabilities calibrated on held-out rows."""

    kind: Literal["svm"] = "svm"
    weighting: Weighting = "idf-ratio"
    """How each feature is scaled: not at all, by √idf, or by idf and its naive Bayes log-count ratio."""
    c: Cost = 0.6
    """The cost of a training error. A lower one regularises more."""
    epochs: Epochs = 4
    """The number of passes over the rows."""
    prune: float = Field(0.005, ge=0, le=0.5)
    """Drop the weakest features, which together have this share of the effect on the scores.

    With over 200 labels, any share but 0 drops each label's weak weights instead.
    """


class Nbsvm(SparseModel):
    """Wang and Manning's SVM over naive Bayes log-count ratios, calibrated as `svm` is."""

    kind: Literal["nbsvm"] = "nbsvm"
    alpha: Cost = 1.0
    """The additive smoothing of the counts."""
    beta: float = Field(0.25, ge=0, le=1)
    """The SVM's share of each weight. The rest comes from naive Bayes."""
    c: Cost = 1.0
    """The cost of a training error. A lower one regularises more."""
    epochs: Epochs = 20
    """The number of passes over the rows."""


class NaiveBayes(SparseModel):
    """Naive Bayes. In `bernoulli-nb`, the features that a text lacks count too."""

    kind: Literal["bernoulli-nb", "multinomial-nb"]
    alpha: Cost = 1.0
    """The additive smoothing of the counts."""


class Logistic(SparseModel):
    """L2-regularised logistic regression, solved to convergence."""

    kind: Literal["logistic"] = "logistic"
    weighting: Weighting = "idf"
    """How each feature is scaled: not at all, by √idf, or by idf and its naive Bayes log-count ratio."""
    c: Cost = 10.0
    """The cost of a training error. A lower one regularises more."""


class Sgd(SparseModel):
    """Logistic regression without bias, by stochastic gradient descent."""

    kind: Literal["sgd"] = "sgd"
    rate: float = Field(0.6, gt=0, le=1000)
    """The size of the first step."""
    decay: float = Field(0.9999, gt=0, le=1)
    """The rate is multiplied by this after each row."""
    dead_zone: float = Field(0.0002, ge=0, le=1)
    """A step that would leave a weight this near zero is not taken."""
    epochs: Epochs = 1
    """The number of passes over the rows."""


class Recipe(Strict):
    """Everything, beside the rows and the seed, that decides a model."""

    tokenizer: Tokenizer = Field(default_factory=UnicodeTokenizer, discriminator="kind")
    features: Features = Field(default_factory=Features)
    model: Svm | Nbsvm | NaiveBayes | Logistic | Sgd | Bert | Hybrid | FewShot = Field(
        default_factory=Svm, discriminator="kind"
    )

    @property
    def uses_encoder(self) -> bool:
        """Whether only a worker with the `bert` extra can run the recipe."""
        return isinstance(self.model, EncoderSettings)

    @property
    def is_few_shot(self) -> bool:
        """Whether it learns from the labels' names, and from rows without a label."""
        return isinstance(self.model, FewShot)

    @property
    def named_labels(self) -> dict[str, str]:
        return self.model.labels if isinstance(self.model, FewShot) else {}

    @property
    def is_reference(self) -> bool:
        """Whether its model is one of the tutorials', which answer every text."""
        return isinstance(self.model, NaiveBayes | Sgd)

    def check_task(self, multi_label: bool) -> None:
        if multi_label and isinstance(self.model, Sgd):
            raise InputError(
                "The sgd model, as in the recipe stemmed-sgd, gives each text one label, and these rows may "
                "have several. Use the default recipe, or logistic."
            )

    @property
    def counts(self) -> bool:
        """Whether a feature that occurs twice in a text counts twice."""
        return self.features.counts and self.model.kind != "bernoulli-nb"
