"""The texts to label, as a Python caller gives them."""

from collections.abc import Iterable, Mapping
from typing import Any

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.predict import Document
from kanjo_contracts.strings import storable
from kanjo_contracts.validation import parse_storable

Texts = Iterable[str | Mapping[str, Any]]


def listed(texts: Texts, *, whole: bool = False) -> list[Any]:
    """The texts as a spec holds them: each a string, or an object with `text` and perhaps `id`.

    With `whole`, an object keeps its other keys.
    """
    # Iterating a frame gives the names of its columns, which would be taken for texts.
    if hasattr(type(texts), "columns") and not isinstance(texts, list):
        raise InputError(
            f"texts is a list, not a {type(texts).__name__}. Give the column that has the texts."
        )
    if isinstance(texts, str | bytes | Mapping) or not isinstance(texts, Iterable):
        raise InputError("texts is a list. Put a single text in one: texts=[text].")
    if whole:
        return [row.copy() if type(row) is dict else row for row in texts]
    # Rows from `kanjo.read` have labels and other columns too, which a prediction has no use for.
    return [
        row if isinstance(row, str) or not isinstance(row, Mapping) else _id_and_text(row) for row in texts
    ]


def texts_and_ids(texts: Texts) -> tuple[list[str], list[str | None]]:
    """Each text and its id, checked as a job checks them, but in any number."""
    plain: list[str] = []
    ids: list[str | None] = []
    for position, row in enumerate(listed(texts)):
        if isinstance(row, str) and len(row) <= limits.TEXT_CHARACTERS:
            plain.append(storable(row))
            ids.append(None)
        else:
            fields = row if isinstance(row, dict) else {"text": row}
            document = parse_storable(Document, fields, f"row at position {position}")
            plain.append(document.text)
            ids.append(document.id)
    return plain, ids


def _id_and_text(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: row[key] for key in ("id", "text") if key in row}
