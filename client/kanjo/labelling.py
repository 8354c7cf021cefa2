"""Store a person's answers, as a correction of the dataset's newest version."""

from collections.abc import Mapping
from typing import NamedTuple

from kanjo.client import Client
from kanjo_contracts.errors import ConflictError, JobFailedError
from kanjo_contracts.jobs.correct import Correction
from kanjo_contracts.results import Cell
from kanjo_contracts.strings import fold

_COMPARED_CHARACTERS = 200


class Answer(NamedTuple):
    text: str
    label: Cell | None


def save(
    client: Client,
    name: str,
    answers: Mapping[int, Answer],
    *,
    new_labels: bool,
    timeout: float | None = None,
) -> Correction:
    """The answers are by position. Colleagues may be storing theirs at the same time."""
    while True:
        newest = client.dataset(name)
        stored = client.service.texts_at(newest, answers)
        same = sum(
            _letters_of(stored.get(row, "")) == _letters_of(answer.text) for row, answer in answers.items()
        )
        # A spreadsheet may rewrite a text that looks like a number or a date, but not most of them.
        if same <= len(answers) / 2:
            raise ConflictError(
                f"These rows are not those of {newest}, which has other texts at their positions. "
                "Name the dataset that they came from, or append them to this one as new rows."
            )
        labels = {str(row): answer.label for row, answer in answers.items()}
        try:
            return client.correct(str(newest), labels, by="position", new_labels=new_labels).result(timeout)
        except JobFailedError:
            if client.dataset(name) == newest:
                raise


def _letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))[:_COMPARED_CHARACTERS]
