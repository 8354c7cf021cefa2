"""Whether an input's rows have one label or any number, and so what each of its entries means."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from kanjo_contracts.label_lists import several_labels
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.records import Dataset
from kanjo_files.labels.entries import BLANK, Entry, Form, UnclearError
from kanjo_files.labels.separators import Evidence, split

_AFRESH = "import the whole dataset afresh with --multi-label"


class Known(NamedTuple):
    """The labels of the dataset or the model that new rows are for."""

    labels: Collection[str] = ()
    multi_label: bool | None = None
    """None where either task will do."""
    owner: str = ""
    """As a message names it: `the dataset tickets:2`."""

    @classmethod
    def of(cls, dataset: Dataset | None) -> Self:
        # A dataset with no labelled row takes the task of its first labels.
        if dataset is None or not (dataset.multi_label or dataset.labelled_rows):
            return cls()
        return cls(dataset.label_counts, dataset.multi_label, f"the dataset {dataset}")


class Task(NamedTuple):
    multi_label: bool = False
    separators: tuple[str, ...] = ()
    blank_is_none: bool = False
    whole: frozenset[str] = frozenset()
    """Labels that are not split, whatever they hold."""

    def labels(self, entry: Entry) -> Sequence[str] | None:
        """None for a row that is unlabelled."""
        if not self.multi_label:
            return entry.labels or None
        match entry.form:
            case Form.MISSING:
                return None
            case Form.BLANK:
                return () if self.blank_is_none else None
            case Form.TEXT if entry.labels[0] not in self.whole:
                return split(entry.labels[0], self.separators)
            case Form.DISPUTED:
                return [
                    part for label in entry.labels for part in self.labels(Entry((label,), Form.TEXT)) or ()
                ]
        return entry.labels


def decide(entries: Collection[Entry], options: ReadOptions, known: Known) -> Task:
    """The only task that fits these entries, or else an UnclearError."""
    several = next((entry for entry in entries if len(entry.labels) > 1), None)
    disputed = next((entry for entry in entries if entry.form is Form.DISPUTED), None)
    if disputed and not options.multi_label:
        problem = f"{several_labels(disputed.labels)}, as its annotators disagree"
        raise UnclearError(disputed, problem, "Settle it, or keep all their labels with --multi-label.")
    if several and known.multi_label is False:
        raise _one_a_row(several, several.labels, known)
    if several and options.multi_label is False and not known.multi_label:
        raise UnclearError(several, several_labels(several.labels), "Keep one, or drop --no-multi-label.")
    if options.multi_label is False:
        return Task(bool(known.multi_label), blank_is_none=options.blank == "none")

    asked = bool(options.multi_label or options.separator or options.blank == "none")
    listed = (label for entry in entries if entry.form in (Form.LIST, Form.MARKS) for label in entry.labels)
    whole = frozenset([*known.labels, *listed])
    texts = {
        label: entry
        for entry in entries
        if entry.form in (Form.TEXT, Form.DISPUTED)
        for label in entry.labels
    }
    has_lists = any(len(entry.labels) > 1 and entry.form is not Form.DISPUTED for entry in entries)
    evidence = Evidence(whole, has_lists, bool(known.multi_label), bool(options.multi_label))
    separators = (options.separator,) if options.separator else evidence.separators(texts)
    if known.multi_label is False:
        for text, entry in texts.items() if separators else ():
            if text not in whole and len(parts := split(text, separators)) > 1:
                raise _one_a_row(entry, parts, known)
        if asked and entries:
            raise UnclearError(
                next(iter(entries)), f"{known.owner} has one label a row", f"To change that, {_AFRESH}."
            )
        return Task()
    is_declared = any(entry.plural and entry.form is not Form.TEXT for entry in entries)
    multi_label = bool(asked or known.multi_label or several or separators or is_declared)
    return Task(multi_label, separators, options.blank == "none", whole)


def check_blanks(entries: Collection[Entry]) -> None:
    """Among sets, a blank is unlabelled only where the table has another way to say "none of the labels"."""
    forms = {entry.form for entry in entries}
    has_empty_list = any(entry.form is Form.LIST and not entry.labels for entry in entries)
    if Form.BLANK in forms and not (has_empty_list or (Form.LIST in forms and Form.TEXT not in forms)):
        raise UnclearError(
            BLANK,
            "this row's labels are blank, and rows here may have any number",
            "Give --blank none if such a row has none of the labels, "
            "or --blank unlabelled if nobody has labelled it yet.",
        )


def _one_a_row(entry: Entry, labels: Sequence[str], known: Known) -> UnclearError:
    problem = f"{several_labels(labels)}, and {known.owner} has one label a row"
    return UnclearError(entry, problem, f"Keep one, or {_AFRESH}.")
