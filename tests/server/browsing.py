"""Chromium on a site, used as people use it."""

from contextlib import contextmanager

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
_MOST_TABS, _TABS_AT_ONCE = 80, 8
# Until it has the focus, the element is set to swallow any Tab that would take the focus away again.
_HAS_FOCUS = """element => {
  const hasFocus = element === document.activeElement;
  element.onkeydown = hasFocus ? null : (event) => event.key !== "Tab";
  return hasFocus;
}"""


@contextmanager
def signed_in(browser, site, path="/", **options):
    """A page, by way of the sign-in form. It fails if a script fails, or a request leaves the site."""
    page, faults = browser.new_page(base_url=site.url, **options), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: sent.url.startswith(site.url) or faults.append(sent.url))
    page.goto(path)
    page.locator("[name=token]").fill(site.token)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    yield page
    page.close()
    assert faults == []


def tab_to(target):
    expect(target).to_be_visible()
    for _ in range(0, _MOST_TABS + 1, _TABS_AT_ONCE):
        if target.evaluate(_HAS_FOCUS):
            return target
        target.page.keyboard.press("+".join(["Tab"] * _TABS_AT_ONCE))
    raise AssertionError(f"The keyboard does not reach {target}.")


def press(page, name):
    """A link or a button: by touch on a phone, where it must fit and be large enough, or else by keyboard."""
    target = page.locator("main").get_by_role("link", name=name, exact=True)
    target = target.or_(page.locator("main").get_by_role("button", name=name, exact=True)).first
    if page.viewport_size == PHONE["viewport"]:
        expect(target).to_be_visible()
        assert target.bounding_box()["height"] >= 40, name
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        target.tap()
    else:
        tab_to(target).press("Enter")
