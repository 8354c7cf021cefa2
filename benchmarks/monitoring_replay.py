"""Serve `airline` a day at a time, and estimate each day's accuracy and share of complaints."""

import numpy as np
from quapy.data import LabelledCollection
from quapy.method.aggregative import EMQ, PACC
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks import corpora
from benchmarks.tables import table

LABEL, AUDIT_ROWS = "negative", 200


def quantifiers(training):
    """QuaPy's estimates of the label's share, which use no audit."""
    vectoriser = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    rows = LabelledCollection(vectoriser.fit_transform(training.texts), np.array(training.labels))
    fitted = [method(LogisticRegression(C=10, max_iter=1_000)).fit(*rows.Xy) for method in (PACC, EMQ)]
    column = list(rows.classes_).index(LABEL)
    return lambda texts: [each.predict(vectoriser.transform(texts))[column] for each in fitted]


def run(k):
    training, later = corpora.load("airline", "train"), corpora.records("airline", "test")
    k.add_dataset("airline", training.rows())
    k.train("airline").result()
    by_quapy, days, errors = quantifiers(training), [], []
    for day in sorted({row["day"] for row in later}):
        rows = {str(id): row for id, row in enumerate(later) if row["day"] == day}
        k.add_dataset("today", [{"id": id, "text": row["text"]} for id, row in rows.items()])
        job = k.predict("airline", dataset="today")
        right = np.mean([each.label == rows[each.id]["label"] for each in job.result()])
        expected = k.monitor("airline", dataset="today").result().accuracy.estimate
        audit = {row.id: rows[row.id]["label"] for row in k.audit("airline", AUDIT_ROWS, job=job.id)}
        k.feedback("airline", audit)
        found = k.monitor("airline", dataset="today").result()

        share, truth = found.shares[LABEL], np.mean([row["label"] == LABEL for row in rows.values()])
        alone = list(audit.values()).count(LABEL) / len(audit)
        others = [alone, share.given, *by_quapy([row["text"] for row in rows.values()])]
        accuracies = [
            f"{right:.1%}",
            found.accuracy.in_words(),
            f"{expected:.1%}" if expected else "withheld",
        ]
        shares = [f"{truth:.1%}", share.in_words(), *(f"{each:.1%}" for each in others)]
        days.append([day, f"{len(rows):,}", f"{found.drift.size:.2f}", *accuracies, *shares])
        of_shares = (each - truth for each in (share.estimate, *others))
        errors.append([found.accuracy.estimate - right, (expected or np.nan) - right, *of_shares])
    means = [f"{100 * each:.1f}" for each in np.nanmean(np.abs(errors), axis=0)]
    columns = ["day", "rows", "drift", "accuracy", "kanjo", "the model expects", f"share {LABEL}", "kanjo"]
    columns += ["the audit alone", "plain counting", "QuaPy, PACC", "QuaPy, EMQ"]
    return table(columns, [*days, ["mean error, in points", "", "", "", *means[:2], "", *means[2:]]])
