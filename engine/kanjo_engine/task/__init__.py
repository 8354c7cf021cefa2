"""The task that a model solves, and the labels, scores and metrics that are expressed in its terms."""

from kanjo_engine.task.base import Answers, Cutoffs, Task
from kanjo_engine.task.labels import Labels, task_for
from kanjo_engine.task.metrics import Tally
from kanjo_engine.task.multi_label import MultiLabel
from kanjo_engine.task.scores import ABSTAINED, Scores
from kanjo_engine.task.single_label import SingleLabel

__all__ = [
    "ABSTAINED",
    "Answers",
    "Cutoffs",
    "Labels",
    "MultiLabel",
    "Scores",
    "SingleLabel",
    "Tally",
    "Task",
    "task_for",
]
