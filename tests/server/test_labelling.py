"""The labelling page, as several people use it at once."""

import io

import openpyxl
import pytest

import kanjo
from tests.server.sites import Page
from tests.servers import eventually


class Person:
    def __init__(self, site, path):
        self.http, self.path = site.visitor(headers=site.http.headers, follow_redirects=True), path
        self.reload()

    def reload(self):
        self.page = Page(self.http.get(self.path).raise_for_status().text)
        return self

    def send(self, turn=0, **fields):
        """The first turn on the page is that of the row shown, and the last that of the answer to undo."""
        turns = [each["value"] for _, each in self.page.tags if each.get("name") == "turn"] or [""]
        self.page = Page(self.http.post(self.path, data={"turn": turns[turn], **fields}).text)
        return self

    def undo(self):
        return self.send(-1, do="undo")

    def pick(self, **fields):
        self.send(do="more", **fields)
        eventually(lambda: self.reload().row)
        return self

    @property
    def row(self):
        return self.page.texts.get("row")


def texts(count):
    kinds = ("apple pear plum", "river lake sea")
    return [{"id": f"r{n}", "text": f"{kinds[n % 2].split()[n % 3]} {n * 7919:x}"} for n in range(count)]


def labels_of(sql, name):
    query = """SELECT external_id, label FROM documents WHERE label IS NOT NULL
               AND dataset_id = (SELECT max(id) FROM datasets WHERE name = ?)"""
    return {row["external_id"]: row["label"] for row in sql(query, [name])}


def test_two_people_get_different_rows_and_no_answer_is_lost(each_site, sql, name):
    each_site.run("add_dataset", name=name, rows=[*texts(40), {"text": "apple", "label": "fruit", "id": "a"}])
    path = f"/label/rows/{name}"
    one = Person(each_site, path).pick()
    other = Person(each_site, path)
    first, second = one.row, other.row
    assert first != second
    assert one.reload().row == first

    assert 'There is no label "water"' in one.send(label="water").page.text
    assert one.send(label="water", new="true").row not in (first, second)
    assert other.send(label=" WATER").row not in (first, second, one.row)
    assert one.undo().row == first
    skipped = one.send(label="fruit").row
    one.send(do="skip")
    assert "not stored yet: 2" in each_site.page(f"/datasets/{name}").text
    assert labels_of(sql, name) == {"a": "fruit"}

    other.send(do="store")
    assert labels_of(sql, name) == {"a": "fruit", first: "fruit", second: "water"}
    assert (one.reload().undo().row, one.undo().row) == (skipped, first)
    assert "Labelled fruit" in one.page.text
    one.send(label="water").send(do="store")
    assert labels_of(sql, name)[first] == "water"

    with kanjo.connect(each_site.settings["database_url"]) as k:
        k.delete_dataset(name)
    assert sql("SELECT id FROM labelling_answers WHERE name = ?", [name]) == []


def test_answers_about_rows_that_were_replaced_go_to_no_other_rows_and_can_be_saved(site, name):
    site.run("add_dataset", name=name, rows=[*texts(9), {"text": "apple", "label": "fruit"}])
    person = Person(site, f"/label/rows/{name}").pick()
    row = person.row
    person.send(label="fruit")
    site.run("add_dataset", name=name, rows=[{"text": f"other {n}"} for n in range(10)])

    assert {"href": f"/label/rows/{name}%3A1", "class": "button push"} in dict_of(site.page("/label"))
    person.path += ":1"
    assert "These rows are not those of" in person.send(do="store").page.text
    saved = openpyxl.load_workbook(io.BytesIO(site.http.get(f"{person.path}/answers.xlsx").content))
    assert [(cells[0], cells[2]) for cells in saved.active.values] == [("id", "label"), (row, "fruit")]


def dict_of(page):
    return [attributes for _, attributes in page.tags]


@pytest.mark.parametrize("answer", [["fruit", "water"], []])
def test_a_suspect_of_several_labels_takes_any_set(site, name, answer):
    rows = [row | {"labels": [("fruit", "water")[n % 2]]} for n, row in enumerate(texts(60))]
    rows[0]["labels"] = ["water"]
    site.run("add_dataset", name=name, rows=rows)
    site.run("cross_validate", dataset=name)
    person = Person(site, f"/label/suspects/{name}")
    assert person.row == "r0"
    assert person.send(label=answer).send(do="store").row != "r0"
    shown = site.page(f"/datasets/{name}/rows", q="r0").tables["rows"][1][1]
    assert shown == (", ".join(answer) or "(none)")


def test_an_audit_hides_the_models_answer_and_its_answers_count_as_audited(each_site, sql, name):
    each_site.run("train", dataset="held-out", name=name)
    served = {"texts": [{"id": f"t{n}", "text": f"I love it {n}"} for n in range(3)]}
    each_site.http.post(f"/v1/models/{name}/predict", json=served).raise_for_status()
    person = Person(each_site, f"/label/audit/{name}").pick(n="5")
    assert "suggest" not in person.page.text
    given = {}
    for fields, label in (
        ({"label": "negative"}, "negative"),
        ({"do": "none"}, "[]"),
        ({"do": "skip"}, None),
    ):
        given[person.row] = label
        person.send(**fields)
    assert "That was the last row" in person.page.text
    skipped = person.send(do="store").send(do="unskip").row
    assert given.pop(skipped) is None
    found = sql("SELECT id, label FROM feedback WHERE name = ? AND audited", [name])
    assert {row["id"]: row["label"] for row in found} == given
