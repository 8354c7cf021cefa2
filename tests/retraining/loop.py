"""A model in production whose texts have moved on: it is sent words that it has never learnt."""

from tests.decisions.samples import reviews, train_on


def moved_on(count, seed=1, **options):
    """Reviews like those that the model learnt, in words that it has never seen."""
    rows = reviews(count, seed, **options)
    return [row | {"text": " ".join(f"new{word}" for word in row["text"].split())} for row in rows]


def serve(k, name, rows):
    """Returns each id's right label."""
    k.predict(name, [{"id": row["id"], "text": row["text"]} for row in rows]).result()
    return {row["id"]: row["label"] for row in rows}


def audited(k, name, count=300, answered=1.0, rows=None, **training):
    """Train a model, serve moved-on rows, and answer an audit of all of them."""
    train_on(k, name, rows or reviews(200), **training)
    truth = serve(k, name, moved_on(count))
    drawn = [row["id"] for row in k.audit(name, count)]
    k.feedback(name, {id: truth[id] for id in drawn[: round(answered * count)]})
    return truth


def rows_of(k, dataset):
    query = "SELECT external_id, text, label FROM documents WHERE dataset_id = ? ORDER BY position"
    return [tuple(row.values()) for row in k.sql(query, [k.dataset(dataset).id])]


def visible(k, name):
    """The versions of the datasets and models that are called after a name, and the moves of its aliases."""
    versions = [str(each) for each in (*k.datasets(), *k.models()) if each.name.startswith(name)]
    return versions, k.alias_history(name), k.verdicts(name)
