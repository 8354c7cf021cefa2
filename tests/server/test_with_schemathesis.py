"""Requests generated from the project's own OpenAPI document."""

import sys
from pathlib import Path


def test_schemathesis_meets_no_server_error_and_no_undocumented_answer(own_site, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{own_site.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {own_site.token}", "--checks", checks]
    command += ["--phases", "examples,fuzzing", "--max-examples", "12", "--seed", "1"]
    own_site.output_of(*command, "--suppress-health-check", "all", cwd=tmp_path)
    assert "Traceback" not in own_site.log
