"""Add a dataset, train, and classify several texts at once, from asyncio.

pip install httpx && KANJO_API_TOKEN=... python http_asyncio.py
"""

import asyncio
import os
from typing import Any

import httpx

ROWS = [
    {"text": "請求が二重になっています", "label": "請求"},
    {"text": "先月の請求額が間違っています", "label": "請求"},
    {"text": "請求書をもう一度送ってください", "label": "請求"},
    {"text": "荷物がまだ届きません", "label": "配送"},
    {"text": "荷物が別の住所に届きました", "label": "配送"},
    {"text": "荷物はいつ届きますか", "label": "配送"},
]


def checked(response: httpx.Response) -> Any:
    if response.is_error:
        raise RuntimeError(response.json()["error"])
    return response.json()


async def run(api: httpx.AsyncClient, **spec: Any) -> Any:
    """Submit a job, wait for as long as it takes, and return its result."""
    job = checked(await api.post("/v1/jobs", params={"wait": 30}, json=spec))
    while job["state"] in ("queued", "running"):
        job = checked(await api.get(f"/v1/jobs/{job['id']}", params={"wait": 30}))
    if job["state"] != "succeeded":
        raise RuntimeError(job["error"] or job["state"])
    return job["result"]


async def main() -> None:
    url = os.environ.get("KANJO_URL", "http://127.0.0.1:8000")
    headers = {"Authorization": f"Bearer {os.environ['KANJO_API_TOKEN']}"}
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=40) as api:
        checked(await api.post("/v1/datasets/enquiries", json=ROWS))
        await run(api, kind="train", dataset="enquiries")
        texts = ["請求書の金額が違います", "荷物が届かない"]
        results = await asyncio.gather(
            *(run(api, kind="predict", model="enquiries", texts=[t]) for t in texts)
        )
    for text, result in zip(texts, results, strict=True):
        print(result["predictions"][0]["label"], text)


if __name__ == "__main__":
    asyncio.run(main())
