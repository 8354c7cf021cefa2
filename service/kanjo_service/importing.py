"""Make the next version of a dataset: from new rows alone, or from them and the newest version."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

import numpy as np

from kanjo_contracts.names import check_name, input_name
from kanjo_contracts.read_options import Remembered
from kanjo_contracts.records import Dataset
from kanjo_files.labels.task import Known
from kanjo_files.reading import Intake
from kanjo_schema.store.data import datasets, hash_index, series
from kanjo_schema.store.database import Database
from kanjo_schema.store.drafts import Draft, drafting
from kanjo_service.merging import NewRows


def add(database: Database, name: str, intake: Intake, *, append: bool, update: bool) -> Dataset:
    with imported(database, name, intake, append=append, update=update) as draft:
        draft.commit()
    return datasets.get(database, draft.id)


def add_input(database: Database, source: str, intake: Intake, check: Callable[[], None]) -> Dataset:
    """Store rows only so that a job can predict them. The version goes with the last job that read it."""
    with imported(database, input_name(source), intake) as draft:
        check()
        draft.values["temporary"] = True
        draft.commit()
    return datasets.get(database, draft.id)


def add_together(
    database: Database, intakes: Mapping[str, Intake], check: Callable[[], None]
) -> list[Dataset]:
    """Store a dataset under each name: all of them, or none if `check` raises once the rows are read.

    The columns that make the first one's text make that of the others, which are read for its task.
    """
    with ExitStack() as stack:
        drafts: list[Draft] = []
        for name, intake in intakes.items():
            if drafts:
                first, owner = drafts[0].values, f"the dataset {drafts[0].name}"
                intake.remember(Remembered(first["text_columns"], owner))
                intake.expect(Known(first["label_counts"], first["multi_label"], owner))
            drafts.append(stack.enter_context(imported(database, name, intake)))
        check()
        with database.write() as connection:
            for draft in drafts:
                draft.publish(connection)
    return [datasets.get(database, draft.id) for draft in drafts]


@contextmanager
def imported(
    database: Database, name: str, intake: Intake, *, append: bool = False, update: bool = False
) -> Iterator[Draft]:
    """A draft of the intake's rows, to be published."""
    check_name(name)
    if append and not update:
        # A name that is wrong is refused before any row is read.
        datasets.named(database, name)
    with drafting(database, "dataset", name) as draft:
        if append or update:
            with database.read() as connection:
                newest = datasets.newest(connection, name)
            series.follow_newest(draft, NewRows(name, intake, newest, update=update).plan)
        else:
            _fill(draft, intake)
        yield draft


def _fill(draft: Draft, intake: Intake) -> None:
    datasets.write_documents(draft, intake.batches())
    datasets.relabel(draft, intake.labels.changes())
    for field, hashes in (("text", intake.stats.text_hashes), ("external_id", intake.stats.id_hashes)):
        hash_index.fill(draft, hash_index.Run(field, hashes, np.arange(intake.row_count)))
    draft.values.update(label_counts=intake.label_counts, report=intake.report)
    draft.values.update(labelled_rows=intake.labelled_rows, multi_label=intake.multi_label)
    draft.values.update(text_columns=intake.layout.text, layout=vars(intake.layout))
