"""Classify English and Japanese text: enqueue jobs, and query their results in SQL.

with kanjo.connect() as k:
    k.add_dataset("reviews", kanjo.read("reviews.csv"))
    k.train("reviews", name="sentiment").result()
    k.predict("sentiment", texts=["great", "dull"]).result()
"""

from kanjo.asynchronous import AsyncClient, AsyncJob, connect_async
from kanjo.client import Client, connect, load
from kanjo.job import Job
from kanjo.reading import read, read_table
from kanjo_contracts.errors import (
    AccessError,
    BacklogError,
    ConflictError,
    InputError,
    JobFailedError,
    KanjoError,
    NotFoundError,
    UnavailableError,
)
from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.cross_validate import CrossValidation
from kanjo_contracts.jobs.evaluate import Evaluation
from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.jobs.next_to_label import RowsToLabel
from kanjo_contracts.jobs.promote import Promotion
from kanjo_contracts.jobs.retrain import Retraining
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.jobs.tune import Tuning
from kanjo_contracts.predictions import Explanation, Prediction

__all__ = [
    "AccessError",
    "AsyncClient",
    "AsyncJob",
    "BacklogError",
    "Client",
    "Comparison",
    "ConflictError",
    "CrossValidation",
    "Evaluation",
    "Explanation",
    "InputError",
    "Job",
    "JobFailedError",
    "KanjoError",
    "Monitoring",
    "NotFoundError",
    "Prediction",
    "Promotion",
    "Retraining",
    "RowsToLabel",
    "TrainedModel",
    "Tuning",
    "UnavailableError",
    "connect",
    "connect_async",
    "load",
    "read",
    "read_table",
]
