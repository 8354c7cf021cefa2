import gzip
import io
import json

import openpyxl
import pytest

from tests.processes import Command
from tests.reading.workbooks import ods

ROWS = [("最高です①", "良い"), ("二度と買わない", "悪い"), ("また買います", "良い")]
CSV = "本文,評価\r\n" + "".join(f"{text},{label}\r\n" for text, label in ROWS)
RECORDS = [{"text": text, "label": label} for text, label in ROWS]
CUT_FORM = f'--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n{CSV}\r\n' * 2


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("text", "label"), *ROWS]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


WAYS = {
    "a form": {"files": {"file": ("レビュー.csv", CSV.encode())}},
    "a bare file": {"content": CSV.encode("cp932"), "params": {"encoding": "cp932"}},
    "a compressed file": {"content": gzip.compress(CSV.encode())},
    "a workbook in a form": {"files": {"file": ("reviews.xlsx", workbook())}},
    "a bare workbook": {"content": workbook()},
    "JSON rows": {"json": RECORDS},
    "JSON Lines": {
        "content": "\n".join(map(json.dumps, RECORDS)),
        "headers": {"content-type": "application/json"},
    },
    "JSON rows under a key": {"json": {"rows": RECORDS}},
    "two files": {
        "files": [
            ("file", ("a.json", json.dumps(RECORDS[:2]))),
            ("file", ("b.json", json.dumps(RECORDS[2:]))),
        ]
    },
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_to_upload_stores_the_same_rows(site, name, way):
    answer = site.http.post(f"/v1/datasets/{name}", **WAYS[way])
    assert answer.status_code == 201, answer.text
    stored = site.get(f"/v1/datasets/{name}")
    assert stored["label_counts"] == {"良い": 2, "悪い": 1}
    assert stored["character_count"] == sum(len(text) for text, _ in ROWS)


@pytest.mark.parametrize(
    "way",
    [
        {"json": [{"text": "x", "labels": own} for own in (["a/b", "c"], [], ["c"], None)]},
        {"content": "text,tags\nx,a/b+c\nx,\nx,c\nx,#N/A\n", "params": {"separator": "+", "blank": "none"}},
        {"content": "text,a/b,c\nx,1,1\nx,0,0\nx,0,1\nx,,\n", "params": {"label": ["a/b", "c"]}},
    ],
    ids=["lists", "joined", "columns of marks"],
)
def test_every_way_to_upload_sets_stores_the_same_labels(site, name, way):
    answer = site.http.post(f"/v1/datasets/{name}", **way)
    assert answer.status_code == 201, answer.text
    stored = site.get(f"/v1/datasets/{name}")
    assert (stored["multi_label"], stored["row_count"], stored["labelled_rows"]) == (True, 4, 3)
    assert stored["label_counts"] == {"a/b": 1, "c": 2}


def test_appending_makes_the_next_version(each_site, name):
    each_site.http.post(f"/v1/datasets/{name}", json=RECORDS)
    stored = each_site.http.post(f"/v1/datasets/{name}?append=true", json=RECORDS[:1]).json()
    assert (stored["version"], stored["row_count"]) == (2, 4)


def test_an_update_replaces_the_row_with_its_id_over_http_and_by_the_command(site, name, tmp_path):
    rows = [{"id": "a", "text": "fine", "label": "x"}, {"id": "b", "text": "dull", "label": "x"}]
    site.http.post(f"/v1/datasets/{name}", json=rows)
    stored = site.http.post(f"/v1/datasets/{name}?update=true", json=[rows[0] | {"label": "y"}]).json()
    assert stored["label_counts"] == {"x": 1, "y": 1}

    (tmp_path / "b.csv").write_text("id,text,label\nb,dull,z\n")
    stored = Command(tmp_path, **site.settings).json("import", name, "b.csv", "--update")
    assert stored["label_counts"] == {"y": 1, "z": 1}


@pytest.mark.parametrize(
    ("request_parts", "cause"),
    [
        ({}, "no file"),
        ({"files": {"file": ("a.csv", b"")}}, "a.csv has no rows"),
        ({"json": []}, "no rows"),
        ({"files": {"file": ("a.ods", ods({"a": {(0, 0): "text", (1_048_575, 94): "x"}}))}}, "CQ1048576"),
        ({"content": '[{"text": "cut', "headers": {"content-type": "application/json"}}, "JSON"),
        ({"content": CUT_FORM, "headers": {"content-type": "multipart/form-data; boundary=x"}}, "cut short"),
        ({"content": CSV, "params": {"label": "stars"}}, "評価"),
        ({"content": CSV, "params": {"lable": "評価"}}, "lable"),
        ({"files": {"file": ("a.csv", CSV)}, "data": {"label": "評価"}}, "?label="),
        (
            {"content": "text,labelgood,1", "headers": {"content-type": "application/x-www-form-urlencoded"}},
            "-F",
        ),
    ],
)
def test_a_bad_upload_names_its_cause_and_stores_nothing(site, name, request_parts, cause):
    answer = site.http.post(f"/v1/datasets/{name}", **request_parts)
    assert (answer.status_code, cause in answer.json()["error"]) == (422, True), answer.text
    assert site.http.get(f"/v1/datasets/{name}").status_code == 404


def test_an_upload_named_like_a_file_on_the_server_is_read_from_the_request(site, name, tmp_path):
    local = tmp_path / "local.csv"
    local.write_text("text,label\nprivate,secret\n")
    stored = site.http.post(f"/v1/datasets/{name}", files={"file": (str(local), CSV)}).json()
    assert stored["label_counts"] == {"良い": 2, "悪い": 1}
