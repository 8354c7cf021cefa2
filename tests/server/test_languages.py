"""The dashboard in Japanese."""

import re
from string import Formatter

from tests.server import messages
from tests.server.sites import SCRIPT, Page

JAPANESE = {"Accept-Language": "ja-JP,ja;q=0.9,en;q=0.8"}


def fields(message):
    """What a message is filled in with, in either of the two ways of formatting, and its tags."""
    braces = [(name, spec) for _, name, spec, _ in Formatter().parse(message) if name is not None]
    numbered = [(name or str(place), spec) for place, (name, spec) in enumerate(braces)]
    return sorted(numbered), sorted(re.findall(r"%\(\w+\)s|%%|</?\w+>", message))


def test_the_catalogue_has_every_message_and_no_other_with_the_same_fields():
    catalogue = messages.catalogue("ja")
    assert set(catalogue) == set(messages.wanted())
    assert [key for key, text in catalogue.items() if not text or fields(key) != fields(text)] == []


def test_every_page_is_in_japanese_for_a_browser_that_asks_and_the_api_is_not(site):
    paths = [f"/jobs/{job_id}" for job_id in site.jobs.values()]
    paths += ["/", "/datasets", "/models", "/try", "/upload", "/new/train", "/label", "/production"]
    for path in [*paths, "/production/sentiment", "/label/suspects/awkward", "/datasets/awkward/rows"]:
        html = site.http.get(path, headers=JAPANESE).raise_for_status().text
        assert '<html lang="ja">' in html
        assert "データセット" in Page(html).text
        assert SCRIPT not in html
    job = f"/jobs/{site.jobs['folds']}"
    assert "reviews:1 の交差検証" in site.http.get(job, headers=JAPANESE).text
    assert "Cross-validation of reviews:1" in site.http.get(job, headers={"Accept-Language": "en,ja"}).text
    evaluation = f"/v1/jobs/{site.jobs['monitoring']}"
    assert site.http.get(evaluation, headers=JAPANESE).json() == site.get(evaluation)
