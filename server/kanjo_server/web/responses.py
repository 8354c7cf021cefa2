"""The kinds of response: JSON, a file to save, and a page."""

import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from typing import IO, Any

import orjson
from starlette.background import BackgroundTask
from starlette.responses import HTMLResponse, JSONResponse, StreamingResponse

from kanjo_files import writing
from kanjo_files.writing.sheet import Sheet
from kanjo_server.rendering import templating

_CHUNK_BYTES = 2**20
TABLE_TYPES = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "jsonl": "application/jsonl",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return orjson.dumps(content, lambda model: model.model_dump())


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def download(file: IO[bytes], name: str, media_type: str) -> StreamingResponse:
    """Send a whole file, and then close it."""
    headers = saved_as(name) | {"Content-Length": str(file.seek(0, os.SEEK_END))}
    file.seek(0)
    chunks = iter(partial(file.read, _CHUNK_BYTES), b"")
    return StreamingResponse(chunks, 200, headers, media_type, BackgroundTask(file.close))


def table_file(sheet: Sheet, stem: str, format: writing.Format) -> StreamingResponse:
    """The whole file is written first, so that a failure is an error and not a download that is cut short."""
    with ExitStack() as stack:
        file = stack.enter_context(tempfile.TemporaryFile())
        writing.write(sheet, file, format)
        stack.pop_all()
    return download(file, f"{stem}.{format}", TABLE_TYPES[format])


def page(
    template: str, status: int = 200, headers: Mapping[str, str] | None = None, /, **values: Any
) -> HTMLResponse:
    return HTMLResponse(templating.render(f"pages/{template}.html", served=True, **values), status, headers)
