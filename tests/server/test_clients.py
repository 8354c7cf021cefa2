import json
import sys

from tests.processes import EXAMPLES
from tests.servers import program


def test_the_curl_script_adds_a_dataset_trains_and_predicts(each_site):
    program("curl")
    dataset, _, job = map(json.loads, each_site.output_of("sh", EXAMPLES / "clients/http.sh"))
    assert dataset["row_count"] == 300
    assert [each["label"] for each in job["result"]["predictions"]] == ["positive", "negative"]


def test_the_asyncio_example_adds_a_dataset_trains_and_predicts(each_site):
    lines = each_site.output_of(sys.executable, EXAMPLES / "clients/http_asyncio.py")
    assert [line.split()[0] for line in lines] == ["請求", "配送"]
