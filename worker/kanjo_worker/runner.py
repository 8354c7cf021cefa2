"""Run a part, or a batch of small jobs: claim, call the steps, and commit the outcomes or give them up."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from sqlalchemy import Connection

from kanjo_contracts.cures import MORE_MEMORY
from kanjo_contracts.errors import DatabaseError, KanjoError
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.results import Result
from kanjo_contracts.strings import storable
from kanjo_engine.execution import Execution, StoppedError
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import parts, recovery
from kanjo_schema.store.queue.jobs import Events
from kanjo_schema.store.queue.parts import Claim, NotHeldError, Output
from kanjo_schema.store.queue.recovery import Attempt, Outcome
from kanjo_worker import jobs, logs
from kanjo_worker.running.cache import Cache
from kanjo_worker.running.lease import LeaseKeeper
from kanjo_worker.running.steps import AtCommit, Plan
from kanjo_worker.running.work import Work

log = logging.getLogger(__name__)


class Runner:
    def __init__(
        self,
        name: str,
        database: Database,
        cache: Cache,
        busy: Callable[[], AbstractContextManager[Execution]],
        publish: Callable[[Events], None],
    ) -> None:
        self._name = name
        self._database = database
        self._cache = cache
        self._busy = busy
        self._publish = publish
        self._lease = LeaseKeeper(database, self._hand_back)

    def run(self, job_ids: Sequence[int], number: int) -> None:
        """Run this part of each job, if it is still queued, and publish what came of it."""
        try:
            if claims := parts.claim(self._database, job_ids, number, self._name):
                started = time.perf_counter()
                outcome = self._attempt(claims)
                seconds = time.perf_counter() - started
                named = logs.jobs([claim.job_id for claim in claims])
                log.info("%s part %d: %s %s in %.3f s", named, number, claims[0].step, outcome, seconds)
        except DatabaseError as error:
            # A part is still queued, or its lease will run out. Either way the sweeper takes it from here.
            log.warning("%s part %d: %s", logs.jobs(job_ids), number, error)
        except Exception as error:
            log.error("%s part %d: %s", logs.jobs(job_ids), number, logs.trace(error))
        finally:
            self._cache.settle()

    def _attempt(self, claims: Sequence[Claim]) -> str:
        try:
            with (
                self._busy() as execution,
                self._lease.holding(claims, execution),
                Work.batch_of(self._database, self._cache, claims) as works,
            ):
                events, failed = self._perform(works)
        except (NotHeldError, StoppedError):
            return "stopped"
        except Exception as error:
            if len(claims) == 1:
                return self._give_up(claims[0], error)
            # Nothing says which job is at fault. Each now runs alone, and only that one uses up attempts.
            self._hand_back(claims)
            return Outcome.HANDED_BACK
        self._publish(events)
        if events.ended:
            self._database.checkpoint()
        for claim, its_error in failed:
            log.info("job %d part %d: %s", claim.job_id, claim.number, self._give_up(claim, its_error))
        return "done"

    def _perform(self, works: Sequence[Work[Spec]]) -> tuple[Events, list[tuple[Claim, Exception]]]:
        """Commit the parts whose steps succeed. The others are returned, with their errors."""
        first = works[0].claim
        if first.number and (events := parts.start_over_if_outdated(self._database, first, jobs.STEPS)):
            return events, []
        done: dict[int, tuple[Work[Spec], Output | Result | AtCommit[Result]]] = {}
        failed: list[tuple[Claim, Exception]] = []
        planned: list[parts.NewPart] = []
        for work in works:
            try:
                made = self._call_step(work)
            except (NotHeldError, StoppedError):
                raise
            except Exception as error:
                if len(failed) + 1 == len(works):
                    raise
                failed.append((work.claim, error))
                continue
            if isinstance(made, Plan):
                assert len(works) == 1, "A job that plans parts cannot run in a batch."
                planned, made = made.parts(), Output()
            done[work.claim.job_id] = work, made

        def conclude(connection: Connection, job_ids: Sequence[int]) -> list[Output]:
            held = [done[job_id] for job_id in job_ids]
            Work.conclude(connection, [work for work, _ in held])
            outputs = [made(connection) if callable(made) else made for _, made in held]
            return [each.model_dump(mode="json") if isinstance(each, Result) else each for each in outputs]

        try:
            return parts.finish(
                self._database, [work.claim for work, _ in done.values()], conclude, planned
            ), failed
        except NotHeldError:
            if not failed:
                raise
            return Events(), failed

    def _call_step(self, work: Work[Spec]) -> Output | Result | AtCommit[Result] | Plan:
        claim = work.claim
        if claim.claims > 1:
            results.clear(self._database, claim)
        made = jobs.STEPS[claim.step](work, **claim.arguments)
        if isinstance(made, Plan) and made.is_one_step:
            (only,) = made.steps
            return only.function(work, **only.arguments)
        return made

    def _give_up(self, claim: Claim, error: Exception) -> Outcome:
        if isinstance(error, KanjoError):
            outcome, reason = Outcome.LOST if isinstance(error, DatabaseError) else Outcome.FAILED, str(error)
        elif isinstance(error, MemoryError):
            # Another worker may have more, or this one once its other slots are done.
            log.warning("job %d part %d: %s", claim.job_id, claim.number, logs.trace(error))
            outcome, reason = Outcome.LOST, f"It ran out of memory. {MORE_MEMORY}"
        else:
            log.error("job %d part %d: %s", claim.job_id, claim.number, logs.trace(error))
            outcome, reason = Outcome.LOST, f"{type(error).__name__}: {error}".partition("\n")[0]
        self._release(claim, outcome, storable(reason[:2000]))
        return outcome

    def _hand_back(self, claims: Sequence[Claim]) -> None:
        for claim in claims:
            self._release(claim, Outcome.HANDED_BACK)

    def _release(self, claim: Claim, outcome: Outcome, reason: str | None = None) -> None:
        attempt = Attempt(claim.job_id, claim.number, claim.claims, self._name)
        self._publish(recovery.release(self._database, attempt, outcome, reason))
