"""Settle what a retraining works on, when it is submitted."""

from sqlalchemy import Connection

from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.retrain import Retrain
from kanjo_contracts.jobs.train import Train
from kanjo_contracts.names import Reference
from kanjo_contracts.records import Model
from kanjo_schema.store import references
from kanjo_schema.store.data import datasets
from kanjo_schema.store.registry import models
from kanjo_service import targets


def with_its_dataset(connection: Connection, spec: Retrain) -> Retrain:
    """The spec, naming the dataset that takes the feedback."""
    model = models.named(connection, spec.model)
    if Reference.parse(spec.model).version and references.find_model(connection, model.name).id != model.id:
        raise InputError(
            f'{model} is not the version that serves. Retrain "{model.name}", or promote it first.'
        )
    name = spec.dataset or (model.dataset_id and datasets.with_id(connection, model.dataset_id).name)
    if not name:
        raise InputError(
            f"The model {model} was not trained in this database. Name a dataset to train it on."
        )
    dataset = references.find_dataset(connection, name)
    if dataset.multi_label != model.multi_label:
        raise InputError(
            f"Only one of the model {model} and the dataset {dataset.name}:{dataset.version} is multi-label. "
            "Name another dataset, or train a new model."
        )
    if spec.if_better and Reference.parse(spec.if_better).name == dataset.name:
        raise InputError(f"The new version learns from {dataset.name}. Name another dataset to compare on.")
    training_like(model, name, dataset.label_counts)
    return spec.model_copy(update={"dataset": name})


def training_like(model: Model, dataset: str, label_counts: dict[str, int]) -> Train:
    """The training job that makes the model's next version, with its target and its seed."""
    like = Train(dataset=dataset, name=model.name, like=str(model), seed=model.seed or 0)
    return targets.with_its_label(targets.inherited(like, model), label_counts)
