"""The parts of a zipped workbook, and how they refer to each other."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

_WORKBOOK = re.compile(r"([^/]+/)?workbook\d*\.(xml|bin)")


class Sheet(NamedTuple):
    name: str
    relationship: str
    is_visible: bool


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._parts = {_key(part.filename): part for part in archive.infolist()}

    def read(self, path: str) -> bytes:
        """Nothing, if there is no such part."""
        part = self._parts.get(_key(path))
        return self._archive.read(part) if part else b""

    def workbooks(self) -> list[str]:
        return list(filter(_WORKBOOK.fullmatch, self._parts))

    def shared_strings(self, book: str) -> bytes:
        return self.read(posixpath.join(posixpath.dirname(book), f"sharedStrings{book[-4:]}"))

    def contents(self, book: str, sheets: Iterable[Sheet], wanted: str | None) -> Iterator[tuple[str, bytes]]:
        """The name and the part of the wanted sheet, or else of each visible one."""
        folder, name = posixpath.split(book)
        relationships = fromstring(self.read(posixpath.join(folder, "_rels", f"{name}.rels")).lstrip())
        targets = {each.get("Id"): each.get("Target", "") for each in relationships}
        for sheet in sheets:
            if sheet.name == wanted if wanted else sheet.is_visible:
                target = targets.get(sheet.relationship, "")
                # Some writers give the path from the root without its first slash.
                yield sheet.name, self.read(posixpath.join(folder, target)) or self.read(target)


def _key(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/")).lstrip("/").lower()
