"""What is known of each model, its weights aside."""

from collections import defaultdict

from sqlalchemy import ColumnElement, Connection, select

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.records import Model
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.tables.models import aliases, labels, models


def get(database: Database, model_id: int) -> Model:
    with database.read() as connection:
        return with_id(connection, model_id)


def named(connection: Connection, name: str) -> Model:
    return with_id(connection, references.find_model(connection, name).id)


def every(database: Database) -> list[Model]:
    with database.read() as connection:
        return _select(connection, models.c.version.is_not(None))


def labels_of(connection: Connection, name: str) -> set[str]:
    """The labels of all the versions of a name."""
    published = models.c.name == name, models.c.version.is_not(None)
    return set(connection.scalars(select(labels.c.label).join(models).where(*published)))


def with_id(connection: Connection, model_id: int) -> Model:
    """A model by its id. A draft, whose id only its own job knows, has no version."""
    if found := _select(connection, models.c.id == model_id):
        return found[0]
    raise NotFoundError(f"Model {model_id} has been deleted.")


def _select(connection: Connection, *where: ColumnElement[bool]) -> list[Model]:
    own = models.c[tuple(name for name in Model.__annotations__ if name in models.c)]
    thresholds: dict[int, dict[str, float | None]] = defaultdict(dict)
    alias_names: dict[int, list[str]] = defaultdict(list)
    rows = connection.execute(select(*own).where(*where).order_by(models.c.name, models.c.version)).all()
    for row in connection.execute(select(labels).join(models).where(*where).order_by(labels.c.position)):
        thresholds[row.model_id][row.label] = row.threshold
    for row in connection.execute(select(aliases).join(models).where(*where).order_by(aliases.c.alias)):
        alias_names[row.model_id].append(row.alias)
    return [
        Model(
            **row._asdict(),
            labels=list(thresholds[row.id]),
            thresholds={label: least for label, least in thresholds[row.id].items() if least is not None},
            aliases=alias_names[row.id],
        )
        for row in rows
    ]
