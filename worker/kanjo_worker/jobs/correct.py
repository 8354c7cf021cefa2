"""Make the next version of a dataset, with some of its labels changed."""

import re
from collections import Counter
from functools import partial

from sqlalchemy import Connection

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import ConflictError, InputError
from kanjo_contracts.jobs.correct import Correct, Correction
from kanjo_contracts.records import Dataset
from kanjo_files.labels.given import Cells, cells_for
from kanjo_files.labels.task import Known
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import datasets, series
from kanjo_schema.store.data.series import Change, Edit
from kanjo_schema.store.drafts import drafting
from kanjo_schema.store.output import offers
from kanjo_service import stored_rows
from kanjo_worker.jobs import add_dataset
from kanjo_worker.running.steps import AtCommit, step
from kanjo_worker.running.work import Work

_POSITION = re.compile("0|[1-9][0-9]{0,9}")


@step("correct.start")
def start(work: Work[Correct]) -> AtCommit[Correction]:
    with drafting(work.database, "dataset", work.dataset.name) as draft:
        series.follow_newest(draft, partial(_plan, work))
        publish = add_dataset.publish(work, draft)
    return lambda connection: Correction(
        **dict(publish(connection)), corrected=draft.values["report"]["corrected"]
    )


def _plan(work: Work[Correct], connection: Connection, newest: Dataset | None) -> Change:
    dataset = work.dataset
    if newest != dataset:
        raise ConflictError(
            f"{newest} is newer than {dataset}, and its changes would be lost. Correct {newest} instead."
        )
    positions = _positions(work, connection)
    given = _cells(work, connection)
    labels = {positions[row]: cell for row, cell in given.by_row.items()}
    lost, edits = Counter[str | None](), []
    names = "text", "external_id", "label", "imported_label"
    for span, columns in datasets.read_spans(connection, dataset, sorted(labels), *names):
        for position, text, id, before, imported in zip(span, *columns, strict=True):
            lost[before] += 1
            if before == labels[position]:
                continue
            if not (text or id or before):
                raise InputError(
                    f"The row at position {position} of {dataset} is blank, or was forgotten. Leave it out."
                )
            edits.append(Edit(position, labels[position], imported, relabels=True))
    labelling = stored_rows.labelling_after_edits(
        dataset, labels.values(), lost, multi_label=given.multi_label
    )
    return Change(labelling, {"corrected_from": str(dataset), "corrected": len(edits)}, edits=[edits])


def _cells(work: Work[Correct], connection: Connection) -> Cells:
    known = offers.known_labels(connection, work.dataset)
    given = cells_for(work.spec.labels, Known.of(work.dataset)._replace(labels=known))
    if given.new_labels and not work.spec.new_labels:
        choices = f", or choose from: {listed(known)}" if known else ", since no row has a label yet"
        raise InputError(
            f'The dataset {work.dataset} has no label "{given.new_labels[0]}". '
            f"Allow it with --new-labels{choices}."
        )
    return given


def _positions(work: Work[Correct], connection: Connection) -> dict[str, int]:
    """The row that each id stands for. As in a prediction, a row without an id goes by its position."""
    spec, dataset = work.spec, work.dataset
    by_id = spec.by == "id"
    found = stored_rows.positions_by_id(connection, dataset, hashes_of([*spec.labels])) if by_id else {}
    numbers = (int(given) for given in spec.labels if _POSITION.fullmatch(given))
    within = sorted(number for number in numbers if number < dataset.row_count)
    for span, (ids,) in datasets.read_spans(connection, dataset, within, "external_id"):
        for position, id in zip(span, ids, strict=True):
            if id is None or not by_id:
                found.setdefault(str(position), []).append(position)
    for given in spec.labels:
        if given not in found:
            raise InputError(f'The dataset {dataset} has no row with the {spec.by} "{given}". Check it.')
        if len(found[given]) > 1:
            raise stored_rows.ambiguous(
                dataset, given, sorted(found[given]), "Name the rows with --by position."
            )
    return {given: found[given][0] for given in spec.labels}
