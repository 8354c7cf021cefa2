"""Rebuild the user's columns from stored documents."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import Any

import orjson

from kanjo_contracts.documents import Batch
from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.strings import label_key
from kanjo_files.labels.notation import Notation
from kanjo_files.labels.spread import Spread
from kanjo_files.originals.layout import LABEL_CELL, Layout, Row
from kanjo_files.tables import cells
from kanjo_files.tables.kinds import restored


def columns(layout: Layout, batch: Batch, names: Iterable[str]) -> dict[str, Sequence[Any]]:
    """Those of the layout's columns, each with the values that the user's table held."""
    own: dict[str | None, Sequence[Any]] = {layout.id: batch.ids, layout.label: batch.labels}
    own |= dict.fromkeys(layout.text[-1:], batch.texts)
    if layout.label_columns and (layout.spread or layout.notation is not None):
        own |= _set_columns(layout, batch)
    metadata = _objects(batch.metadata) if any(batch.metadata) else None
    found: dict[str, Sequence[Any]] = {}
    for name in names:
        values = own.get(name) or [None] * len(batch)
        found[name] = list(map(dict.get, metadata, repeat(name), values)) if metadata else values
    if any(batch.originals):
        _restore(layout, batch, found)
    for name in found.keys() & layout.typed:
        found[name] = [None if value == "" else value for value in found[name]]
    return found


def row(stored: Row) -> list[Any]:
    return [restored(text, kind) for text, kind in stored]


def inferred_layout(batches: Iterable[Batch]) -> Layout:
    """For a dataset that was stored without one: its id, text and label, and then its metadata."""
    others: dict[str, None] = {}
    has_ids = has_labels = False
    for batch in batches:
        others.update(dict.fromkeys(chain.from_iterable(_objects(batch.metadata))))
        has_ids, has_labels = has_ids or any(batch.ids), has_labels or any(batch.labels)
    present = {"id": has_ids, "text": True, "label": has_labels}
    own = {name: name for name in present if present[name] and name not in others}
    return Layout([*own, *others], ["text"] if "text" in own else [], own.get("label"), own.get("id"))


def _objects(metadata: Sequence[str | None]) -> list[dict[str, Any]]:
    objects: list[dict[str, Any]] = orjson.loads(f"[{','.join([each or '{}' for each in metadata])}]")
    return objects


def _restore(layout: Layout, batch: Batch, found: dict[str, Sequence[Any]]) -> None:
    parsed = {original: orjson.loads(original or "[{},{}]") for original in set(batch.originals)}
    kinds, kept = zip(*map(parsed.__getitem__, batch.originals), strict=True)
    typed, replaced = (set(chain.from_iterable(part)) for part in zip(*parsed.values(), strict=True))
    for name, values in found.items():
        if name == layout.label and layout.notation is None:
            values = _label_cells(values, kept, rated=layout.rated)
        if name in layout.text[-1:] and not replaced.isdisjoint(layout.text[:-1]):
            # A row that keeps a part of its text does not have the whole of it in this column.
            values = [
                v if own.keys().isdisjoint(layout.text) else None for v, own in zip(values, kept, strict=True)
            ]
        if name in replaced:
            values = list(map(dict.get, kept, repeat(name), values))
        if name in typed:
            values = list(map(restored, values, map(dict.get, kinds, repeat(name))))
        found[name] = values


def _set_columns(layout: Layout, batch: Batch) -> dict[str | None, Sequence[Any]]:
    """Each row's own cells for its labels or, once they are corrected, cells in the table's notation."""
    notation, spread = Notation(**layout.notation or {}), layout.spread and Spread(**layout.spread)

    @cache
    def written(cell: str | None, original: str | None) -> Sequence[Any]:
        labels = None if cell is None else labels_in(cell, multi_label=layout.notation is not None)
        own = orjson.loads(original)[1].get(LABEL_CELL) if original else None
        return notation.row(spread, labels, own) if spread else [notation.cell(labels, own)]

    rows = map(written, batch.labels, batch.originals or repeat(None))
    return dict(zip(layout.label_columns, zip(*rows, strict=True), strict=False))


def _label_cells(labels: Sequence[Any], kept: Sequence[Mapping[str, Any]], *, rated: bool) -> list[Any]:
    given = (own.get(LABEL_CELL, label) for own, label in zip(kept, labels, strict=True))
    pairs = zip(given, labels, strict=True)
    return [cell if cell == label or rated or _reads_as(cell, label) else label for cell, label in pairs]


def _reads_as(cell: Any, label: str | None) -> bool:
    """It does not once the label has been corrected."""
    try:
        return label_key(cells.label(cell) or "") == label_key(label or "")
    except ValueError:
        return False
