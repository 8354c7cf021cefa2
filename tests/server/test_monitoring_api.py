"""Feedback and audits over HTTP, and a monitor job's report."""

from io import BytesIO

import openpyxl

from tests.monitoring.samples import reviews, truth_of
from tests.server.sites import SCRIPT


def test_an_audit_goes_out_and_comes_back_and_the_report_plots_it(site, name):
    site.run("add_dataset", name=name, rows=reviews(200, "train"))
    site.run("train", dataset=name)
    rows = [row | {"day": f"2026-03-0{day}"} for day in (1, 2) for row in reviews(60, day, domain="gadgets")]
    site.run("add_dataset", name=f"{name}-in", rows=[row | {"label": None} for row in rows])
    site.run("predict", model=name, dataset=f"{name}-in")
    path, truth = f"/v1/models/{name}", truth_of(rows)

    book = openpyxl.load_workbook(BytesIO(site.http.post(f"{path}/audit.xlsx?n=60").content))
    for id, _, label, _ in book.active.iter_rows(min_row=4):
        label.value = truth[id.value]
    book.save(filled := BytesIO())
    sent = site.http.post(f"{path}/feedback", files={"file": ("audit.xlsx", filled.getvalue())})
    assert sent.json()["recorded"] == 60
    drawn = site.http.post(f"{path}/audit?n=60").json()["rows"]
    assert [row["label"] for row in drawn] == [truth[row["id"]] for row in drawn]
    refused = site.http.post(f"{path}/feedback", json={"labels": {"nobody": "positive"}})
    assert (refused.status_code, '"nobody"' in refused.json()["error"]) == (422, True)
    receipt = site.http.post(f"{path}/feedback", json={"labels": {drawn[0]["id"]: SCRIPT}}).json()
    assert receipt["new_labels"] == [SCRIPT]

    job = site.run("monitor", model=name, by="day:day")
    page = site.page(f"/jobs/{job['id']}")
    accuracies = [f"{each['accuracy']['estimate']:.1%}" for each in job["result"]["groups"]]
    assert [(row[0], row[4], row[-1]) for row in page.tables["groups"][1:]] == [
        ("2026-03-01", accuracies[0], "drifted"),
        ("2026-03-02", accuracies[1], "drifted"),
    ]
    assert SCRIPT in [row[0] for row in page.tables["true-shares"]]
    assert all("src" in attributes for tag, attributes in page.tags if tag == "script")
    assert "2026-03-02" in site.http.get(f"/v1/jobs/{job['id']}/plots/shares.svg").text
    assert [each["alarm"] for each in site.get(f"{path}/monitoring")] == [True]
    assert site.page(f"/models/{name}").tables["findings"][1][-1] == "alarm"

    sent = site.http.post(f"/models/{name}/feedback", files={"file": ("audit.xlsx", filled.getvalue())})
    again = site.get(f"/v1{sent.headers['location']}", wait=60)["result"]
    assert (again["audit_answers"], again["shares"].keys()) == (60, {"positive", "negative"})
