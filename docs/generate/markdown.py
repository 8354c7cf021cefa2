"""Tables, and the cells that go in them."""

import json
import re


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(
        "| " + " | ".join(one_line(cell).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def one_line(text):
    return " ".join((text or "").split())


def codes(names):
    return ", ".join(f"`{name}`" for name in names)


def value(default):
    """A default as JSON and TOML spell it, or nothing if it is empty or off."""
    if default is None or default is False or default in ("", (), [], {}):
        return ""
    return f"`{json.dumps(default, ensure_ascii=False).removesuffix('.0')}`"


def linked(text, pages):
    """The text, with a link on each name that `pages` says where to find."""

    def link(name):
        return f"[{name[0]}]({pages[name[0]]}#{name[0].lower()})" if name[0] in pages else name[0]

    return re.sub(r"\w+", link, text)
