"""Store rows that come in the spec itself, or from a table that it names."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from kanjo_contracts import limits
from kanjo_contracts.descriptions import Description
from kanjo_contracts.jobs.base import Name, Spec
from kanjo_contracts.results import Result
from kanjo_contracts.sources import ColumnName, ColumnNames, SourceName, TableName

Append = Annotated[bool, Field(description="Add the rows to those of the newest version.")]
Update = Annotated[bool, Field(description="Append, except that a row replaces the one with its id.")]


class StoredDataset(Result):
    """A new version of a dataset."""

    dataset_id: int
    """The version's id, as the SQL views give it."""
    name: str
    """The dataset's name."""
    version: int
    """The new version's number."""
    row_count: int
    """The rows of the whole version."""
    label_counts: dict[str, int]
    """The rows of each label, the commonest first."""
    labelled_rows: int | None = None
    """The rows that are labelled."""
    multi_label: bool = False
    """Whether a row has any number of labels, and not just one."""
    report: dict[str, Any]
    """What was read, skipped and found repeated."""

    @property
    def headline(self) -> str:
        return f"{self.name}:{self.version}"

    def describe(self, positive: str | None = None) -> Description:
        yield f"Stored {self.name}:{self.version}, with {self.row_count:,} rows."


class AddDataset(Spec):
    """Store rows as the next version of a dataset: all of them, or nothing."""

    result = StoredDataset
    title = "Import"
    positional = ("name", "rows")

    kind: Literal["add_dataset"] = "add_dataset"
    name: Name
    """The dataset's name."""
    rows: list[str | dict[str, Any]] | None = Field(None, min_length=1, max_length=limits.INLINE_TEXTS)
    """Objects with `text`, and perhaps `label` or a list of `labels`, `id` and other keys; or texts."""
    append: Append = False
    update: Update = False
    source: SourceName | None = None
    """In place of rows, a database that the operator named: `app` for KANJO_SOURCE_APP."""
    table: TableName | None = None
    """A table or a view of the source, or `schema.table`."""
    id: ColumnName | None = None
    """The table's id column. By default its primary key."""
    text: ColumnNames | None = None
    """The table's text column. Several are joined."""
    label: ColumnNames | None = None
    """The table's label column."""
    keep: ColumnNames | None = None
    """Further columns of the table, to store as metadata."""

    @model_validator(mode="after")
    def _has_one_input(self) -> Self:
        has_table_fields = any((self.source, self.table, self.id, self.text, self.label, self.keep))
        names_a_table = self.source and self.table
        if (self.rows and has_table_fields) or not (self.rows or names_a_table):
            raise ValueError("give either rows, or a source and a table with its columns")
        return self
