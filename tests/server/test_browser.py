import re

import openpyxl

from tests.server.browsing import expect, signed_in
from tests.server.sites import SCRIPT


def test_from_the_job_list_through_a_report_to_a_prediction_markup_stays_text(page, deployed_site):
    page.goto("/jobs?before=10")
    page.locator(f"a[href='/jobs/{deployed_site.jobs['awkward folds']}']").click()
    expect(page.locator("#confusion tbody th", has_text=SCRIPT)).to_be_visible()
    expect(page.locator("#mistakes")).to_contain_text(f"{SCRIPT} apple 0")
    # Unlike `expect`, a count or a text is read once, even from a page that is only partly there.
    page.wait_for_load_state()
    assert page.locator("main script, main img").count() == 0

    page.get_by_role("link", name="Try a text").click()
    text = f"😡\n{SCRIPT} apple"
    page.get_by_label("Text").fill(text)
    page.get_by_role("button", name="Classify").click()
    expect(page.locator("#label")).to_have_text(SCRIPT)
    page.wait_for_load_state()
    assert page.locator("#explained").text_content() == text
    assert "apple" in "".join(page.locator("#explained mark:not(.against)").all_text_contents())
    assert page.locator("main script, main img").count() == 0


def test_the_job_list_follows_jobs_and_cancels_them(page, deployed_site):
    with deployed_site.paused():
        spec = {"kind": "predict", "model": "sentiment", "texts": ["great"]}
        kept, unwanted = (deployed_site.http.post("/v1/jobs", json=spec).json()["id"] for _ in range(2))
        cancel = page.locator(f"form[action='/jobs/{unwanted}/cancel'] button")
        cancel.focus()
        newer = deployed_site.http.post("/v1/jobs", json=spec).json()["id"]
        expect(page.locator(f"#job-{newer}")).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator("header .tag")).to_have_text("cancelled")
        assert page.url.endswith(f"/jobs/{unwanted}")
        page.goto(f"/jobs/{kept}")
        expect(page.locator("header .tag")).to_have_text("queued")
    expect(page.locator("#predictions")).to_contain_text(re.compile(r"great\s*positive"))


def test_no_page_is_wider_than_a_phone(page, deployed_site):
    page.set_viewport_size({"width": 360, "height": 700})
    reports = [
        f"/jobs/{deployed_site.jobs[name]}"
        for name in ("japanese model", "target", "promotion", "retraining")
    ]
    for path in (
        "/",
        "/datasets",
        "/datasets/awkward",
        "/models",
        "/models/tuned",
        "/production",
        "/production/sentiment",
        "/label",
        "/label/suspects/awkward",
        "/try",
        "/upload",
        "/new/train",
        "/datasets/awkward/rows",
        "/docs",
        *reports,
    ):
        assert page.goto(path).ok
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


def test_a_jobs_page_downloads_its_predictions(page, deployed_site):
    page.goto(f"/jobs/{deployed_site.jobs['folds']}")
    with page.expect_download() as started:
        page.get_by_role("link", name="Predictions as Excel").click()
    with started.value.path().open("rb") as file:
        assert openpyxl.load_workbook(file).active.max_row == 301


def test_a_double_click_retries_once_and_the_two_jobs_link_to_each_other(page, deployed_site):
    with deployed_site.paused():
        first = deployed_site.http.post("/v1/jobs", json={"kind": "train", "dataset": "held-out"}).json()[
            "id"
        ]
        page.goto(f"/jobs/{first}")
        page.get_by_text("Recipe").click()
        page.get_by_role("button", name="Cancel").focus()
        deployed_site.http.post(f"/v1/jobs/{first}/cancel")
        expect(page.locator("header .tag")).to_have_text("cancelled")
        assert page.locator("details[open]").count() == 1
        assert page.evaluate("document.activeElement.textContent") != "Retry"

        page.get_by_role("button", name="Retry").dblclick(delay=150)
        expect(page.locator("#retry-of")).to_contain_text(f"job {first}")
        assert deployed_site.http.post(f"/jobs/{first}/retry").headers["location"] == f"/jobs/{first + 1}"
        (newest,) = deployed_site.get("/v1/jobs", limit=1)
        assert (newest["id"], newest["state"]) == (first + 1, "queued")
        page.locator("#retry-of a").click()
        expect(page.locator("#retried-as")).to_contain_text(f"job {first + 1}")
        deployed_site.http.post(f"/v1/jobs/{first + 1}/cancel")


def test_a_page_says_when_the_server_stops_answering(page):
    page.route("**/*", lambda route: route.abort())
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/*")
    expect(page.locator("#offline")).to_be_hidden()


def test_signing_in_leads_to_the_page_that_was_asked_for(browser, deployed_site):
    path = f"/jobs/{deployed_site.jobs['folds']}?positive=negative"
    with signed_in(browser, deployed_site, path) as page:
        assert page.url == deployed_site.url + path
        page.context.clear_cookies()
        page.get_by_role("link", name="Save report").click()
        expect(page.get_by_label("Token")).to_be_visible()


def test_a_small_matrix_is_whole_on_a_wide_screen_and_in_print(page, deployed_site):
    page.goto(f"/jobs/{deployed_site.jobs['awkward folds']}")
    for width, media in ((1920, "screen"), (720, "print")):
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(media=media)
        assert page.locator("#confusion .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
