import pytest

from judge.formats.markdown import without_comments


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("a <!-- b --> c <!-- `d` -->", "a  c "),
        ("a\r\n<!--\r\n\r\n```\r\nb\r\n```\r\n-->\r\nc", "a\r\n\r\nc"),
        ("- a\n\n    <!-- b -->", "- a\n\n    "),
        ("one ` tick\n\n<!-- b -->\n\n`c`", "one ` tick\n\n\n\n`c`"),
    ],
)
def test_comments_are_removed(text, left):
    assert without_comments(text) == left


@pytest.mark.parametrize(
    "text", ["`<!-- a -->`", "~~~\n<!-- a -->\n~~~", "    <!-- a -->", "\\<!-- a -->", ""]
)
def test_what_a_reader_is_shown_stays(text):
    assert without_comments(text) == text
