"""A follow keeps every row of an app's table labelled."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from kanjo_contracts.jobs.base import ModelName, Name
from kanjo_contracts.sources import ColumnName, ColumnNames, SourceName, TableName
from kanjo_contracts.validation import Strict

FollowState = Literal["following", "failing", "waiting", "paused"]


class FollowSpec(Strict):
    """Which table to follow, and with which model."""

    model: ModelName
    source: SourceName
    """A database that the operator named: `app` for KANJO_SOURCE_APP."""
    table: TableName
    """A table or a view of the source, or `schema.table`."""
    id: ColumnName | None = None
    """The column that tells the rows apart. By default the primary key."""
    text: ColumnNames | None = None
    """The text column. Several are joined. By default those that the model learnt from."""
    label: ColumnName | None = None
    """A column in which people set the right label, which becomes feedback."""
    changed: ColumnName | None = None
    """A column that grows with each edit, such as `updated_at`, by which edits are found sooner."""
    write_to: ColumnName | None = None
    """A column to write each answer to. Only an empty cell, or one that this follow wrote, is changed."""
    overwrite: bool = False
    """With `write_to`, also replace values that others wrote in that column."""
    name: Name | None = None
    """The follow to make or to change. By default it is the one of this table and this model."""


@dataclass(frozen=True, slots=True)
class Follow:
    """A follow at one moment."""

    id: int
    name: str
    spec: FollowSpec
    """The follow's settings, with every column spelt out."""
    state: FollowState
    """`waiting` means that no worker has it, and `failing` that `last_error` still holds."""
    worker: str | None
    """The worker process that follows the table."""
    passed_at: datetime | None
    """When the first pass over the table ended. A change and a relabelling each begin another."""
    relabelling: bool
    """Whether it is labelling again the rows that other versions labelled."""
    last_error: str | None
    last_error_at: datetime | None
    created_at: datetime
    row_count: int | None = None
    """Its rows in `followed`."""
    backlog: int | None = None
    """The rows that are new, changed or deleted, as counted in the source just now. None if it cannot be."""
    backlog_is_exact: bool = False
    """If not, counting took too long, and the backlog is at least as stated."""

    @property
    def shown_backlog(self) -> str:
        return (
            "unknown" if self.backlog is None else f"{self.backlog:,}{'' if self.backlog_is_exact else '+'}"
        )
