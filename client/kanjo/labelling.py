"""Store a person's answers, as a correction of the dataset's newest version."""

from collections.abc import Mapping
from typing import NamedTuple

from kanjo.client import Client
from kanjo_contracts import returned_texts
from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import ConflictError, JobFailedError
from kanjo_contracts.jobs.correct import Correction
from kanjo_contracts.records import Dataset
from kanjo_contracts.results import Cell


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
) -> tuple[Correction, list[int]]:
    """Store answers by position. Also give the positions that were left out because their row is gone.

    Colleagues may be storing theirs at the same time.
    """
    while True:
        newest = client.dataset(name)
        gone = gone_rows(client, newest, {row: answer.text for row, answer in answers.items()})
        labels = {str(row): answers[row].label for row in sorted(answers.keys() - gone)}
        try:
            job = client.correct(str(newest), labels, by="position", new_labels=new_labels)
            return job.result(timeout), gone
        except JobFailedError:
            if client.dataset(name) == newest:
                raise


def gone_rows(client: Client, dataset: Dataset, texts: Mapping[int, str]) -> list[int]:
    """The positions that no longer hold these texts. If most do not, the rows are another dataset's."""
    stored = client.service.texts_at(dataset, texts)
    gone = [
        row
        for row, text in texts.items()
        if not (stored.get(row) and returned_texts.is_same(stored[row], text))
    ]
    if gone and len(gone) >= len(texts) / 2:
        raise ConflictError(
            f"These rows are not those of {dataset}, which has other texts at their positions. "
            "Name the dataset that they came from, or append them to this one as new rows."
        )
    return gone


def left_out(gone: list[int]) -> list[str]:
    """What to tell the person about them."""
    if not gone:
        return []
    positions = listed(list(map(str, gone)))
    return [f"Left out the rows at these positions, since their texts have changed: {positions}."]
