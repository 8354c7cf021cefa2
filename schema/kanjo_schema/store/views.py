"""Read records from the public views, where those already work out what a record holds."""

from sqlalchemy import Table, TableClause, column, table


def view_of(name: str, record: type, typed_like: Table) -> TableClause:
    """The view's columns that are the record's fields, typed as a table's columns of the same names."""
    types = {each.name: each.type for each in typed_like.c}
    return table(name, *(column(field, types.get(field)) for field in record.__annotations__))
