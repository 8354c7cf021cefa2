"""The predictions for texts that a caller gave."""

from collections.abc import Iterable, Mapping
from typing import Any

from kanjo.given import Given
from kanjo_contracts import drawing, frames
from kanjo_contracts.descriptions import Description, Table
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.live import LiveAnswer
from kanjo_contracts.prediction_columns import arranged
from kanjo_contracts.predictions import Prediction, answer_in_words
from kanjo_contracts.rows import Rows, data_frame
from kanjo_contracts.strings import clipped

ROWS_SHOWN = 10
SHOWN = ("id", "label", "labels", "reason", "probability", "text")


class PredictionList(Rows[Prediction]):
    """One for each text, in order."""

    def __init__(self, predictions: Iterable[Prediction], given: Given, multi_label: bool) -> None:
        if given.numbers:
            predictions = (
                each.model_copy(update={"id": given.numbers[each.position]}) for each in predictions
            )
        with uncollected():
            super().__init__(predictions)
        self._given, self._multi_label = given, multi_label

    def to_pandas(self) -> Any:
        """The caller's frame, if there was one, with the label, its probability and the rest."""
        given, positions = self._given, [each.position for each in self]
        users = [] if given.frame is None else list(given.frame.columns)
        explained = any(each.explanation for each in self)
        columns = arranged(
            users, given.roles, scored=False, explained=explained, multi_label=self._multi_label
        )
        own = data_frame(
            {name: self._column(name) for name, column in columns.items() if not column.is_users}
        )
        if given.index is not None:
            own.index = given.index[positions]
        if given.frame is None:
            return own
        frame = (
            given.frame
            if frames.from_pandas(given.frame)
            else data_frame(given.frame.to_dict(as_series=False))
        )
        names = {column.source: name for name, column in columns.items() if column.is_users}
        return frame.iloc[positions].rename(columns=names).assign(**{name: own[name].array for name in own})

    def _column(self, name: str) -> list[Any]:
        if name == "text":
            texts = self._given.texts
            return [texts[each.position] for each in self]
        if name == "labels":
            return [None if each.reason else each.labels for each in self]
        values = [getattr(each, name) for each in self]
        return [value and value.model_dump() for value in values] if name == "explanation" else values

    def describe(self) -> Description:
        texts = self._given.texts
        return described(({**each, "text": texts[each.position]} for each in self[:ROWS_SHOWN]), len(self))

    def __repr__(self) -> str:
        return drawing.summary(self.describe())


class Classified(PredictionList):
    """Live predictions. `model` is the version that gave them, as in `sentiment:3`."""

    def __init__(self, answer: LiveAnswer, given: Given) -> None:
        super().__init__(answer.predictions, given, answer.multi_label)
        self.model, self.model_id = answer.model, answer.model_id


def described(top: Iterable[Mapping[str, Any]], count: int) -> Description:
    """`top` has the SHOWN fields of the first predictions."""
    rows = [
        (row["id"], answer_in_words(row), row["probability"], clipped(str(row["text"] or ""))) for row in top
    ]
    yield Table(("id", "label", "probability", "text"), rows)
    if count > len(rows):
        yield f"These are the first {len(rows)} of {count:,} predictions."
