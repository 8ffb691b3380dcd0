"""Saved bytes to text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.text import decode

HEADS = ["def f(x):\n    return '", "# ", "Student,ID\n", "id: x\ntitle: "]


@given(st.sampled_from(HEADS), st.text(st.characters(exclude_categories=["Cc", "Cs"])))
def test_valid_utf8_is_never_read_as_anything_else(head, rest):
    assert decode((head + rest).encode()) == head + rest


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("rest", ["Zoë Müller", "café’s “best” €5", "año, niño"])  # noqa: RUF001
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_each_encoding_of_the_manual_is_read(head, rest, encoding):
    assert decode(f"{head}{rest}\r\n\r".encode(encoding)) == f"{head}{rest}\n\n"


def test_a_stray_byte_does_not_outweigh_the_mark_of_utf8():
    saved = "Student,ID\nZoë,1\nJos".encode("utf-8-sig") + b"\xe9,2\n"
    assert decode(saved) == "Student,ID\nZoë,1\nJos\ufffd,2\n"
