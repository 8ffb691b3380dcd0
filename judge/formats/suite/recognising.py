"""Tells a file of tests from any other, at a glance."""

import re
from pathlib import Path

TEXT_SUFFIXES = (".txt", ".rst", ".md", ".doctest")
_TEST_NAME = r"(?i)(?:unit_?)?tests?[-_ ]?(.*)|(.*?)[-_ ]tests?|(.*)(?-i:Tests?)"
_SIGNS = {
    ".py": rb"(?m)^\s*(?:(?:async )?def test|>>> )",
    # A student's copy has checksums, and no marks around the solutions.
    ".ipynb": rb'(?s)\A(?=.*"grade": *true)(?:.*BEGIN SOLUTION|(?!.*"checksum"))',
    **dict.fromkeys(TEXT_SUFFIXES, rb"(?m)^\s*>>> "),
}


def is_suite(file: Path) -> bool:
    if file.suffix.lower() in _SIGNS and file.is_file():
        sign = _SIGNS[file.suffix.lower()]
        return is_named_as_tests(file) or bool(re.search(sign, _searchable(file)))
    return False


def has_test_functions(file: Path) -> bool:
    """Return whether a file is named as tests, and defines one."""
    return (
        is_named_as_tests(file)
        and file.is_file()
        and bool(re.search(rb"(?m)^\s*(?:async )?def test", _searchable(file)))
    )


def _searchable(file: Path) -> bytes:
    """Return a file's bytes without their zeros, so that UTF-16 can be searched as it is."""
    try:
        return file.read_bytes().replace(b"\0", b"").replace(b"\r", b"\n")
    except OSError:
        return b""


def is_released(notebook: Path) -> bool:
    """Return whether a notebook has nbgrader's stub where a solution would be."""
    stub = rb'# YOUR CODE HERE\\n[\s",]*raise NotImplementedError'
    return bool(re.search(stub, notebook.read_bytes()))


def is_named_as_tests(file: Path) -> bool:
    return file.suffix.lower() == ".py" and bool(re.fullmatch(_TEST_NAME, file.stem))


def subject_of(file: Path) -> str:
    """Return what a test file is named for: `bank` for test_bank.py or bank_test.py."""
    stem = re.sub(r" ?\(\d+\)$", "", file.stem)  # a browser's mark of a second download
    match = re.fullmatch(_TEST_NAME, stem)
    return (match and next(filter(None, match.groups()), "")) or stem
