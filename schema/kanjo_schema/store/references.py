"""Find the dataset or model that a name stands for."""

from typing import Any, NoReturn

from sqlalchemy import Connection, Row, Select, Table, bindparam, func, select, union

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.names import LIVE, Reference
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.models import aliases, models

Found = Row[*tuple[Any, ...]]


def _newest(table: Table, *columns: str) -> Select[*tuple[Any, ...]]:
    """The given version of a name, or the newest."""
    version = func.coalesce(bindparam("version", type_=table.c.version.type), table.c.version)
    query = select(*table.c["id", "name", "version", *columns])
    query = query.where(table.c.name == bindparam("name"), table.c.version == version)
    return query.order_by(table.c.version.desc()).limit(1)


_DATASET = _newest(
    datasets, "label_counts", "labelled_rows", "multi_label", "text_columns", "row_count", "character_count"
)
_ALIASED = select(aliases.c.model_id).where(
    aliases.c.name == bindparam("name"), aliases.c.alias == bindparam("alias")
)
_MODEL = (
    _newest(models, "uses_encoder", "multi_label", "text_columns")
    .add_columns(_ALIASED.scalar_subquery().label("aliased"))
    .where(models.c.id == func.coalesce(_ALIASED.scalar_subquery(), models.c.id))
)


def find_dataset(connection: Connection, text: str) -> Found:
    """The dataset's id, name and version, and the further columns of `_DATASET`."""
    wanted = Reference.parse(text)
    found = connection.execute(_DATASET, {"name": wanted.name, "version": wanted.version}).first()
    if found is None or wanted.alias:
        _missing(connection, datasets, "dataset", text, wanted, "Import one first.")
    return found


def find_model(connection: Connection, text: str) -> Found:
    """The model's id, name, version, uses_encoder, multi_label and text_columns."""
    wanted = Reference.parse(text)
    alias = wanted.alias or (LIVE if wanted.version is None else "")
    found = connection.execute(
        _MODEL, {"name": wanted.name, "version": wanted.version, "alias": alias}
    ).first()
    if found is None or (wanted.alias and found.aliased is None):
        _missing(connection, models, "model", text, wanted, "Train one first.")
    return found


def stored_uids(connection: Connection, uids: set[str]) -> set[str]:
    """Those that a dataset or a model still has."""
    having = (select(table.c.uid).where(table.c.uid.in_(uids)) for table in (datasets, models))
    return set(connection.scalars(union(*having)))


def _missing(
    connection: Connection, table: Table, noun: str, text: str, wanted: Reference, cure: str
) -> NoReturn:
    recent = (
        select(table.c.name, table.c.version).where(table.c.version.is_not(None)).order_by(table.c.id.desc())
    )
    if versions := connection.execute(recent.where(table.c.name == wanted.name).limit(10)).all():
        cure = f"Choose one of: {', '.join(f'{name}:{version}' for name, version in versions)}."
    elif names := list(dict.fromkeys(connection.scalars(recent.limit(200)))):
        cure = f"Choose one of: {', '.join(names[:10])}."
    raise NotFoundError(f'There is no {noun} "{text}". {cure}')
