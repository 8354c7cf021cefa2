"""How a spec names a table of an app's database."""

from typing import Annotated

from pydantic import Field

from kanjo_contracts.validation import ONE_OR_SEVERAL, expecting

SourceName = Annotated[
    str, Field(pattern=r"^\w{1,100}$"), expecting("a source's name: app for KANJO_SOURCE_APP")
]
"""A URL does not match this pattern, so one that is given by mistake is never stored."""
TableName = Annotated[str, Field(min_length=1, max_length=200)]
ColumnName = Annotated[str, Field(min_length=1, max_length=200)]
ColumnNames = Annotated[list[ColumnName], Field(max_length=100), ONE_OR_SEVERAL]
