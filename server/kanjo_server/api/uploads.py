"""Take the files out of a request: those of a form, or the body itself."""

from io import BytesIO
from itertools import zip_longest

import orjson
from pydantic import field_validator
from starlette.requests import Request

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files import transfer
from kanjo_files.reading import Reading
from kanjo_files.reading.inputs import Input

_NO_FILE = "The request holds no file. Send one as with curl -F file=@reviews.csv."
_MOST_FILES = 20_000
_SUFFIXES = {"application/json": ".json", "text/csv": ".csv", "text/tab-separated-values": ".tsv"}


class FileOptions(ReadOptions):
    file_label: list[str] | None = None
    """For each file in turn, the label of all of its rows, or an empty string."""

    @field_validator("ratings", mode="before")
    @classmethod
    def _may_be_json(cls, ratings: object) -> object:
        return orjson.loads(ratings) if isinstance(ratings, str) and ratings.startswith("{") else ratings


class SentFile(BytesIO):
    """Its name hints at its format, and is never opened."""

    def __init__(self, name: str, data: bytes, media_type: str | None = None) -> None:
        super().__init__(data)
        self.name, self.is_folder = name, media_type == transfer.FOLDER_MEDIA_TYPE


async def rows_in(request: Request, given: FileOptions) -> Reading:
    options = ReadOptions().overridden({name: getattr(given, name) for name in ReadOptions.model_fields})
    if request.headers.get("content-type") == transfer.MEDIA_TYPE:
        return transfer.SentRows([], options, await request.body())
    files, labels = await files_in(request), given.file_label or []
    if labels and len(labels) != len(files):
        raise InputError(f"Give file_label once for each of the {len(files)} files, or not at all.")
    return Reading(
        [
            Input(file.name, file.getvalue(), label or None, file.is_folder)
            for file, label in zip_longest(files, labels)
        ],
        options,
    )


async def files_in(request: Request) -> list[SentFile]:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not (data := await request.body()):
        raise InputError(_NO_FILE)
    if media_type == "multipart/form-data":
        # The form's parser would silently drop an unfinished file.
        if not data[-100:].rstrip().endswith(b"--"):
            raise InputError("The form lacks its closing boundary, so it may be cut short. Send it again.")
        return await _files_of_form(request)
    # curl calls any body a URL-encoded form, and its -d strips the line breaks from a file.
    if media_type == "application/x-www-form-urlencoded" and data and b"\n" not in data:
        if not data.lstrip().startswith((b"[", b"{")):
            raise InputError(
                "The body has no line breaks, as when `curl -d` sends a file. Use -F file=@FILE."
            )
        media_type = "application/json"
    return [SentFile(f"upload{_SUFFIXES.get(media_type, '')}", data)]


async def _files_of_form(request: Request) -> list[SentFile]:
    files = []
    async with request.form(max_files=_MOST_FILES) as form:
        for field, part in form.multi_items():
            if isinstance(part, str):
                raise InputError(
                    f'The form\'s field "{field[:60]}" is not a file. '
                    "Send files as with -F file=@FILE, and options in the URL, as in ?label=stars."
                )
            files.append(SentFile(part.filename or "upload", await part.read(), part.content_type))
    if not files:
        raise InputError(_NO_FILE)
    return files
