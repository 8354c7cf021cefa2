"""Every example in the manual runs. `tests/docs/runner` says how a page is written for that."""

import pytest

from tests.docs.runner.reader import DATABASES, ROOT, databases_of, follow

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/how-to/*.md"), *ROOT.glob("docs/reference/*.md")])
RUNS = [
    (str(page.relative_to(ROOT)), each) for page in PAGES for each in databases_of(page.read_text("utf-8"))
]


@pytest.mark.parametrize(("page", "database"), RUNS)
def test_the_examples_of_a_page_run(page, database, request):
    follow((ROOT / page).read_text("utf-8"), database, request)


@pytest.mark.parametrize("database", DATABASES)
def test_the_changelogs_examples_find_and_delete_an_input_dataset(database, request):
    before = """<!-- needs: examples sqlite postgresql -->
```sh
kanjo import orders-input examples/reviews_en.csv
kanjo predict sentiment --dataset orders-input
```
"""
    after = """
<!-- fails: no dataset .*orders-input -->
```sh
kanjo predict sentiment --dataset orders-input
```
"""
    follow(before + (ROOT / "CHANGELOG.md").read_text("utf-8") + after, database, request)
