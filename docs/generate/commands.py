"""Every command, with its arguments and options."""

from collections import Counter
from functools import cache

from typer.main import get_command

from docs.generate.markdown import codes, one_line, table, value
from kanjo_cli.commands import COMMANDS
from kanjo_cli.main import app_for

_FEWEST_SHARING = 4
_HEADER = ("option", "default", "meaning")


@cache
def _commands():
    """Each by its whole name, such as `db upgrade`. A group that does nothing by itself is left out."""
    found = {}
    for name in COMMANDS:
        command = get_command(app_for(name)).commands[name]
        if getattr(command, "invoke_without_command", True):
            found[name] = command
        found |= {f"{name} {word}": each for word, each in getattr(command, "commands", {}).items()}
    return found


def _is_argument(parameter):
    return parameter.param_type_name == "argument"


def _spellings(parameter):
    if _is_argument(parameter):
        return [(parameter.metavar or parameter.name).upper()]
    return [*parameter.opts, *parameter.secondary_opts]


def _row(parameter):
    assert parameter.help, f"{parameter.name} needs help."
    default = "required" if parameter.required else value(parameter.default).replace('"', "")
    return codes(_spellings(parameter)), default, parameter.help


@cache
def _shared():
    rows = Counter(_row(p) for each in _commands().values() for p in each.params if not _is_argument(p))
    return [row for row, count in rows.items() if count >= _FEWEST_SHARING]


def _usage(parameter):
    word = _spellings(parameter)[0] + "..." * (parameter.nargs == -1)
    return word if parameter.required else f"[{word}]"


def _argument(parameter):
    default = value(parameter.default)
    return f"`{_spellings(parameter)[0]}`: {parameter.help}{default and f' By default {default}.'}"


def overview():
    first_anchors = {name.split()[0]: name.replace(" ", "-") for name in reversed(_commands())}
    rows = [(f"[`{name}`](#kanjo-{first_anchors[name]})", each.summary) for name, each in COMMANDS.items()]
    yield table(("command", "what it does"), rows)


def shared_options():
    yield table(_HEADER, _shared())


def commands():
    for name, command in _commands().items():
        usage = " ".join(["kanjo", name, *map(_usage, filter(_is_argument, command.params))])
        parameters = command.params
        shared = [p.opts[0] for p in parameters if _row(p) in _shared() and p.name != "json"]
        yield f"### kanjo {name}"
        arguments = [_argument(p) for p in parameters if _is_argument(p)]
        options = [_row(p) for p in parameters if not _is_argument(p) and _row(p) not in _shared()]
        yield f"`{usage}`: {one_line(command.help)}" if arguments else one_line(command.help)
        if arguments:
            yield "\n".join(f"- {each}" for each in arguments)
        if options:
            yield table(_HEADER, options)
        if shared:
            yield f"It takes these [shared options](#shared-options): {codes(shared)}."
