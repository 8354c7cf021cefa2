"""Label Studio's tasks as rows. A label is what people chose, never what a model predicted."""

from collections.abc import Mapping
from typing import Any

from kanjo_contracts.label_lists import listed_labels
from kanjo_files.labels.entries import agreed
from kanjo_files.tables.table import Table

_ANSWERS = {"choices", "taxonomy", "rating"}


def is_task(row: Any) -> bool:
    return isinstance(row, dict) and isinstance(row.get("data"), dict) and "text" not in row


def flattened(table: Table, tasks: list[Any]) -> tuple[list[Any], list[str]]:
    """A row for each task, with a column for each of the project's fields; and the fields' names."""
    if not (tasks and is_task(tasks[0])):
        return tasks, []
    answers = list(map(_answers, tasks))
    answered = (field for own in answers for annotation in own for field in annotation)
    fields = list(dict.fromkeys(answered)) or ["label"] * ("annotations" in tasks[0])
    table.admit(
        fields, len(tasks), len(tasks) + sum(len(annotation) for own in answers for annotation in own)
    )
    rows = [
        _row(task, {field: _cell(own, field) for field in fields}) if is_task(task) else task
        for task, own in zip(tasks, answers, strict=True)
    ]
    return rows, fields


def _row(task: dict[str, Any], answers: Mapping[str, object]) -> dict[str, Any]:
    data = task["data"]
    if not answers:
        return {key: value for key, value in task.items() if key != "data"} | dict(data)
    if not answers.keys().isdisjoint(data):
        data = {f"data.{key}" if key in answers else key: value for key, value in data.items()}
    return {"id": task.get("id"), **data, **answers}


def _answers(task: Any) -> list[dict[str, list[Any]]]:
    """For each annotation, the labels of each field."""
    annotations = _objects(is_task(task) and (task.get("annotations") or task.get("completions")))
    return [_fields(annotation) for annotation in annotations if not annotation.get("was_cancelled")]


def _fields(annotation: Mapping[str, Any]) -> dict[str, list[Any]]:
    fields: dict[str, list[Any]] = {}
    for result in _objects(annotation.get("result")):
        value = result.get("value")
        # A value with a start is about a span, not the whole text.
        if isinstance(value, dict) and "start" not in value and not _ANSWERS.isdisjoint(value):
            fields.setdefault(str(result.get("from_name", "label")), []).extend(listed_labels(value))
    return fields


def _cell(annotations: list[dict[str, list[Any]]], field: str) -> Any:
    """A task that was submitted with no choice has none of the labels. One that nobody did is unlabelled."""
    if labels := agreed(annotation[field] for annotation in annotations if annotation.get(field)):
        return labels[0] if isinstance(labels, list) and len(labels) == 1 else labels
    return [] if annotations else None


def _objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
