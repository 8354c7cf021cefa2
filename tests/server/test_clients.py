import json
import os
import subprocess
import sys
from pathlib import Path

from tests.processes import EXAMPLES
from tests.servers import program


def output_of(site, *command, **options):
    settings = {"KANJO_URL": site.url, "KANJO_API_TOKEN": site.token, "no_proxy": "127.0.0.1"}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_the_curl_script_adds_a_dataset_trains_and_predicts(each_site):
    program("curl")
    dataset, _, job = map(json.loads, output_of(each_site, "sh", EXAMPLES / "clients/http.sh"))
    assert dataset["row_count"] == 300
    assert [each["label"] for each in job["result"]["predictions"]] == ["positive", "negative"]


def test_the_asyncio_example_adds_a_dataset_trains_and_predicts(each_site):
    lines = output_of(each_site, sys.executable, EXAMPLES / "clients/http_asyncio.py")
    assert [line.split()[0] for line in lines] == ["請求", "配送"]


def test_schemathesis_meets_no_server_error_and_no_undocumented_answer(deployed_site, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{deployed_site.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {deployed_site.token}", "--checks", checks]
    command += ["--phases", "examples,fuzzing", "--max-examples", "12", "--seed", "1"]
    output_of(deployed_site, *command, "--suppress-health-check", "all", cwd=tmp_path)
    assert len(deployed_site.log.splitlines()) == 1
