import random

TOPICS = {
    "billing": ["invoice", "charge", "refund", "payment", "receipt", "price", "fee", "tax"],
    "shipping": ["parcel", "courier", "delivery", "tracking", "package", "address", "postage", "depot"],
    "account": ["password", "login", "profile", "username", "email", "settings", "locked", "signup"],
}
FILLERS = [
    f"{first}{second}"
    for first in ("ba", "ko", "mi", "su", "te", "ra")
    for second in ("n", "lo", "ki", "mo", "zu")
]


def tickets(count, seed=0):
    """Texts and labels. A text has two words of its own topic, and perhaps one of another."""
    rng, texts, labels = random.Random(seed), [], []
    for _ in range(count):
        label, other = rng.sample(list(TOPICS), 2)
        words = [*rng.sample(TOPICS[label], 2), *rng.sample(TOPICS[other], rng.randint(0, 1))]
        words += rng.sample(FILLERS, 5)
        texts.append(" ".join(rng.sample(words, len(words))))
        labels.append(label)
    return texts, labels


def stored_labels(k, name):
    rows = k.sql(
        "SELECT position, label FROM documents WHERE dataset_id = ? AND label IS NOT NULL",
        [k.dataset(name).id],
    )
    return {row["position"]: row["label"] for row in rows}
