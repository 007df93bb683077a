"""The zip files behind docx, xlsx, odt and OFD, checked before anything is unpacked."""

import io
import zipfile
from collections.abc import Mapping

from lxml import etree

from yuantu.ingest.readers import refusals


class Archive:
    def __init__(self, content: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        parts = self._zip.infolist()
        if len(parts) > refusals.MAX_PARTS:
            raise refusals.too_complex()
        refusals.check_unpacked(sum(part.file_size for part in parts))
        if any(part.flag_bits & 1 for part in parts):
            raise refusals.encrypted()
        self._parts = {_normal(part.filename): part for part in parts}
        for name in self.names:
            if name.endswith(".xml"):
                self._check_entities(name)

    def __contains__(self, name: str) -> bool:
        return _normal(name) in self._parts

    @property
    def names(self) -> list[str]:
        return [part.filename for part in self._parts.values()]

    def read(self, name: str) -> bytes:
        part = self._parts[_normal(name)]
        with self._zip.open(part) as stream:
            # With a size, zipfile inflates no more than that, whatever the part really holds.
            return stream.read(part.file_size + 1)

    def xml(self, name: str) -> etree._Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True)
        return etree.fromstring(self.read(name), parser)

    def with_parts(self, parts: Mapping[str, bytes]) -> bytes:
        """The same archive with some parts replaced."""
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as copy:
            for name in self.names:
                copy.writestr(name, parts.get(name) or self.read(name))
        return content.getvalue()

    def _check_entities(self, name: str) -> None:
        with self._zip.open(self._parts[_normal(name)]) as stream:
            if b"<!ENTITY" in stream.read(4096):
                raise refusals.declares_entities()


def _normal(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
