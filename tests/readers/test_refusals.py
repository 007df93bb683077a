"""Files that cannot be read get one error that names the cause."""

import contextlib
import io
import os
import random
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from yuantu.errors import UnreadableFileError
from yuantu.ingest.readers import read_bytes, read_text


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def word(body="", prologue=""):
    content = io.BytesIO()
    docx.Document().save(content)
    source = zipfile.ZipFile(content)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    text = f'{prologue}<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    return zipped(
        {name: source.read(name) for name in source.namelist()} | {"word/document.xml": text}
    )


def with_directory_field(content, offset, value):
    """Change what a zip file's directory says of its last part."""
    at = content.rindex(b"PK\x01\x02") + offset
    return content[:at] + value + content[at + len(value) :]


def picture(size):
    content = io.BytesIO()
    Image.new("1", size, 1).save(content, "png")
    return content.getvalue()


CASES = {
    "no bytes.docx": (lambda: b"", "empty"),
    "spaces.txt": (lambda: " \n\u3000\u200b\n".encode(), "empty"),
    "blank.docx": (word, "empty"),
    "commas.csv": (lambda: b",,\n,,\n", "empty"),
    "script.html": (lambda: b"<html><body><script>load()</script></body></html>", "empty"),
    "junk.txt": (lambda: random.Random(1).randbytes(4000), "binary"),
    "junk.pdf": (lambda: random.Random(2).randbytes(64), "binary"),
    "zeros.doc": (lambda: bytes(4096), "binary"),
    "half a character.txt": (lambda: ("市防汛指挥部负责组织。" * 9).encode()[:-1], "cut off"),
    "error page.pdf": (lambda: b"404 not found", "only plain text"),
    "header.pdf": (lambda: b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
    "header.doc": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged"),
    "half.png": (lambda: picture((900, 900))[:90], "damaged"),
    "white.png": (lambda: picture((60, 60)), "No text"),
    "vast.png": (lambda: picture((14_000, 14_000)), "pixels"),
    "folder.docx": (lambda: zipped({"a.txt": "a"}), "supported format"),
    "flat.doc": (lambda: b'<?xml version="1.0"?><wordDocument/>', "supported format"),
    "locked.docx": (lambda: with_directory_field(word(), 8, b"\x01"), "encrypted"),
    "unpacks.docx": (lambda: with_directory_field(word(), 24, b"\0\0\0\x7f"), "300 MB unpacked"),
    "entities.docx": (lambda: word(prologue='<!DOCTYPE d [<!ENTITY a "b">]>'), "XML entities"),
    "deep.docx": (
        lambda: word("<w:tbl><w:tr><w:tc>" * 999 + "</w:tc></w:tr></w:tbl>" * 999),
        "deep",
    ),
    "deep.html": (lambda: b"<div>" * 5000 + b"text", "deep"),
    "spans.html": (lambda: b"<table><tr>" + b"<td colspan=99>a" * 200 + b"<tr>" * 200, "cells"),
    "long.txt": (lambda: b"a" * 5_000_001, "5000000 characters"),
    "quote.csv": (lambda: '村,标准\n东村,"甲\n西村,乙'.encode(), "Line 2"),
    "shifted.csv": (lambda: "村,人口\n东村,1,200\n西村,90\n南村,80".encode(), "Line 2 has 3 cells"),
}


@pytest.mark.parametrize("name", CASES)
def test_refusals(name):
    make, cause = CASES[name]
    with pytest.raises(UnreadableFileError, match=cause):
        read_text(make(), name)


def test_read_bytes(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"text")
    assert read_bytes(tmp_path / "a.txt") == b"text"


def oversize(path):
    with path.open("wb") as file:
        file.truncate(101 << 20)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "^This folder holds no file of a supported format.$"),
        (lambda path: os.mkfifo(path), "not a regular file"),
        (lambda path: path.symlink_to(path), "cannot be opened"),
        (oversize, "100 MB"),
    ],
)
def test_read_bytes_refuses(tmp_path, make, cause):
    make(tmp_path / "a.txt")
    with pytest.raises(UnreadableFileError, match=cause):
        read_bytes(tmp_path / "a.txt")


SIGNATURES = [
    b"",
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"{\\rtf1",
    b"%PDF-1.4\n%%EOF",
    b"<p>",
    b"\x89PNG",
]


@settings(max_examples=150)
@given(st.sampled_from(SIGNATURES), st.binary(), st.sampled_from(["a.txt", "a.md", "a.csv"]))
def test_no_other_error_escapes(signature, rest, name):
    with contextlib.suppress(UnreadableFileError):
        assert read_text(signature + rest, name).strip()
