"""The Python client."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self, Unpack

import kanjo_migrations
from kanjo import importing, recipe_files, submitting, weight_files
from kanjo.job import Job
from kanjo.reading import Intake
from kanjo.recipe_files import RecipeLike
from kanjo.results import CrossValidation, Evaluation, Prediction, TrainedModel
from kanjo.service import Service
from kanjo.status import Status, status
from kanjo_schema.errors import InputError
from kanjo_schema.settings import Settings
from kanjo_schema.specs import JobOptions, Spec, parse_spec
from kanjo_schema.states import State
from kanjo_schema.store import datasets, deletion, jobs, models, queries
from kanjo_schema.store.database import Database
from kanjo_schema.store.datasets import Dataset
from kanjo_schema.store.jobs import JobRecord
from kanjo_schema.store.models import Model


def connect(
    database_url: str | None = None, redis_url: str | None = None, workers: int | None = None
) -> "Client":
    """Open a client. The URLs default to KANJO_DATABASE_URL and KANJO_REDIS_URL.

    Without a Redis, the first job starts an embedded worker with `workers` processes.
    """
    return Client(Settings.load(database_url=database_url, redis_url=redis_url, concurrency=workers))


class Client:
    """Threads may share one. Every method that submits a job returns its `Job` at once."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.service = Service(settings, self.database)
        kanjo_migrations.ensure(self.database, may_upgrade=self.service.embedded and self.database.sqlite)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """An embedded worker hands its unfinished jobs back. The next one on this database resumes them."""
        self.service.close()
        self.database.close()

    # Jobs

    def submit(self, spec: Mapping[str, Any] | Spec) -> Job[Any]:
        """Submit a job spec, the same that HTTP and the inbox take."""
        parsed = spec if isinstance(spec, Spec) else parse_spec(spec)
        job_id = submitting.submit(self.database, parsed, self.service.doorbell.tell)
        return Job(self.database, self.service, job_id)

    def train(
        self,
        dataset: str,
        name: str | None = None,
        recipe: RecipeLike = "default",
        seed: int = 0,
        **options: Unpack[JobOptions],
    ) -> Job[TrainedModel]:
        """Train the next version of the model `name`, which defaults to the dataset's."""
        return self._submit("train", dataset=dataset, name=name, recipe=recipe, seed=seed, **options)

    def cross_validate(
        self,
        dataset: str,
        folds: int = 5,
        recipe: RecipeLike = "default",
        seed: int = 0,
        *,
        group_by: str | None = None,
        **options: Unpack[JobOptions],
    ) -> Job[CrossValidation]:
        """Score a recipe on stratified folds. Equal texts share a fold, as do equal values of `group_by`."""
        fields = {"folds": folds, "recipe": recipe, "seed": seed, "group_by": group_by}
        return self._submit("cross_validate", dataset=dataset, **fields, **options)

    def evaluate(
        self,
        model: str,
        dataset: str,
        *,
        min_probability: float | None = None,
        all_probabilities: bool = False,
        **options: Unpack[JobOptions],
    ) -> Job[Evaluation]:
        """Score a model on a labelled dataset."""
        fields = {"min_probability": min_probability, "all_probabilities": all_probabilities}
        return self._submit("evaluate", model=model, dataset=dataset, **fields, **options)

    def predict(
        self,
        model: str,
        texts: Iterable[str | Mapping[str, Any]] | None = None,
        *,
        dataset: str | None = None,
        min_probability: float | None = None,
        all_probabilities: bool = False,
        **options: Unpack[JobOptions],
    ) -> Job[Sequence[Prediction]]:
        """Label `texts`, each a string or `{"id": ..., "text": ...}`, or else a stored dataset."""
        if isinstance(texts, str | bytes | Mapping):
            raise InputError("texts is a list. Put a single text in one: texts=[text].")
        listed = None if texts is None else [_text_and_id(text) for text in texts]
        fields = {"min_probability": min_probability, "all_probabilities": all_probabilities}
        return self._submit("predict", model=model, texts=listed, dataset=dataset, **fields, **options)

    def model_from_weights(
        self,
        path: str | os.PathLike[str],
        name: str,
        recipe: RecipeLike = "stemmed-sgd",
        labels: Sequence[str] = ("-1", "+1"),
    ) -> Job[TrainedModel]:
        """Make a model from lines of `feature TAB weight`, whose weights speak for the second of `labels`."""
        header, rows = weight_files.read(path)
        return self._submit("from_weights", name=name, recipe=recipe, labels=header or labels, weights=rows)

    def job(self, job_id: int) -> Job[Any]:
        return Job(self.database, self.service, int(job_id), jobs.get(self.database, int(job_id)))

    def jobs(self, limit: int = 20, state: str | None = None, before: int | None = None) -> list[JobRecord]:
        """The newest jobs, or those before a given id."""
        if state is not None and state not in tuple(State):
            raise InputError(f"A job's state is one of: {', '.join(State)}.")
        return jobs.recent(self.database, limit, State(state) if state else None, before)

    # Datasets and models

    def add_dataset(self, name: str, rows: Any, *, append: bool = False, **columns: Any) -> Dataset:
        """Store the next version of a dataset: all of the rows, or nothing.

        `rows` is what `kanjo.read` returns, a pandas or Polars frame, or an iterable of dicts or strings.
        `columns` may name their `text`, `label` and `id`, and map `ratings`. With `append`, the rows follow
        those of the newest version.
        """
        with importing.imported(self.database, name, Intake(rows, **columns), append=append) as draft:
            draft.commit()
        return datasets.get(self.database, draft.id)

    def dataset(self, name: str) -> Dataset:
        return datasets.named(self.database, name)

    def datasets(self) -> list[Dataset]:
        return datasets.every(self.database)

    def model(self, name: str) -> Model:
        return models.named(self.database, name)

    def models(self) -> list[Model]:
        return models.every(self.database)

    def weights(self, model: str, label: str, top: int | None = None) -> list[tuple[str, float]]:
        """A label's features and weights, highest first. `top` keeps the highest and the lowest so many."""
        from kanjo import weights

        return weights.ranked(self.database, self.model(model), [label], top)[0]

    def export_model(self, model: str, path: str | os.PathLike[str]) -> None:
        """Write a model to one file, which predicts the same in any other database."""
        from kanjo import model_files

        model_files.export(self.database, self.model(model), path)

    def import_model(self, path: str | os.PathLike[str], name: str | None = None) -> Model:
        from kanjo import model_files

        return models.get(self.database, model_files.restore(self.database, path, name))

    def delete_dataset(self, name: str) -> list[str]:
        """Delete `name:2`, or every version of `name`, with the jobs that read it."""
        return deletion.delete_dataset(self.database, name)

    def delete_model(self, name: str) -> list[str]:
        """Delete `name:3`, or every version of `name`, with the jobs that made or applied it."""
        return deletion.delete_model(self.database, name)

    def delete_job(self, job_id: int) -> None:
        deletion.delete_job(self.database, job_id)

    def delete_jobs(self, *, older_than_days: float) -> int:
        """Delete finished jobs and their results, except those that made a model. Returns how many."""
        return deletion.delete_old_jobs(self.database, older_than_days)

    def status(self) -> Status:
        return status(self.database, self.service)

    def sql(self, query: str) -> list[dict[str, Any]]:
        """Run one read-only statement."""
        return queries.run(self.database, query)

    def _submit(self, kind: str, **fields: Any) -> Job[Any]:
        if "recipe" in fields:
            fields["recipe"] = recipe_files.inline(fields["recipe"])
        return self.submit({"kind": kind, **fields})


def _text_and_id(row: str | Mapping[str, Any]) -> object:
    """Rows from `kanjo.read` have labels and other columns too, which a prediction has no use for."""
    return {key: row[key] for key in ("id", "text") if key in row} if isinstance(row, Mapping) else row
