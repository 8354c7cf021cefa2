"""Arguments and options that several commands share, apart from the fields of job specs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_contracts.read_options import ReadOptions

Files = Annotated[list[str], Argument(help="Files, folders, LABEL=FILE, or - for standard input.")]
Dataset = Annotated[str, Argument(help="A dataset: name for its newest version, or name:2.")]
Model = Annotated[str, Argument(help="A model: name, name:3 or name@alias.")]
JobId = Annotated[int, Argument(metavar="ID", help="The job's id.")]

Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Positive = Annotated[str | None, Option(help="Of two labels, the one that the figures are about.")]

Reader = Annotated[Fields, FieldsOf(ReadOptions)]
ReaderWithoutLabelled = Annotated[Fields, FieldsOf(ReadOptions, without=["labelled"])]
"""For a command that itself knows whether it needs labels."""


def output_option(help: str) -> Any:
    return Option("--output", "-o", help=help)


@dataclass(frozen=True)
class Submission:
    """Whether to wait for a job, and how to print it."""

    json: Json = False
    wait: Annotated[bool, Option("--wait/--no-wait", help="--no-wait prints the job's id at once.")] = True


@dataclass(frozen=True)
class Export:
    """Where predictions go."""

    output: Annotated[Path | None, output_option("Write a .xlsx, .csv, .tsv or .jsonl file.")] = None
    to: Annotated[str | None, Option(help="Write xlsx, csv, tsv or jsonl, whatever the file is called.")] = (
        None
    )
    columns: Annotated[str | None, Option(help="Only these columns, as in actual,label,probability.")] = None
    by: Annotated[
        str | None,
        Option(metavar="COLUMN", help="Give label shares by a column, or by a period, as in DATE:month."),
    ] = None

    @property
    def column_names(self) -> list[str] | None:
        return self.columns.split(",") if self.columns else None
