"""Search for a better recipe, score it on rows that the search never saw, and train it on all rows.

The rows are dealt into five folds. One is set aside for the reported score, and trials are cross-validated
on the other four.
"""

import time
from dataclasses import asdict
from functools import reduce
from math import ceil
from operator import add

import orjson

from kanjo_contracts.jobs.tune import Objective, Tune, Tuning
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Summary
from kanjo_engine import execution
from kanjo_engine.evaluation import search
from kanjo_engine.evaluation.search import Trial
from kanjo_engine.task import Tally
from kanjo_schema.store.output import results
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.tables.results import NO_FOLD, trials
from kanjo_worker.running.steps import AtCommit, Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import outputs, prepare, splitting, training
from kanjo_worker.stages.outputs import Scored

_FOLDS = 5
# The last, which in order of time is the latest.
_SET_ASIDE = _FOLDS - 1
# With this many scored rows, further folds would seldom change which trial wins.
_ENOUGH_ROWS = 10_000


@step("tune.start")
def start(work: Work[Tune]) -> Plan:
    steps = [Step(run_trial, {"number": number}) for number in range(work.spec.most_trials)]
    rounds = [steps[first : first + search.ROUND] for first in range(0, len(steps), search.ROUND)]
    scoring = [Step(score_winner, {}, effort=0.5), Step(score_start, {}, effort=0.5)]
    return Plan(prepare.for_training(work), *rounds, scoring, Step(finish, {}))


@step("tune.trial")
def run_trial(work: Work[Tune], number: int) -> Output:
    """A trial depends on earlier rounds alone, so it is the same whichever worker runs it, and whenever."""
    spec, began = work.spec, time.perf_counter()
    if number and spec.seconds and results.seconds_in_step(work.database, work.claim) > spec.seconds:
        return {}
    place = number % search.ROUND
    earlier = [trial for trial in _finished(work) if trial.number < number - place]
    proposals = search.next_round(work.recipe, earlier, work.dataset.label_counts)
    if place >= len(proposals):
        return {}
    proposal = proposals[place]
    recipe = Recipe.model_validate(proposal.recipe)
    tally = _cross_validated(work, recipe)
    score = getattr(tally, _objective(work))
    trial = Trial(
        **asdict(proposal), number=number, score=score, log_loss=tally.log_loss, row_count=tally.row_count
    )
    row = {
        "trial": number,
        "recipe": orjson.dumps(trial.recipe).decode(),
        **{name: getattr(trial, name) for name in ("parent", "change", "score")},
        **{name: getattr(tally, name) for name in ("row_count", "accuracy", "macro_f1", "log_loss")},
    }
    work.add_records(trials, [row], seconds=time.perf_counter() - began)
    return asdict(trial)


@step("tune.evaluate_winner")
def score_winner(work: Work[Tune]) -> Summary:
    scored = _set_aside(work, Recipe.model_validate(_winner(work).recipe), stored_as=NO_FOLD)
    return outputs.add_summary(work, scored.tally, scored.counts)


@step("tune.evaluate_start")
def score_start(work: Work[Tune]) -> Output:
    return outputs.metrics(_set_aside(work, work.recipe).tally)


@step("tune.finish")
def finish(work: Work[Tune]) -> AtCommit[Tuning]:
    finished, objective = _finished(work), _objective(work)
    winner = _winner(work)
    (held_out,), (starting,) = work.outputs(score_winner), work.outputs(score_start)
    publish = training.fit_and_store(work, Recipe.model_validate(winner.recipe))
    return lambda connection: Tuning(
        **dict(publish(connection)),
        objective=objective,
        score=held_out[objective],
        starting_score=starting[objective],
        held_out=held_out,
        recipe=winner.recipe,
        changes=search.changes_behind(winner, finished),
        trial_count=len(finished),
        best_trial=winner.number,
    )


def _finished(work: Work[Tune]) -> list[Trial]:
    return [Trial(**output) for output in work.outputs(run_trial) if output]


def _winner(work: Work[Tune]) -> Trial:
    return search.winner(_finished(work), _objective(work), work.dataset.label_counts)


def _objective(work: Work[Tune]) -> Objective:
    return work.spec.objective_for(work.dataset.label_counts, work.dataset.multi_label)


def _cross_validated(work: Work[Tune], recipe: Recipe) -> Tally:
    examples = splitting.examples(work, recipe)
    folds = splitting.folds(work, examples, _FOLDS)
    tallies = []
    for fold in range(_SET_ASIDE)[::-1][: ceil(_ENOUGH_ROWS * _FOLDS / len(examples))]:
        execution.checkpoint()
        split = folds.split(fold, without=_SET_ASIDE)
        tallies.append(splitting.score(work, examples, split, recipe).tally)
    return reduce(add, tallies)


def _set_aside(work: Work[Tune], recipe: Recipe, stored_as: int | None = None) -> Scored:
    examples = splitting.examples(work, recipe)
    split = splitting.folds(work, examples, _FOLDS).split(_SET_ASIDE)
    return splitting.score(work, examples, split, recipe, stored_as=stored_as)
