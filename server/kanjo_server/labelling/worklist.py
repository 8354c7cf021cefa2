"""A worklist is the rows that the labelling page asks about. This is what its kinds have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from typing import ClassVar

from kanjo import Client
from kanjo_contracts.label_sets import as_list
from kanjo_contracts.labels import labels_on_keys
from kanjo_contracts.results import Cell
from kanjo_schema.store.data import answers
from kanjo_schema.store.data.answers import Place, Tally, Turn


@dataclass(frozen=True)
class Question:
    id: str
    text: str | None
    label: Cell | None = None
    """What the row has now."""
    suggested: Cell | None = None
    likeliest: Sequence[str] = field(default_factory=list)

    def menu(self, labels: Sequence[str]) -> list[str]:
        return labels_on_keys(labels, [*as_list(self.suggested), *as_list(self.label), *self.likeliest])


class Worklist(ABC):
    """Some rows that need a person's answer."""

    kind: ClassVar[str]
    title: ClassVar[str]

    place: Place
    multi_label: bool
    audit_id: int | None = None

    def __init__(self, client: Client, name: str) -> None:
        self.client, self.database, self.name = client, client.service.database, name

    @abstractmethod
    def own_labels(self) -> Sequence[str]: ...

    @abstractmethod
    def questions(self, done: Collection[str]) -> dict[str, Question]:
        """By row, the most useful first. Those that are `done` may be left out."""

    @abstractmethod
    def _store(self, turns: Sequence[Turn]) -> None:
        """Apply the answers. They come in the order in which they were given."""

    def labels(self) -> list[str]:
        """The known labels, and those that people have added in answers that are not stored yet."""
        added = (
            label for turn in answers.waiting(self.database, self.place) for label in as_list(turn.label)
        )
        return list(dict.fromkeys([*sorted(self.own_labels()), *added]))

    def turn_of(self, person: str, tally: Tally) -> tuple[Turn | None, int]:
        """Reserve the next row for the person. Returns it, and how many rows are left."""
        done = tally.answered | tally.skipped
        left = {row: question for row, question in self.questions(done).items() if row not in done}
        for turn in answers.open_turns(self.database, self.place, person):
            if turn.row in left or turn.undone:
                return turn, len(left.keys() | {turn.row})
        for row, question in left.items():
            if row not in tally.held:
                turn = answers.show(self.database, self.place, person, row, asdict(question), self.audit_id)
                return turn, len(left)
        return None, len(left)

    def store(self) -> None:
        if turns := answers.waiting(self.database, self.place):
            self._store(turns)
            answers.mark_stored(self.database, turns)
