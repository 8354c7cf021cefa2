"""The rows of a model's newest audit. Their answers become feedback."""

from collections.abc import Collection, Sequence

from kanjo import Client
from kanjo_contracts.language import marked
from kanjo_schema.store.data.answers import Place, Turn
from kanjo_schema.store.monitoring import audits, served_rows
from kanjo_server.labelling.worklist import Question, Worklist


class Audit(Worklist):
    kind, title = "audit", marked("Audit")

    def __init__(self, client: Client, name: str) -> None:
        super().__init__(client, name)
        self.model = client.model(name)
        self.place, self.multi_label = Place(self.kind, self.model.name), self.model.multi_label

    def own_labels(self) -> Sequence[str]:
        return self.model.labels

    def questions(self, done: Collection[str]) -> dict[str, Question]:
        """No question shows the model's answer, which a reviewer would be tempted to agree with."""
        with self.database.read() as connection:
            self.audit_id, drawn = audits.newest_rows(connection, self.model.name)
            answered = audits.answers(connection, self.model.name, drawn)
        return {
            str(row.place): Question(row.id, row.text)
            for key, row in served_rows.distinct(drawn).items()
            if key not in answered
        }

    def _store(self, turns: Sequence[Turn]) -> None:
        self.client.feedback(self.model.name, {turn.row: turn.label for turn in turns})
