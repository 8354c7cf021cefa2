"""Aliases: each points at one version of a model, moves in one step, and keeps its history."""

from typing import Any

from sqlalchemy import Connection, column, delete, exists, insert, select

from kanjo_contracts.errors import ConflictError, InputError, NotFoundError
from kanjo_contracts.names import Reference
from kanjo_contracts.records import Model, Move
from kanjo_schema.clock import now
from kanjo_schema.store import bulk, drafts, references
from kanjo_schema.store.database import Database
from kanjo_schema.store.views import view_of
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import alias_moves, aliases, models

_HISTORY = view_of("alias_history", Move, alias_moves)
_NEWEST = (
    select(*models.c["id", "name", "version", "uses_encoder", "multi_label", "text_columns"])
    .where(models.c.version.is_not(None))
    .order_by(models.c.version.desc())
    .limit(1)
)


class Alias:
    """An alias, locked until the transaction ends. `version` is None if it does not exist."""

    def __init__(self, connection: Connection, name: str, alias: str) -> None:
        self._connection = connection
        self._key = {"name": name, "alias": alias}
        # A new alias has no row to lock, so all of a name's aliases lock its version counter.
        drafts.lock_name(connection, "model", name)
        pointing = select(aliases.c.model_id).filter_by(**self._key).scalar_subquery()
        self.version: int | None = connection.scalar(select(models.c.version).where(models.c.id == pointing))

    def __str__(self) -> str:
        return "{name}@{alias}".format(**self._key)

    def check_unmoved(self, version: int, job_id: int) -> None:
        """Refuse unless the alias points at this version, or has not existed since the job's submission."""
        submitted = select(jobs.c.created_at).where(jobs.c.id == job_id).scalar_subquery()
        since = select(alias_moves).filter_by(**self._key).where(alias_moves.c.moved_at > submitted)
        if self.version == version or not (self.version or self._connection.scalar(select(exists(since)))):
            return
        fate = f"moved to version {self.version}" if self.version else "was deleted"
        raise ConflictError(
            f"{self} {fate} while the job waited or ran, so it was not moved. Submit the job again."
        )

    def move(self, version: int, action: str, job_id: int) -> None:
        if version != self.version:
            model_id = self._model_id(version)
            row = bulk.upsert(self._connection, aliases).values(**self._key, model_id=model_id)
            self._connection.execute(
                row.on_conflict_do_update(index_elements=list(self._key), set_={"model_id": model_id})
            )
            self._record(version, action, job_id)

    def delete(self) -> None:
        self._connection.execute(delete(aliases).filter_by(**self._key))
        self._record(None, "delete", None)

    def earlier_version(self) -> int:
        """The version that a rollback goes to. Each undoes one promotion, and skips deleted models."""
        if self.version is None:
            raise NotFoundError(f"There is no alias {self} to roll back. Promote a version first.")
        earlier: list[int] = []
        moves = select(alias_moves.c.action, alias_moves.c.version).filter_by(**self._key)
        for action, version in self._connection.execute(moves.order_by(alias_moves.c.id)).all():
            if action == "rollback":
                while earlier[-1] != version:
                    earlier.pop()
            else:
                earlier = [] if action == "delete" else [*earlier, version]
        for version in reversed(earlier):
            if version != self.version and self._model_id(version):
                return version
        raise ConflictError(f"{self} has no earlier version to go back to. Promote the one that you want.")

    def _model_id(self, version: int) -> int | None:
        wanted = select(models.c.id).filter_by(name=self._key["name"], version=version)
        found: int | None = self._connection.scalar(wanted.with_for_update(read=True, key_share=True))
        return found

    def _record(self, version: int | None, action: str, job_id: int | None) -> None:
        move: dict[str, Any] = {"version": version, "previous_version": self.version, "action": action}
        self._connection.execute(
            insert(alias_moves).values(**self._key, **move, job_id=job_id, moved_at=now())
        )
        self.version = version


def incumbent(
    connection: Connection, candidate: references.Found | Model, alias: str
) -> references.Found | None:
    """The model that a candidate is compared with.

    That is the one that the alias points at. Without the alias, it is the one that the bare name means or, if
    that is the candidate itself, the newest other version.
    """
    try:
        return references.find_model(connection, f"{candidate.name}@{alias}")
    except NotFoundError:
        serving = references.find_model(connection, candidate.name)
    if serving.id != candidate.id:
        return serving
    others = _NEWEST.filter_by(name=candidate.name).where(models.c.id != candidate.id)
    return connection.execute(others).first()


def candidate(connection: Connection, text: str) -> references.Found:
    """The model to promote. A bare name means its newest version: the live one needs no promoting."""
    bare = Reference.parse(text) == Reference(text)
    newest = connection.execute(_NEWEST.filter_by(name=text)).first() if bare else None
    return newest or references.find_model(connection, text)


def remove(database: Database, text: str) -> None:
    """Delete `name@alias`. Its history stays."""
    wanted = Reference.parse(text)
    if wanted.alias is None:
        raise InputError(f'"{text}" names no alias. Write it as in {wanted.name}@live.')
    with database.write() as connection:
        alias = Alias(connection, wanted.name, wanted.alias)
        if alias.version is None:
            raise NotFoundError(f"There is no alias {alias}. `kanjo aliases` lists them.")
        alias.delete()


def history(database: Database, name: str | None = None) -> list[Move]:
    """The moves of one model's aliases, or of all, oldest first."""
    moves = select(_HISTORY).order_by(column("id"))
    return [Move(*row) for row in database.rows(moves.filter_by(name=name) if name else moves)]
