"""Estimate how a model does on the rows that it served, or on a dataset, and keep the figures."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from kanjo_contracts.descriptions import MOST_ROWS
from kanjo_contracts.jobs.monitor import Monitor, Monitoring
from kanjo_contracts.label_sets import cell_of, labels_in
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.monitoring import Figures
from kanjo_contracts.records import Dataset, Model
from kanjo_contracts.rows import Rows
from kanjo_schema.store.data import datasets
from kanjo_schema.store.monitoring import figures, population
from kanjo_schema.store.monitoring.population import POSITIONS, Population
from kanjo_schema.store.queue.parts import Output
from kanjo_schema.store.registry import models as model_store
from kanjo_worker.jobs import predict
from kanjo_worker.monitoring import grouping, traffic
from kanjo_worker.monitoring.assessing import Assessment, Assessor
from kanjo_worker.monitoring.drift_tests import DriftTests
from kanjo_worker.running.steps import Plan, Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, outputs, prepare


@step("monitor.start")
def start(work: Work[Monitor]) -> Monitoring | Plan:
    model = inputs.model_record(work)
    with work.database.read() as connection:
        if work.spec.dataset is None:
            source = population.of_period(connection, work.spec.model, model, work.spec)
        else:
            # Rows that a predict job has served may have audits and feedback.
            versions = {model.id: model.version}
            source = Population(
                versions, job_id=population.prediction_of(connection, versions, dataset_id=work.dataset.id)
            )
    if source.since or source.job_id:
        return _monitor(work, model, source)
    return Plan(prepare.for_model(work), predict.shard_steps(work, run_shard), Step(summarise, {}))


@step("monitor.run_shard")
def run_shard(work: Work[Monitor], start: int, stop: int) -> Output:
    """Predict rows of a dataset. They are the job's own, and do not count as served."""
    predictor = inputs.stored_model(work).predictor
    corpus, _ = inputs.documents(work, predictor.recipe, range(start, stop))
    for rows, _, decisions in predictor.decide_in_pieces(corpus, None):
        outputs.add_predictions(work, decisions, position=list(range(start + rows.start, start + rows.stop)))
    return {}


@step("monitor.summarise")
def summarise(work: Work[Monitor]) -> Monitoring:
    model = inputs.model_record(work)
    return _monitor(work, model, Population({model.id: model.version}, job_id=work.claim.job_id))


def _monitor(work: Work[Monitor], model: Model, source: Population) -> Monitoring:
    spec, database = work.spec, work.database
    dataset = None if spec.dataset is None else work.dataset
    trained_on = datasets.get(database, model.dataset_id) if model.dataset_id else None
    training_counts = {
        label: trained_on.label_counts.get(label, 1) if trained_on else 1 for label in model.labels
    }
    own_labels = _own_labels(work, model, dataset, source) if dataset and dataset.labelled_rows else []
    with database.read() as connection:
        models = {version: model_store.with_id(connection, id) for id, version in source.versions.items()}
        rows = traffic.read(connection, source, models, training_counts, own_labels)
        dataset_ids = population.datasets_of(connection, source) if spec.by else {}

    every = None if dataset else spec.every or grouping.suitable_period(rows)
    times, values = grouping.by_time(rows, every) if every else {}, {}
    if spec.by and len(rows):
        of_jobs = {job_id: datasets.get(database, id) for job_id, id in dataset_ids.items()}
        values = grouping.by_column(database, rows, of_jobs, spec.by)
    tests = DriftTests(database, rows, models, dataset, spec.seed)
    assessor = Assessor(rows, models, model.version, tests)
    whole, periods, groups = assessor.whole, assessor.each(times), assessor.each(values)

    commonest = list(islice(whole.together.shares, MOST_ROWS))
    result = Monitoring(
        **{name: whole.together[name] for name in Figures.model_fields},
        **{name: getattr(spec, name) for name in ("by", "min_accuracy")},
        name=model.name,
        since=source.since,
        until=source.until,
        dataset=dataset and str(dataset),
        predict_job=None if source.job_id == work.claim.job_id else source.job_id,
        multi_label=model.multi_label,
        alarm=whole.together.raises_alarm(spec.min_accuracy),
        unfinished_audits=rows.unfinished_audits,
        without_fingerprints=assessor.without_fingerprints,
        versions=Rows(whole.versions),
        every=every,
        periods=_with_shares_of(commonest, periods),
        groups=_with_shares_of(commonest, groups),
    )
    scoped = [(figures.WHOLE, each) for each in whole.versions] + [
        (str(scope), each)
        for scope, assessments in ((every, periods), (f"by {spec.by}", groups))
        for together, versions in assessments
        for each in (together, *versions)
    ]
    work.at_commit(partial(figures.add, rows=figures.rows_of(work.claim.job_id, result, scoped)))
    return result


def _own_labels(work: Work[Monitor], model: Model, dataset: Dataset, source: Population) -> traffic.Truths:
    (cells,) = datasets.read_columns(work.database, dataset, range(dataset.row_count), "label")
    spelling = spelt_as(model.labels, dataset.label_counts)
    sets = {
        cell: cell_of(spelling[label] for label in labels_in(cell, dataset.multi_label))
        for cell in set(cells)
    }
    first_key = (source.job_id or 0) * POSITIONS
    return [(key, sets[cell], True) for key, cell in enumerate(cells, first_key) if cell is not None]


def _with_shares_of(labels: list[str], assessments: Iterable[Assessment]) -> Rows[Figures]:
    """A job's result stays small. The view has every label."""
    return Rows(
        together.model_copy(update={"shares": {label: together.shares[label] for label in labels}})
        for together, _ in assessments
    )
