"""Write the parts of docs/reference that come from the code: `python -m docs.generate`.

In a page, what stands between `<!-- generated: MODULE.FUNCTION -->` and `<!-- end of generated -->` is the
paragraphs that this function yields. The rest of the page is written by hand.
"""

import re
from pathlib import Path

from docs.generate import commands, http, jobs, python, recipes, settings

PAGES = sorted(Path(__file__).parents[1].glob("reference/*.md"))
MODULES = {
    page.__name__.rpartition(".")[2]: page for page in (commands, http, jobs, python, recipes, settings)
}

_SECTION = re.compile(r"(<!-- generated: (\w+)\.(\w+) -->\n).*?(<!-- end of generated -->)", re.DOTALL)


def refreshed(text):
    def section(found):
        opening, module, function, closing = found.groups()
        return "\n".join([opening, "\n\n".join(getattr(MODULES[module], function)()), "", closing])

    return _SECTION.sub(section, text)
