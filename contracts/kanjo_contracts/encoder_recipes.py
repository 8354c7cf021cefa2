"""Settings of the models that stand on a pretrained encoder."""

from typing import Annotated, Literal

from pydantic import Field

from kanjo_contracts.label_names import LabelNames
from kanjo_contracts.validation import Strict, expecting

AUTO = "auto"

_Revision = Annotated[
    str, Field(pattern=r"^\w[\w.-]*$", max_length=100), expecting("the name of a branch, a tag or a commit")
]


class EncoderSettings(Strict):
    """Which encoder reads the texts, and how much of each."""

    encoder: str = Field(AUTO, min_length=1, max_length=500)
    """A Hugging Face name, or a folder, that KANJO_ENCODERS allows. `auto` chooses by the texts' script."""
    revision: _Revision | None = None
    """A branch, tag or commit. A model records the commit, or for a folder the digest of its files."""
    max_tokens: int = Field(256, ge=8, le=8192)
    """A longer text keeps its beginning and its end, and is counted as truncated."""
    precision: Literal["bfloat16", "float32"] = "bfloat16"
    """The numbers to compute in. Hardware without bfloat16 instructions uses float32 either way."""
    class_weight: Literal["none", "balanced"] = "none"
    """`balanced` makes every label count equally, however few rows it has."""


class Bert(EncoderSettings):
    """Fine-tune the top layers of an encoder, with a linear head on its mean-pooled output."""

    kind: Literal["bert"] = "bert"
    layers: int = Field(8, ge=1, le=100)
    """How many of the top layers learn. Those below, and the embeddings, stay frozen."""
    epochs: int | None = Field(None, ge=1, le=100)
    """The most passes over the rows. By default it is two, or more where the rows are few."""
    learning_rate: float = Field(5e-5, gt=0, le=0.01)
    """The highest learning rate of the top layer."""
    batch_size: int = Field(16, ge=1, le=1024)
    """The number of rows in each step of training."""
    held_out: float = Field(0.1, ge=0.01, le=0.5)
    """The share of the training rows that decides when to stop, and calibrates the probabilities."""
    patience: int = Field(4, ge=1, le=100)
    """Stop after this many checks of the held-out rows without a new best."""


class Hybrid(EncoderSettings):
    """A linear head on a frozen encoder's vectors, stacked with the default sparse model."""

    kind: Literal["hybrid"] = "hybrid"
    depth: float = Field(0.75, gt=0, le=1)
    """The share of the layers to run. The last ones serve the pretraining task, and transfer less well."""


class FewShot(EncoderSettings):
    """A linear head on a frozen sentence encoder, from the labels' names and all rows, labelled or not."""

    kind: Literal["few-shot"] = "few-shot"
    max_tokens: int = Field(128, ge=8, le=8192)
    """A longer text keeps its beginning and its end. Sentence encoders are trained on about this many."""
    depth: float = Field(1.0, gt=0, le=1)
    """The share of the layers to run. Only after the last do a name and its texts lie close together."""
    labels: LabelNames = Field(default_factory=dict)
    """Labels to give besides those of the rows, and descriptions of any."""


Frozen = Hybrid | FewShot
"""The models whose encoder learns nothing, so that its vectors can be stored."""
