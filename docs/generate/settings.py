"""The environment variables of `Settings`."""

from docs.generate.markdown import table, value
from kanjo_schema.settings import Settings


def variables():
    rows = [
        (f"`KANJO_{name.upper()}`", value(field.default).replace('"', ""), field.description)
        for name, field in Settings.model_fields.items()
    ]
    yield table(("variable", "default", "meaning"), rows)
