"""Check a follow against its table, its model and the other follows, and spell out its columns."""

import re
from collections.abc import Iterable

from sqlalchemy import ARRAY, JSON, Enum, Integer, String
from sqlalchemy.types import NullType

from kanjo_contracts.errors import ConflictError, InputError
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.records import Model
from kanjo_files.tables.table import shown
from kanjo_schema.store.sources.catalog import Relation
from kanjo_schema.store.sources.followed_table import FollowedTable
from kanjo_service import sources


def with_resolved_columns(spec: FollowSpec, model: Model) -> FollowSpec:
    with sources.opened(spec.source, spec.table) as relation:
        if not (id := sources.id_column(relation, spec.id)):
            raise InputError(
                f"Choose the column that tells the rows of {relation} apart, with --id. {relation.listing}"
            )
        optional = {"label": spec.label, "changed": spec.changed, "write_to": spec.write_to}
        found = {key: relation.column(name, key.replace("_", "-")) for key, name in optional.items() if name}
        text = sources.text_columns(relation, spec.text or (), model.text_columns)
        place = {"source": relation.source.name, "table": relation.name}
        spec = spec.model_copy(update={**place, "id": id, "text": text, **found})
        if spec.overwrite and spec.write_to in (None, spec.label):
            raise InputError(
                "--overwrite needs a --write-to column other than the --label column. Name one, or drop it."
            )
        if spec.write_to:
            if spec.write_to in (id, spec.changed, *text, *relation.primary_key):
                raise InputError(
                    f'Writing to "{spec.write_to}" would destroy what kanjo reads. '
                    "Give --write-to another column."
                )
            _check_labels_fit(relation, spec.write_to, model)
        # A view may take long to give even one row. Its repeats are left for the worker to report.
        if relation.is_table and (repeated := FollowedTable(relation, spec).repeated_id()) is not None:
            raise repeated_id(relation, repeated)
    return spec


def repeated_id(relation: Relation, id: str) -> InputError:
    return InputError(f'The id "{shown(id)}" is on several rows of {relation}. Choose another --id.')


def check_no_conflict(spec: FollowSpec, others: Iterable[Follow]) -> None:
    """Two follows would overwrite each other's answers for ever, or take them for feedback."""
    for other in others:
        if (other.spec.source, other.spec.table) == (spec.source, spec.table):
            for writer, reader in ((spec, other.spec), (other.spec, spec)):
                if writer.write_to and writer.write_to in (reader.write_to, reader.label):
                    raise ConflictError(
                        f'The follow "{other.name}" uses the column "{writer.write_to}" too, and one '
                        "would write to it. Choose another column, or change that follow with --name."
                    )


def _check_labels_fit(relation: Relation, column: str, model: Model) -> None:
    """An answer must read back as it was written, or it could not be told from a person's."""
    match relation.types[column]:
        case Enum(enums=values):
            fits = not model.multi_label and set(model.labels) <= set(values)
        case String(length=length):
            fits = length is None or length >= max(map(len, model.labels))
        case Integer():
            fits = not model.multi_label and all(
                re.fullmatch("0|-?[1-9][0-9]*", each) for each in model.labels
            )
        case JSON() | ARRAY():
            fits = model.multi_label
        case other:
            fits = isinstance(other, NullType)
    if not fits:
        raise InputError(
            f'The column "{column}" of {relation} cannot hold every label of {model}. '
            "Give --write-to a text column."
        )
