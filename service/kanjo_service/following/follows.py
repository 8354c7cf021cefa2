"""Make, pause, resume, remove and list follows. `Client` documents these."""

from itertools import chain, count

from sqlalchemy.exc import IntegrityError

from kanjo_contracts.errors import ConflictError
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.names import Reference, name_from
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import declared
from kanjo_schema.store.registry import models


class Follows:
    """What reads a source is imported late, so that other commands start quickly."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, spec: FollowSpec) -> Follow:
        from kanjo_service.following import checking

        with self._database.read() as connection:
            model = models.named(connection, spec.model)
        spec = checking.with_resolved_columns(spec, model)
        try:
            with self._database.write() as connection:
                existing = declared.every(connection)
                name = spec.name or _name_for(spec, model.name, existing)
                checking.check_no_conflict(spec, (other for other in existing if other.name != name))
                declared.put(connection, name, spec)
                return declared.named(connection, name)
        except IntegrityError:
            raise ConflictError(f'The follow "{name}" was just made by someone else. Try again.') from None

    def every(self, *, counted: bool = True) -> list[Follow]:
        with self._database.read() as connection:
            found = declared.every(connection)
        return self._counted(found) if found and counted else found

    def named(self, name: str) -> Follow:
        with self._database.read() as connection:
            found = declared.named(connection, name)
        return self._counted([found])[0]

    def pause(self, name: str) -> Follow:
        return self._change(name, paused=True)

    def resume(self, name: str) -> Follow:
        return self._change(name, paused=False)

    def relabel(self, name: str) -> Follow:
        return self._change(name, relabelling=True, passed_at=None)

    def remove(self, name: str) -> None:
        declared.remove(self._database, name)

    def _change(self, name: str, **values: object) -> Follow:
        with self._database.write() as connection:
            declared.change(connection, name, **values)
            return declared.named(connection, name)

    def _counted(self, follows: list[Follow]) -> list[Follow]:
        from kanjo_service.following import backlogs

        return backlogs.counted(self._database, follows)


def _name_for(spec: FollowSpec, model_name: str, existing: list[Follow]) -> str:
    """The name of the existing follow of this table and model, or else a free name made from the table's."""
    for follow in existing:
        place = follow.spec.source, follow.spec.table, Reference.parse(follow.spec.model).name
        if place == (spec.source, spec.table, model_name):
            return follow.name
    taken, longer = {follow.name for follow in existing}, name_from(f"{spec.table}-{model_name}")
    names = chain([name_from(spec.table), longer], (f"{longer}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)
