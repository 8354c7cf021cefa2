"""Every example in the manual runs. `tests/docs/runner` says how a page is written for that."""

import pytest

from tests.docs.runner.reader import ROOT, databases_of, follow

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/how-to/*.md"), *ROOT.glob("docs/reference/*.md")])
RUNS = [
    (str(page.relative_to(ROOT)), each) for page in PAGES for each in databases_of(page.read_text("utf-8"))
]


@pytest.mark.parametrize(("page", "database"), RUNS)
def test_the_examples_of_a_page_run(page, database, request):
    follow((ROOT / page).read_text("utf-8"), database, request)
