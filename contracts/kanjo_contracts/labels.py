"""Pick out the label that a user means."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import InputError
from kanjo_contracts.strings import label_key

_POSITIVE = ("+1", "1", "+", "true", "yes", "good", "ポジティブ", "ポジ", "肯定", "高評価", "良い")


def weight_columns(label_count: int) -> int:
    """A linear model has a column of weights for each label, except that two labels share one."""
    return 1 if label_count == 2 else label_count


def spelt_as(known: Collection[str], labels: Iterable[str]) -> dict[str, str]:
    """Each label as it is known, where the two share a key. Two known labels never become one."""
    spellings, exact = {label_key(label): label for label in known}, set(known)
    return {
        label: label if label in exact else spellings.setdefault(label_key(label), label) for label in labels
    }


def choose(labels: Sequence[str], wanted: str) -> str:
    """The label spelt like this, in any case or width."""
    if (label := spelt_as(labels, [wanted])[wanted]) in labels:
        return label
    raise InputError(f'There is no label "{wanted}". Choose one of: {listed(labels)}.')


def positive(
    labels: Sequence[str], wanted: str | None = None, counts: Mapping[str, int] | None = None
) -> str | None:
    """The one of two labels to speak of: as wanted, or like `pos` or `+1`, or the rarer, or else the last.

    A file of weights does not name its label, so the choice for it must not depend on `counts`.
    """
    if wanted is not None:
        return choose(labels, wanted)
    if len(labels) != 2:
        return None
    likely = [
        label for label in labels if label_key(label).startswith("pos") or label_key(label) in _POSITIVE
    ]
    rows = {label: (counts or {}).get(label) or inf for label in sorted(labels, reverse=True)}
    return likely[-1] if likely else min(rows, key=rows.__getitem__)


KEYS = "123456789"
"""With these, a person who labels rows picks a label."""


def labels_on_keys(labels: Sequence[str], likeliest: Sequence[str]) -> list[str]:
    """While the labels fit on the keys, they keep their places from row to row. Else the likeliest lead."""
    if len(labels) <= len(KEYS):
        return list(labels)
    leading = list(dict.fromkeys(likeliest))
    return leading + [label for label in labels if label not in leading][: max(0, len(KEYS) - len(leading))]
