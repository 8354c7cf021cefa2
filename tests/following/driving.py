"""Take a follow's steps one by one in the test's own process, as a worker does without end."""

from contextlib import ExitStack

from kanjo_schema.store.follows import leases
from kanjo_service import sources
from kanjo_worker.following.follower import finder_of


class Driver(ExitStack):
    """A follow of the table `tickets`, which is removed when the `with` block ends."""

    def __init__(self, k, name, model="sentiment"):
        super().__init__()
        self.k, self.name, self.model = k, name, model
        self.callback(lambda: name in self._names() and k.delete_follow(name))

    def follow(self, **columns):
        spec = {"source": "app", "table": "tickets", "text": "body", "name": self.name, **columns}
        self.k.follow(self.model, **spec)
        return self.take().sweep()

    def take(self):
        """Claim the follow, as a worker does after each change to it."""
        service = self.k.service
        (row,) = self.k.sql("SELECT id FROM follows WHERE name = ?", [self.name])
        self.claim = leases.claim(service.database, row["id"], "test", None)
        relation = self.enter_context(sources.opened("app", self.claim.follow.spec.table))
        self.finder = finder_of(service.settings, service.database, self.claim, relation)
        return self

    def poll(self):
        self.finder.poll()
        return self

    def sweep(self):
        self.finder.sweep(compare=True)
        return self

    @property
    def record(self):
        return self.k.service.follows.named(self.name)

    def column(self, name):
        rows = self.k.sql(f"SELECT external_id, {name} FROM followed WHERE follow = ?", [self.name])
        return dict(map(dict.values, rows))

    @property
    def feedback(self):
        return dict(
            map(dict.values, self.k.sql("SELECT id, label FROM feedback WHERE name = ?", [self.model]))
        )

    @property
    def served(self):
        query = "SELECT count(*) AS n FROM served s JOIN models m ON m.id = s.model_id WHERE m.name = ?"
        return self.k.sql(query, [self.model])[0]["n"]

    def _names(self):
        return [row["name"] for row in self.k.sql("SELECT name FROM follows")]


def answers(k, follow):
    columns = "external_id, text, label, probability, model_id"
    rows = k.sql(f"SELECT {columns} FROM followed WHERE follow = ?", [follow])
    return {id: tuple(rest) for id, *rest in map(dict.values, rows)}


def fresh_answers(k, model, rows):
    """What `answers` must be for these pairs of an id and a text."""
    model_id, texts = k.model(model).id, [text or "" for _, text in rows]
    predicted = zip(rows, texts, k.load(model).predict(texts), strict=True)
    return {str(id): (text, p.label, p.probability, model_id) for (id, _), text, p in predicted}
