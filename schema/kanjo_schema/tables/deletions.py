"""Deletes that have begun and are not finished."""

from sqlalchemy import Column, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, numbered, required

# The views hide whatever a row here describes. See store/admin/removal.py for the kinds.
deletions = numbered(
    "deletions",
    required("kind", Text),
    Column("target_id", Id),
    Column("name", Text),
    Column("until", Moment),
    required("lease_until", Moment),
)
