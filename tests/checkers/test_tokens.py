"""The default validator, against problemtools' conformance cases and the format's own words."""

from pathlib import Path

import pytest

from judge.checkers.tokens import first_difference, read_flags

CONFORMANCE = Path(__file__).parents[3] / "shared" / "data" / "default-validator"


def complaint(got, expected, flags=""):
    found = first_difference(got, expected, read_flags(flags.split()))
    return found and found.message


@pytest.mark.skipif(not CONFORMANCE.is_dir(), reason="needs ../shared/data/default-validator")
def test_conformance():
    wanted, given = {}, {}
    for case in CONFORMANCE.glob("test_*"):
        flags = (case / "args.txt").read_text() if (case / "args.txt").exists() else ""
        got, expected = ((case / name).read_bytes() for name in ("user.out", "judge.ans"))
        given[case.name] = 43 if complaint(got, expected, flags) else 42
        wanted[case.name] = int((case / "expected_exit_code.txt").read_text())
    assert len(wanted) >= 24
    assert given == wanted


@pytest.mark.parametrize(
    ("got", "expected", "flags", "is_right"),
    [
        (b" \t1\r\n\x0b2\x0c", b"1 2\n", "", True),
        (b"1\x1c2", b"1 2", "", False),
        (b"1\xc2\xa02", b"1 2", "", False),
        ("É".encode(), "é".encode(), "", False),
        (b"a\0b", b"a\0c", "", False),
        (b"1.0", b"1", "", False),
        (b"\n", b"", "", True),
        (b"1.0", b"1", "float_tolerance 0", True),
        (b"+.1E1", b"1.", "float_tolerance 0", True),
        (b"nan", b"1", "float_tolerance 1e9", False),
        (b"1e999", b"1e300", "float_relative_tolerance 1e300", False),
        (b"1_0", b"10", "float_tolerance 1", False),
        (b"0x10", b"16", "float_tolerance 1", False),
        (b"INF", b"inf", "float_tolerance 1", True),
        (b"1E3", b"1e3", "case_sensitive float_tolerance 0", True),
        (b"90", b"100", "float_relative_tolerance 0.1", True),
        (b"100", b"90", "float_relative_tolerance 0.1", False),
        (b"-105", b"-100", "float_relative_tolerance 0.1 float_absolute_tolerance 0.5", True),
        (b"0.5", b"0", "float_relative_tolerance 0.1 float_absolute_tolerance 0.5", True),
        (b"A 1.00\n", b"a 1\n", "space_change_sensitive float_tolerance 0", True),
        (b"a", b"a\n", "space_change_sensitive", False),
        (b" a\n", b"a\n", "space_change_sensitive", False),
        (b"\n", b"", "space_change_sensitive", False),
    ],
)
def test_rules(got, expected, flags, is_right):
    assert (complaint(got, expected, flags) is None) is is_right


@pytest.mark.parametrize(
    ("got", "expected", "flags", "message"),
    [
        (b"1\n\n2 3 X\n", b"1 2 3 Y", "", "line 3, word 3: expected 'Y', got 'X'"),
        (b"", b"7\n", "", "printed nothing, expected '7'"),
        (b"1 2\n", b"1 2 3", "", "the output ends after line 1, word 2: expected '3' next"),
        (b"1\n2", b"1", "", "line 2, word 1: expected the end of the output, got '2'"),
        (
            b"1.5",
            b"1",
            "float_tolerance 0.1",
            "line 1, word 1: expected '1', got '1.5', which is off by 0.5",
        ),
        (
            b"a\nb \n",
            b"a\nb\n",
            "space_change_sensitive",
            r"the spacing after line 2, word 1 is ' \n', expected '\n'",
        ),
        (
            b"7" * 999 + b"1",
            b"7" * 999 + b"2",
            "",
            "line 1, word 1: expected '...77777777772', got '...77777777771'",
        ),
    ],
)
def test_messages_name_the_place(got, expected, flags, message):
    assert complaint(got, expected, flags) == message


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("case_sensitiv", "did you mean 'case_sensitive'"),
        ("float_tolerance", "needs a number"),
        ("float_tolerance -1", "needs a number"),
        ("float_tolerance nan", "needs a number"),
        ("float_tolerance 1 float_relative_tolerance 1", "given twice"),
    ],
)
def test_bad_flags(flags, cause):
    with pytest.raises(ValueError, match=cause):
        read_flags(flags.split())
