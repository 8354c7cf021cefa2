"""The client and the engine can each be installed alone. What is then missing is named, with its cure."""

from collections.abc import Iterator
from contextlib import contextmanager

from kanjo_contracts.errors import UnavailableError

# What the user is doing, what to install for it, and another way.
_PARTS = {
    "database": ("connect to a database", ".", " Or give connect() the address of `kanjo serve`."),
    "read_table": ("read a table here", ".", ' Or submit an "add_dataset" job with a source and a table.'),
    "http": ("connect over HTTP", "./client", ""),
    "engine": ("predict in this process", "./engine", ""),
    "files": ("read files here", "'./client[files]'", " Or give them to add_dataset: the server reads them."),
}


@contextmanager
def needed(part: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        doing, package, otherwise = _PARTS[part]
        raise UnavailableError(
            f"{missing.name} is not installed. To {doing}, run `pip install {package}` in a clone of kanjo."
            + otherwise
        ) from None
