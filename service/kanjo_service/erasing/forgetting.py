"""Forget rows: find their copies, choose those that were asked for, and erase them.

Each kind of copy is found by the id alone, so a run that is cut short is finished by running it again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from redis import Redis, RedisError

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import ConflictError, InputError, UnavailableError
from kanjo_contracts.forgetting import Forget, Forgotten, Found, Kind
from kanjo_schema.store import drafts, pacing
from kanjo_schema.store.admin import removal, sqlite_files
from kanjo_schema.store.database import Database
from kanjo_schema.store.erasing import dataset_rows, findings, job_contents, served_copies
from kanjo_schema.store.erasing.copies import Copy
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.store.monitoring.served_rows import Place
from kanjo_schema.store.queue import workers
from kanjo_schema.store.queue.jobs import Events
from kanjo_service.erasing import ambiguity, inline_rows, redis_copies, searching
from kanjo_service.erasing.redacting import MARK, Redactor
from kanjo_service.messaging.dispatcher import Dispatcher

Key = TypeVar("Key", bound=Hashable)


def forget(database: Database, dispatcher: Dispatcher, asked: Forget) -> Forgotten:
    if dispatcher.embedded and not all(worker.embedded for worker in workers.alive(database)):
        raise ConflictError(
            "The workers use a Redis, which may hold the rows too. Set KANJO_REDIS_URL to it."
        )
    # An embedded worker has no inbox.
    redis = None if dispatcher.embedded else dispatcher.broker.redis
    try:
        return _forget(database, redis, dispatcher.publish, asked)
    except RedisError as error:
        raise UnavailableError(
            f"Cannot search Redis for the rows ({type(error).__name__}). "
            "Check that it is up, and forget them again."
        ) from None


def _forget(
    database: Database, redis: Redis | None, publish: Callable[[Events], None], asked: Forget
) -> Forgotten:
    ids = list(dict.fromkeys(asked.ids))
    _check_own_ids(database, ids)

    def is_chosen(copy: Copy) -> bool:
        named = (asked.dataset, copy.dataset), (asked.model, copy.model)
        return not (asked.dataset or asked.model) or any(name and name == its for name, its in named)

    found = searching.everywhere(database, redis, ids)
    chosen = list(filter(is_chosen, found))
    trained, trained_on = searching.trained_models(database, chosen)
    ambiguous = ambiguity.ambiguous(chosen, trained_on)
    is_wiped = True
    if not asked.preview:
        if ambiguous and not asked.force:
            raise _refusal(ambiguous[0], chosen)
        # If this process dies, the record has a worker clear the leftovers and the files.
        with database.write() as connection:
            removal.record(database, connection, removal.Kind.LEFTOVERS)
        eraser = _Eraser(database, redis, publish, {model.partition(":")[0] for model in trained})
        pacing.run(database, eraser.erasing(chosen))
        if redis is not None:
            redis_copies.rebuild_replies(redis, {c.key[0] for c in chosen if c.kind is Kind.PREDICTIONS})
        # A job, an audit or a reply may have copied a row between the search and the erasing.
        texts = {text for copy in chosen for text in copy.texts}
        later = filter(is_chosen, searching.everywhere(database, redis, ids) if chosen else ())
        pacing.run(database, eraser.erasing([copy for copy in later if texts.issuperset(copy.texts)]))
        drafts.discard_abandoned(database)
        # Rows that an earlier delete has yet to remove may be among them too.
        is_wiped = removal.finish(database, 0) and not sqlite_files.is_too_large(database)

    return Forgotten(
        preview=asked.preview,
        found=_counted(found, ids, is_chosen),
        not_found=sorted(set(ids) - {copy.id for copy in chosen}, key=ids.index),
        ambiguous=ambiguous,
        trained_models=trained,
        still_in_file=not is_wiped,
    )


def _check_own_ids(database: Database, ids: list[str]) -> None:
    """If a row has an id from its caller, its copies are kept under that, and not under kanjo's own."""
    with database.read() as connection:
        for place, id in served_rows.callers_ids_at(connection, Place.named_by(ids).values()):
            if id not in ids:
                raise InputError(f'The row {place} has the id "{id}". Forget it by that id.')


def _counted(copies: list[Copy], ids: list[str], is_chosen: Callable[[Copy], bool]) -> list[Found]:
    """A line for each id, place and kind of copy, in the order in which the ids were given."""
    counts = Counter[tuple[Any, ...]]()
    for copy in copies:
        counts[copy.id, copy.dataset, copy.model, copy.kind, is_chosen(copy)] += copy.count
    lines = (
        Found(id=id, dataset=dataset, model=model, kind=kind, copies=count, chosen=chosen)
        for (id, dataset, model, kind, chosen), count in counts.items()
    )
    return sorted(lines, key=lambda line: ids.index(line.id))


