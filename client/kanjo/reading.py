"""`kanjo.read` and `kanjo.read_table`. The readers themselves are imported on the first call."""

from collections.abc import Sequence
from inspect import Signature, signature
from typing import TYPE_CHECKING, Any

from kanjo.signatures import declare, parameters
from kanjo_contracts import extras
from kanjo_contracts.read_options import ReadOptions

if TYPE_CHECKING:
    from kanjo_files.reading import Reading
    from kanjo_files.reading.inputs import Readable


def read(*sources: "Readable", **options: Any) -> "Reading":
    """Read paths, folders, `LABEL=FILE`, `-` (standard input) or open binary files, one after another.

    Give the result to `add_dataset`, or iterate it for a dict of each row. Whatever option is not given is
    found from the file.
    """
    from kanjo_files import reading

    return reading.read(*sources, **options)


def read_table(source: str, table: str, *, keep: str | Sequence[str] = (), **options: Any) -> "Reading":
    """Read a table or a view of the database that KANJO_SOURCE_<SOURCE> names, as it is at one moment.

    The options are those of `read`, such as `text`, `label` and `id`. Of the other columns, only those to
    `keep` are read.
    """
    with extras.needed("read_table"):
        from kanjo_service import sources

    kept = [keep] if isinstance(keep, str) else keep
    return sources.read_table(source, table, kept, ReadOptions().overridden(options))


_OPTIONS = parameters(ReadOptions, (), ReadOptions.model_fields)
declare(read, Signature([signature(read).parameters["sources"], *_OPTIONS]), ReadOptions)
