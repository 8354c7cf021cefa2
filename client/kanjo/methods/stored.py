"""Add, list and delete datasets and models."""

import os
from typing import TYPE_CHECKING, Any

from kanjo_contracts import extras
from kanjo_contracts.records import Dataset, Model, Move, Verdict

if TYPE_CHECKING:
    from kanjo.predictor import Predictor
    from kanjo.transports import Transport


class StoredMethods:
    transport: "Transport"

    # Datasets

    def add_dataset(
        self, name: str, rows: Any, *, append: bool = False, update: bool = False, **options: Any
    ) -> Dataset:
        """Store the next version of a dataset: all of the rows, or nothing.

        `rows` is what `kanjo.read` returns, a pandas or Polars frame, or an iterable of dicts or strings.
        `options` are those of `kanjo.read`, such as `text` and `label`. With `append`, the rows follow
        those of the newest version. `update` does the same, except that a row replaces the one with its id.
        """
        return self.transport.add_dataset(name, rows, options, append=append, update=update)

    def dataset(self, name: str) -> Dataset:
        """Get a dataset: `name` for its newest version, or `name:2`."""
        return self.transport.dataset(name)

    def datasets(self) -> list[Dataset]:
        """List every version of every dataset."""
        return self.transport.datasets()

    def delete_dataset(self, name: str) -> list[str]:
        """Delete `name:2`, or every version of `name`, with the jobs that read it."""
        return self.transport.delete_dataset(name)

    # Models

    def model(self, name: str) -> Model:
        """Get a model: `name`, `name:3` or `name@alias`."""
        return self.transport.model(name)

    def models(self) -> list[Model]:
        """List every version of every model."""
        return self.transport.models()

    def weights(self, model: str, label: str, top: int | None = None) -> list[tuple[str, float]]:
        """A label's features and weights, highest first. `top` keeps that many from each end."""
        return self.transport.weights(self.model(model), [str(label)], top)[0]

    def load(self, model: str) -> "Predictor":
        """Load a stored model, to predict with in this process. It then needs no database."""
        with extras.needed("engine"):
            from kanjo.predictor import Predictor

        found = self.model(model)
        return Predictor(self.transport.load(str(found)), str(found), found.text_columns)

    def export_model(self, model: str, path: str | os.PathLike[str], *, fingerprints: bool = False) -> None:
        """Write a model to one file, which predicts the same in any other database.

        With `fingerprints`, evaluations there recognise its training rows, and so can whoever has the file.
        """
        self.transport.export_model(model, path, fingerprints=fingerprints)

    def import_model(self, path: str | os.PathLike[str], name: str | None = None) -> Model:
        """Store an exported model as the next version of `name`, or of the name in the file."""
        return self.transport.import_model(path, name)

    def delete_model(self, name: str) -> list[str]:
        """Delete `name:3`, or every version of `name`, with its live predictions and its jobs.

        The name's feedback and audits stay, with their texts, until `delete_feedback`.
        """
        return self.transport.delete_model(name)

    def alias_history(self, name: str | None = None) -> list[Move]:
        """List every move of the aliases of one model's name, or of all, the oldest first."""
        return self.transport.alias_history(name)

    def verdicts(self, name: str | None = None) -> list[Verdict]:
        """Why versions were promoted or refused, oldest first. No delete removes these."""
        return self.transport.verdicts(name)

    def delete_alias(self, alias: str) -> None:
        """Delete `name@alias`. The model and the history stay."""
        self.transport.delete_alias(alias)
