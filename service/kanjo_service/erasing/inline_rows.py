"""The rows that a job spec holds itself: texts to predict, rows to import, and corrections."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

from kanjo_files.tables import cells, names
from kanjo_schema.store.monitoring.served_rows import Place


class InlineRow(NamedTuple):
    position: int
    id: str
    text: str | None
    cells: Any


def find(
    spec: dict[str, Any],
    ids: Collection[str],
    result: dict[str, Any] | None = None,
    job_id: int | None = None,
) -> list[InlineRow]:
    """The spec's rows that have one of the ids. The spec may be invalid. An import's result names its id."""
    rows = spec.get("texts") or spec.get("rows")
    if isinstance(rows, list):
        id_keys, text_keys = _keys(rows, result)
        by_place = _named_by_place(spec, ids, job_id) if job_id else []
        return by_place + [
            InlineRow(position, id, _text_in(row, text_keys), row)
            for position, row in enumerate(rows)
            if isinstance(row, dict)
            for id in {cells.loosely(row.get(key)) for key in id_keys}
            if id in ids
        ]
    if spec.get("kind") in ("correct", "feedback") and isinstance(labels := spec.get("labels"), dict):
        by_id = labels if spec.get("by", "id") == "id" else {}
        return [InlineRow(position, id, None, None) for position, id in enumerate(by_id) if id in ids]
    return []


def _named_by_place(spec: dict[str, Any], ids: Collection[str], job_id: int) -> list[InlineRow]:
    """The texts of a predict job that kanjo's own ids name, as `job:4:0` does."""
    places = {id: place for id, place in Place.named_by(ids).items() if place.job_id == job_id}
    texts = dict(enumerate(spec.get("texts") or ())) if places else {}
    return [
        InlineRow(position, id, row["text"] if isinstance(row, dict) else row, None)
        for id, (_, _, position) in places.items()
        if position is not None and (row := texts.get(position))
    ]


def without(spec: dict[str, Any], rows: Collection[InlineRow]) -> dict[str, Any]:
    """The spec without these rows. A text to predict becomes blank, since predictions go by position."""
    positions = {row.position for row in rows}
    if spec.get("texts"):
        return spec | {"texts": ["" if at in positions else text for at, text in enumerate(spec["texts"])]}
    if spec.get("rows"):
        return spec | {"rows": [row for at, row in enumerate(spec["rows"]) if at not in positions]}
    return spec | {
        "labels": dict(pair for at, pair in enumerate(spec["labels"].items()) if at not in positions)
    }


def owners(spec: dict[str, Any]) -> tuple[str | None, str | None]:
    """The bare names of the spec's dataset and its model."""
    dataset, model = (
        re.split("[:@]", name)[0] if isinstance(name, str) else None
        for name in (spec.get("dataset") or spec.get("name"), spec.get("model"))
    )
    return dataset, model


def _text_in(row: dict[str, Any], keys: list[str]) -> str | None:
    return next((row[key] for key in keys if isinstance(row.get(key), str)), None)


def _keys(rows: list[Any], result: dict[str, Any] | None) -> tuple[list[str], list[str]]:
    """The keys that hold the id, and those that hold the text."""
    if result and "report" in result:
        columns = result["report"]["sources"][0]["columns"]
        return [columns["id"]] if columns["id"] else [], columns["text"] if len(columns["text"]) == 1 else []
    keys = {key for row in rows if isinstance(row, dict) for key in row}
    id_keys = names.likeliest(names.ID, keys) or [key for key in keys if names.could_be_id(key)]
    return id_keys, names.likeliest(names.TEXT, keys)
