"""What a job is to learn from a dataset: which labels, and by which recipe."""

from importlib.util import find_spec

from sqlalchemy import Connection

from kanjo_contracts.defaults import Shape
from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import RecipeChoice, Spec
from kanjo_contracts.jobs.next_to_label import AUTO, NextToLabel
from kanjo_contracts.jobs.train import Train
from kanjo_contracts.label_names import as_spelt_in, rows_to_calibrate, says_something, wordings
from kanjo_contracts.presets import resolve
from kanjo_contracts.queues import Queue
from kanjo_contracts.recipes import Recipe
from kanjo_schema.store.output import offers
from kanjo_schema.store.queue import workers
from kanjo_schema.store.references import Found
from kanjo_schema.store.registry import models


def check_labels(dataset: str, label_counts: dict[str, int], *, learns: bool, multi_label: bool) -> None:
    """Refuse a dataset that has too few labels to learn from, or to score on."""
    if not label_counts:
        by_name = ", train from the labels' names with --recipe few-shot --labels A,B," if learns else ","
        raise InputError(
            f"The dataset {dataset} has no labels. Import it again, naming its label column{by_name} "
            "or label some rows with `kanjo label`."
        )
    if learns and len(label_counts) == 1 and not multi_label:
        (label,) = label_counts
        raise InputError(f'The dataset {dataset} has only one label, "{label}". Add rows with another label.')


def with_last_settings(connection: Connection, spec: NextToLabel, dataset: Found) -> NextToLabel:
    """The spec, with the last round's labels and recipe wherever it gives none."""
    last = offers.last_settings(connection, dataset.id)
    labels, choice = spec.labels or (last.labels if last else {}), spec.recipe
    if choice == AUTO:
        choice = last.recipe if last else "default"
        if labels and not (last and last.labels) and _has_encoders(connection):
            choice = "few-shot"
    labels = as_spelt_in(dataset.label_counts, spec.labels or resolve(choice).named_labels or labels)
    return spec.model_copy(update={"labels": labels, "recipe": choice})


def _has_encoders(connection: Connection) -> bool:
    """Whether a live worker can run encoders or, with no worker alive, whether this installation can."""
    queues = workers.served_queues(connection)
    return Queue.ENCODER in queues if queues else find_spec("transformers") is not None


def recipe_for(connection: Connection, spec: Spec, choice: RecipeChoice, dataset: Found) -> Recipe:
    recipe, given = resolve(choice), getattr(spec, "labels", None)
    if given and spec.learns and not recipe.is_few_shot:
        raise InputError(
            f"Only the few-shot recipe learns from the labels' names, and this is {recipe.model.kind}. "
            "Choose the recipe few-shot, or drop labels."
        )
    named = as_spelt_in(dataset.label_counts, given or recipe.named_labels)
    counts, multi_label = dict.fromkeys(named, 1) | dataset.label_counts, dataset.multi_label
    if isinstance(spec, Train) and spec.teacher:
        if dataset.labelled_rows == dataset.row_count:
            raise InputError(
                f"Every row of {dataset.name}:{dataset.version} has a label, so a teacher adds nothing. "
                "Append rows without labels, or drop teacher."
            )
        teacher = models.named(connection, spec.teacher)
        counts = dict.fromkeys(teacher.labels, dataset.row_count // len(teacher.labels) + 1)
        multi_label = teacher.multi_label
    if spec.learns:
        check_labels(f"{dataset.name}:{dataset.version}", counts, learns=True, multi_label=multi_label)
    recipe.check_task(multi_label)
    if recipe.is_few_shot:
        _check_few_shot(spec, named, dataset)
        return recipe.model_copy(update={"model": recipe.model.model_copy(update={"labels": named})})
    shape = Shape.of(dataset)._replace(label_counts=counts.values(), multi_label=multi_label)
    return resolve(choice, shape)


def _check_few_shot(spec: Spec, named: dict[str, str], dataset: Found) -> None:
    rowless = {label: text for label, text in wordings(named).items() if label not in dataset.label_counts}
    if spec.learns and (unclear := [label for label, text in rowless.items() if not says_something(text)]):
        raise InputError(
            f"These labels have no rows, and their names say nothing about their texts: {listed(unclear)}. "
            "Give each a description, as in 1=a complaint."
        )
    if not (isinstance(spec, Train) and spec.aim):
        return
    needed = rows_to_calibrate(len(rowless) + len(dataset.label_counts))
    if dataset.labelled_rows < needed or rowless:
        lack = f"these have no rows: {listed(list(rowless))}"
        if dataset.labelled_rows < needed:
            lack = f"{dataset.name}:{dataset.version} has {dataset.labelled_rows:,}"
        raise InputError(
            f"A {'precision' if spec.precision else 'recall'} target needs {needed:,} labelled rows, with "
            f"some of each label, and {lack}. Label more with `kanjo label`, or drop the target."
        )
