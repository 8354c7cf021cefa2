"""docs/reference says what the code does: its generated parts are fresh, and the others leave nothing out."""

import re
import tomllib

import pytest
from sqlalchemy import inspect

import kanjo
from docs import generate
from kanjo_contracts import limits
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats.detection import FORMATS
from kanjo_schema.settings import Settings
from tests.docs.runner.reader import ROOT
from tests.processes import EXAMPLES


def page(name):
    return (ROOT / "docs/reference" / name).read_text("utf-8")


def sections(text, level):
    parts = re.split(rf"^{level} (.*)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def first_column(text):
    """The names in code that begin the rows of its tables."""
    cells = re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)
    return sorted(re.findall(r"`([^`]+)`", " ".join(cells)))


@pytest.mark.parametrize("path", generate.PAGES, ids=lambda path: path.name)
def test_the_generated_parts_are_fresh(path):
    text = path.read_text("utf-8")
    is_fresh = text == generate.refreshed(text)
    assert is_fresh, f"{path.name} is stale. Run: uv run python -m docs.generate"


def test_every_view_stands_once_with_exactly_its_columns(migrated_url):
    with kanjo.connect(migrated_url) as k, k.service.database.read() as connection:
        catalog = inspect(connection)
        views = {
            view: sorted(column["name"] for column in catalog.get_columns(view))
            for view in catalog.get_view_names()
        }
    text = page("views.md")
    assert {view: first_column(section) for view, section in sections(text, "###").items()} == views
    assert sorted(re.findall(r"^### (.*)", text, re.MULTILINE)) == sorted(views)
    assert sorted(re.findall(r"\[`(\w+)`\]\(#\1\)", text.partition("\n## ")[0])) == sorted(views)


def test_the_settings_are_the_variables_that_the_source_reads():
    """A string that is just a variable's name, or a prefix of names, is there to be looked up."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    sources = (path.read_text("utf-8") for package in packages for path in (ROOT / package).rglob("*.py"))
    strings = {name for source in sources for name in re.findall(r"""["'](KANJO_[A-Z_]+)["'{]""", source)}
    read = {re.sub("_$", "_NAME", name) for name in strings}
    read |= {f"KANJO_{name.upper()}" for name in Settings.model_fields}
    listed = {name for name in first_column(page("settings.md")) if name.startswith("KANJO_")}
    under_a_prefix = {name for name in listed if name.startswith(tuple(s for s in strings if s[-1] == "_"))}
    assert read == listed - (under_a_prefix - read)


def test_files_lists_exactly_the_formats_the_options_and_the_keys_of_the_report(tmp_path):
    files = sections(page("files.md"), "##")
    assert first_column(files["Formats"]) == sorted(FORMATS)
    assert first_column(files["Options"]) == sorted(ReadOptions.model_fields)
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db") as k:
        report = k.add_dataset("tickets", kanjo.read(EXAMPLES / "tickets_en.csv"), update=True).report
    assert first_column(files["The import report"]) == sorted(report)


def test_files_states_the_limits():
    figures = re.findall(r"(\d[\d,]*)( MiB| GiB)?", sections(page("files.md"), "##")["Limits"])
    units = {"": 1, " MiB": 2**20, " GiB": 2**30}
    stated = {int(number.replace(",", "")) * units[unit] for number, unit in figures}
    assert stated == {value for name, value in vars(limits).items() if name.isupper()}


def test_every_link_leads_to_a_file_and_a_heading():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    broken = []
    for source in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), EXAMPLES / "README.md"]:
        for target, anchor in set(
            re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", source.read_text("utf-8"))
        ):
            path = source.parent / target if target else source
            if not path.exists() or (anchor and anchor not in anchors(path)):
                broken.append(f"{source.name}: {target}#{anchor}")
    assert broken == []
