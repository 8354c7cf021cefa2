"""`python main_job.py EXAMPLES`: use an installed kanjo as a newcomer does, through each of its libraries.

It runs in an empty folder, with the Python of the install, which has no test library.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

KANJO = Path(sys.executable).with_name("kanjo")
PRAISE = "Works well, and I love the colour"
_START_SECONDS = 120


def kanjo(*arguments: str | Path) -> str:
    return subprocess.run([KANJO, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def run_the_readme(examples: Path) -> None:
    kanjo("run", examples / "reviews_en.csv")
    assert "positive" in kanjo("predict", "reviews_en", PRAISE)
    kanjo("report", "1", "--png", "plots")
    assert "reviews_en" in Path("report-1.html").read_text()
    assert any(Path("plots").glob("*.png"))


def read_and_write_files(examples: Path) -> None:
    """A file of unnamed encoding, a workbook out and in again, and the tokenizers that libraries provide."""
    Path("ja.csv").write_text((examples / "reviews_ja.csv").read_text("utf-8"), "euc_jp", "replace")
    kanjo("run", "ja.csv", "--recipe", "multinomial-nb", "--folds", "2")
    kanjo("predict", "reviews_en", "--dataset", "reviews_en", "--output", "labelled.xlsx")
    kanjo(
        "run",
        "labelled.xlsx",
        "--text",
        "text",
        "--label",
        "label",
        "--recipe",
        "stemmed-sgd",
        "--folds",
        "2",
    )


def serve() -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], secrets.token_hex()

    def call(path: str, body: object = None) -> str:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"http://127.0.0.1:{port}{path}", data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=_START_SECONDS) as response:
            return response.read().decode()

    command = [KANJO, "serve", "--port", str(port)]
    with subprocess.Popen(command, env=os.environ | {"KANJO_API_TOKEN": token}) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while True:
                try:
                    call("/healthz")
                    break
                except URLError:
                    assert server.poll() is None, "The server ended."
                    assert time.monotonic() < deadline, "The server did not start."
                    time.sleep(0.2)
            assert "positive" in call("/v1/models/reviews_en/predict", {"texts": [PRAISE]})
            job = call("/v1/jobs?wait=60", {"kind": "predict", "model": "reviews_en", "texts": [PRAISE]})
            assert json.loads(job)["state"] == "succeeded"
            assert "/v1/jobs" in json.loads(call("/openapi.json"))["paths"]
        finally:
            server.terminate()


if __name__ == "__main__":
    run_the_readme(Path(sys.argv[1]))
    read_and_write_files(Path(sys.argv[1]))
    serve()
