"""What a user may say about how to read rows. Python, the command and HTTP all take these fields."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from kanjo_contracts.validation import ONE_OR_SEVERAL, Strict, parse

Ratings: TypeAlias = str | SkipJsonSchema[Mapping[Any, Any]]


class Remembered(NamedTuple):
    """The columns that made the text of a model or a dataset, and so should make that of new rows."""

    columns: Sequence[str]
    owner: str
    """As a message names it: `the model sentiment:2`."""


class ReadOptions(Strict, coerce_numbers_to_str=True):
    """Whatever is not given is found from the file."""

    text: Annotated[list[str], ONE_OR_SEVERAL] | None = None
    """The column that holds the text. Several columns are joined."""
    label: Annotated[list[str], ONE_OR_SEVERAL] | None = None
    """The column that holds the label. Give several if a row's labels are spread over several columns."""
    id: str | None = None
    """The id column."""
    ratings: Ratings | None = None
    """Map stars to labels, as in `1-2=neg,4-5=pos`."""
    encoding: str | None = None
    """The file's encoding, such as `cp932`."""
    format: str | None = None
    """The file's format, such as `csv`, `jsonl` or `lines`."""
    sheet: str | None = None
    """The sheet of a workbook."""
    header: bool | None = None
    """Whether a row names the columns."""
    labelled: bool | None = None
    """Whether labels are needed. If so, rows without one are skipped; if not, every row is kept."""
    multi_label: bool | None = None
    """Whether a row has any number of labels, and not just one."""
    separator: Annotated[str, Field(min_length=1, max_length=10)] | None = None
    """What stands between the labels in a cell, such as `;`."""
    blank: Literal["none", "unlabelled"] | None = None
    """Whether a blank cell among sets of labels has `none` of them, or is `unlabelled` so far."""

    _remembered: Remembered | None = None

    @field_validator("header", mode="before")
    @classmethod
    def _is_no_row_number(cls, header: object) -> object:
        # To pandas, header=0 means that there is a header. As a boolean it would mean the opposite.
        if type(header) is int:
            raise ValueError("give True or False, not a row's number")
        return header

    @property
    def text_columns(self) -> list[str]:
        return self.text or []

    @property
    def columns(self) -> list[str]:
        """Every column that the user has named."""
        return [name for name in (*self.text_columns, *(self.label or ()), self.id) if name]

    @property
    def remembered(self) -> Remembered | None:
        return self._remembered

    def remembering(self, remembered: Remembered | None) -> Self:
        options = self.model_copy()
        options._remembered = remembered if remembered and remembered.columns else None
        return options

    def overridden(self, given: Mapping[str, Any]) -> Self:
        """These options, with those given that are not None. A wrong name or value is an InputError."""
        parsed = parse(type(self), given, "request to read")
        return self.model_copy(update={name: value for name, value in parsed if value is not None})
