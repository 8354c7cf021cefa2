"""Where Prodigy, spaCy and doccano keep labels, whether their rows come from a file or a program."""

from collections.abc import Sequence

from kanjo_files.tables.table import Block

VERDICT = "answer"
_VERDICTS = ("accept", "reject", "ignore", None, "")


def label_columns(block: Block) -> Sequence[str]:
    """The columns that a labelling tool has filled. They outrank any other name."""
    if block.label_columns:
        return block.label_columns
    if _has_verdicts(block):
        return ["accept" if "accept" in block.columns else "label"]
    first_row = {name: values[0] for name, values in block.columns.items()}
    return [name for name, cell in first_row.items() if isinstance(cell, dict) and "cats" in (name, *cell)]


def unaccepted(block: Block, label_column: str | None) -> dict[int, str]:
    """The rows whose label Prodigy's annotator did not accept, with the reason to skip each."""
    if not label_column or not _has_verdicts(block):
        return {}
    # A project that asks one yes-or-no question has its verdicts for labels.
    reasons = {"ignore": "ignored"} | ({} if label_column == VERDICT else {"reject": "rejected"})
    verdicts = enumerate(block.columns[VERDICT])
    return {row: f"{reasons[verdict]} by its annotator" for row, verdict in verdicts if verdict in reasons}


def is_doccanos(block: Block) -> bool:
    """doccano exports `[]` both for a row with none of the labels and for one that nobody has seen."""
    return "Comments" in block.columns and "label" in block.columns


def _has_verdicts(block: Block) -> bool:
    verdicts = block.columns.get(VERDICT, ())
    has_labels = not block.columns.keys().isdisjoint(("accept", "label"))
    are_verdicts = all(isinstance(each, str | None) and each in _VERDICTS for each in verdicts)
    return has_labels and are_verdicts and any(verdicts)
