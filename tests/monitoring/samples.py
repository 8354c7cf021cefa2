"""Made-up reviews, whose words give their domain away and hint at their labels."""

import random
from string import ascii_lowercase

_SUFFIXES = [first + second for first in ascii_lowercase[:12] for second in ascii_lowercase[:12]]


def reviews(count, batch, domain="books", positive=0.5):
    chance, rows = random.Random(batch), []
    for number in range(count):
        label = "positive" if chance.random() < positive else "negative"
        other = "negative" if label == "positive" else "positive"
        hints = [label if chance.random() < 0.75 else other for _ in range(3)]
        words = [hint + chance.choice(_SUFFIXES[:4]) for hint in hints]
        words += [domain + suffix for suffix in chance.choices(_SUFFIXES, range(144, 0, -1), k=8)]
        rows.append({"id": f"{batch}-{number}", "text": " ".join(words), "label": label})
    return rows


def truth_of(rows):
    return {row["id"]: row["label"] for row in rows}
