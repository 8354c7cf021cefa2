"""What people answer on the labelling page, kept from the moment that a key is pressed."""

from sqlalchemy import Column, Index, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, belongs_to, flag, numbered, required

# A row is added when a text is shown to a person. One that is answered and has no label was skipped.
answers = numbered(
    "labelling_answers",
    required("kind", Text),
    required("name", Text),
    Column("series_id", Id),
    Column("audit_id", Id, belongs_to("audit_records")),
    required("row", Text),
    required("person", Text),
    required("question", Json),
    required("shown_at", Moment),
    Column("answered_at", Moment),
    Column("label", Json),
    flag("undone"),
    flag("stored"),
    Index(None, "name"),
)
