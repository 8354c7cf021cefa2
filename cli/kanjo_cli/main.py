"""Run the command that is named, and turn a user's mistake into one line."""

import atexit
import gc
import sys
from importlib import import_module

import typer

from kanjo_cli import interrupts
from kanjo_cli.commands import COMMANDS, JobCommand
from kanjo_cli.output import screen
from kanjo_contracts.errors import KanjoError


def main() -> None:
    # Searching the imports for garbage, as they load and again at exit, takes a fifth of a short command.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    sys.unraisablehook = interrupts.repeat_if_ignored
    arguments = sys.argv[1:] or ["--help"]
    invoked = next((word for word in arguments if not word.startswith("-")), None)
    try:
        sys.exit(app_for(invoked)(arguments, "kanjo", standalone_mode=False))
    except KanjoError as error:
        from kanjo_contracts.cures import by_options

        screen.note(by_options(str(error), arguments))
        sys.exit(1)
    except typer.TyperException as error:
        screen.note(f"{error.format_message()} See --help.")
        sys.exit(2)


def app_for(invoked: str | None) -> typer.Typer:
    """Only the invoked command is loaded. The others are there by name, for help and for suggestions."""
    app = typer.Typer(
        help="Classify English and Japanese text: jobs in Redis, results in SQL.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    for name, command in COMMANDS.items():
        if name == invoked:
            _load(app, name)
        else:
            app.command(name, help=command.summary)(lambda: None)
    return app


def _load(app: typer.Typer, name: str) -> None:
    from kanjo_cli import submitting
    from kanjo_cli.parameters.expansion import expanded

    command = COMMANDS[name]
    if isinstance(command, JobCommand):
        found = submitting.command_for(command.kind, command.doing)
    else:
        module, _, function = command.function.partition(".")
        found = getattr(import_module(f"kanjo_cli.commands.{module}"), function)
    if isinstance(found, typer.Typer):
        app.add_typer(found, name=name, help=command.summary)
    else:
        app.command(name, help=command.summary)(expanded(found))
