"""What `kanjo.load` and `Client.load` give. Importing it loads the engine."""

from collections.abc import Sequence
from typing import Any

from kanjo.given import Given
from kanjo.prediction_list import PredictionList
from kanjo_contracts.read_options import Remembered
from kanjo_engine import predictor


class Predictor(predictor.Predictor):
    """A model that predicts in your own process, and stores nothing.

    It never changes, so threads may share it, and it must be loaded again after a promotion.
    """

    def __init__(self, loaded: predictor.Predictor, name: str, text_columns: Sequence[str]) -> None:
        vars(self).update(vars(loaded))
        self.text_columns = list(text_columns)
        self._remembered = Remembered(self.text_columns, f"the model {name}")

    def predict(
        self, texts: Any, *, text: str | Sequence[str] | None = None, id: str | None = None, **options: Any
    ) -> PredictionList:
        """Label strings, dicts, a frame or a series, exactly as a predict job does.

        `text` and `id` choose a frame's columns; by default the text is made from `text_columns`.
        The options are `min_probability`, `all_probabilities` and `explain`.
        """
        given = Given.of(texts, lambda: self._remembered, text=text, id=id)
        return PredictionList(super().predict(given.rows, **options), given, self.task.multi_label)
