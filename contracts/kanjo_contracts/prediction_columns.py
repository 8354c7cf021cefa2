"""The columns of a table of predictions, the same in a file and in a data frame."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kanjo_contracts.predictions import Prediction


class Column(NamedTuple):
    source: str
    """A column of the user's, or else `text` or a field of `Prediction`."""
    is_users: bool


def arranged(
    users: Sequence[str],
    roles: Collection[str],
    *,
    scored: bool,
    explained: bool,
    multi_label: bool,
    position: bool = False,
) -> dict[str, Column]:
    """The user's columns, the label and its probability, and then the rest, each by its name in the table.

    `roles` has `id` or `text` if the user's column of that name holds the id or the text. kanjo then leaves
    out its own. Any other of the user's columns that clashes with one of kanjo's becomes `input_NAME`.
    """
    shown = {"actual": scored, "explanation": explained, "position": position, "labels": multi_label}
    leading = ("labels", "label", "probability") if users else ("id", "text")
    fields = dict.fromkeys(
        [*leading, *(name for name in Prediction.model_fields if name != "id"), "id", "text"]
    )
    own = [name for name in fields if shown.get(name, name not in roles)]
    columns, taken = {}, {*own, *users}
    for source in users:
        name = source
        while source in own and name in taken:
            name = f"input_{name}"
        columns[name] = Column(source, is_users=True)
    return columns | {name: Column(name, is_users=False) for name in own}


def roles_of(text_columns: Collection[str], id_column: str | None) -> set[str]:
    return {"text"}.intersection(text_columns) | {"id"}.intersection([id_column])