def _refusal(id: str, copies: list[Copy]) -> ConflictError:
    holders = (copy for copy in copies if copy.id == id and copy.texts)
    places = dict.fromkeys(
        f"dataset {each.dataset}" if each.dataset else f"model {each.model}" for each in holders
    )
    return ConflictError(
        f'The id "{id}" stands for different texts, in {listed(list(places))}, so nothing was forgotten. '
        "Choose with --dataset or --model, or forget them all with --force."
    )


class _Eraser:
    def __init__(
        self, database: Database, redis: Redis | None, publish: Callable[[Events], None], trained: set[str]
    ) -> None:
        self._database, self._redis, self._publish, self._trained = database, redis, publish, trained

    def erasing(self, copies: list[Copy]) -> Iterator[None]:
        """Erase the copies, yielding after each transaction.

        Whatever can be found only by the rows' texts goes first, so that a second run can still finish the
        work.
        """
        if not copies:
            return
        redactor = Redactor(copies)
        with self._database.read() as connection:
            names = findings.models_monitored_on(
                connection, {copy.dataset for copy in copies if copy.dataset}
            )
            groups = findings.groups_of_only(connection, copies, redactor.values)
        for name in names | self._trained | {copy.model for copy in copies if copy.model}:
            with self._database.write() as connection:
                findings.redact(connection, name, redactor, dict.fromkeys(groups, MARK))
            yield
        self._erase_in_redis(copies)
        yield from self._erasing_specs(copies)
        for (name, series_id), its in _grouped(
            copies, [Kind.DATASET_ROWS], lambda copy: (copy.dataset, copy.row[0])
        ):
            positions = sorted({copy.row.position for copy in its if copy.row})
            with self._database.write() as connection:
                events = dataset_rows.blank(connection, name, series_id, positions, Redactor(its))
            yield self._publish(events)
        for job_id, its in _grouped(copies, [Kind.PREDICTIONS], lambda copy: copy.key[0]):
            with self._database.write() as connection:
                job_contents.anonymise_at(connection, job_id, [copy.key[1] for copy in its])
            yield
        for model_id, its in _grouped(copies, [Kind.LIVE_PREDICTIONS], lambda copy: copy.key):
            yield from served_copies.deleting_live(self._database, model_id, {copy.id for copy in its})
        for name, its in _grouped(copies, Kind, lambda copy: copy.model):
            if name:
                with self._database.write() as connection:
                    events = served_copies.erase(connection, name, its, redactor)
                yield self._publish(events)

    def _erasing_specs(self, copies: list[Copy]) -> Iterator[None]:
        for job_id, its in _grouped(copies, [Kind.JOB_SPECS], lambda copy: copy.key[0]):
            with self._database.write() as connection:
                events = Events()
                # Another forgetting may have moved the rows since the search.
                spec = job_contents.locked_spec(connection, job_id)
                if rows := inline_rows.find(spec, {copy.id for copy in its}, its[0].key[1], job_id):
                    rest, positions = inline_rows.without(spec, rows), [row.position for row in rows]
                    events = job_contents.rewrite_spec(connection, job_id, rest, positions, Redactor(its))
            yield self._publish(events)
        for name, its in _grouped(copies, [Kind.SCHEDULES], lambda copy: copy.key):
            without_them = partial(_without_ids, ids={copy.id for copy in its})
            with self._database.write() as connection:
                job_contents.rewrite_schedule(connection, name, without_them, Redactor(its))
            yield

    def _erase_in_redis(self, copies: list[Copy]) -> None:
        if self._redis is None:
            return
        for letter, _ in _grouped(copies, [Kind.DEAD_LETTERS], lambda copy: copy.key):
            redis_copies.remove_dead_letter(self._redis, letter)
        for (key, reply), its in _grouped(copies, [Kind.INBOX_REPLIES], lambda copy: copy.key):
            ids = {copy.id for copy in its}
            redis_copies.redact_reply(
                self._redis, key, reply, Redactor([copy for copy in copies if copy.id in ids])
            )


def _without_ids(spec: dict[str, Any], ids: set[str]) -> dict[str, Any]:
    return inline_rows.without(spec, inline_rows.find(spec, ids))


def _grouped(
    copies: list[Copy], kinds: Iterable[Kind], key: Callable[[Any], Key]
) -> Iterable[tuple[Key, list[Copy]]]:
    groups, wanted = defaultdict(list), set(kinds)
    for copy in copies:
        if copy.kind in wanted:
            groups[key(copy)].append(copy)
    return groups.items()
