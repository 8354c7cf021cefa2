"""Find a page's blocks, and the comments that say how to run them."""

import re
from dataclasses import dataclass, field
from textwrap import dedent

_PIECE = re.compile(
    r"""^[ ]*```(?P<language>[^\n]*)\n(?P<code>.*?)^[ ]*```$
    | ^[ ]*<!--[ ](?P<hidden>sh|python|sql)\n(?P<hidden_code>.*?)^[ ]*-->$
    | <!--[ ](?P<marker>[^:\n]*?)(?::\s(?P<value>.*?))?\s-->
    | (?P<stray><!--|```)""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_BEFORE_A_BLOCK = ("fails", "file", "submit", "not run")
_NEEDS = {"examples", "sqlite", "postgresql", "redis", "worker", "server"}


@dataclass
class Block:
    line: int
    language: str
    code: str
    markers: dict[str, str]
    prints: list[str] = field(default_factory=list)


def needs_of(text):
    needs = set(re.findall(r"\w+", " ".join(re.findall(r"<!-- needs: (.*?) -->", text))))
    assert needs <= _NEEDS, f"A page can need only {sorted(_NEEDS)}."
    return needs


def blocks_of(text):
    blocks, markers = [], {}
    for piece in _PIECE.finditer(text):
        line = text.count("\n", 0, piece.start()) + 1
        if (language := piece["hidden"] or piece["language"]) is not None:
            blocks.append(Block(line, language, dedent(piece["code"] or piece["hidden_code"]), markers))
            markers = {}
        elif piece["marker"] in _BEFORE_A_BLOCK:
            markers[piece["marker"]] = piece["value"] or ""
        elif piece["marker"] == "prints":
            blocks[-1].prints.append(piece["value"])
        else:
            is_known = piece["marker"] in ("needs", "generated", "end of generated")
            assert is_known, f"Line {line} has an unknown comment, or a block that does not end."
    assert not markers, f"No block follows {markers}."
    return blocks
