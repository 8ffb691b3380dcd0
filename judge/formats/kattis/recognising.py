"""Quick checks, without parsing, of whether a file is a package's and whether it has changed."""

import re
from pathlib import Path

METADATA = "problem.yaml"
ARCHIVES = (".zip", ".kpp")

_VERSION_KEY = re.compile(rb"^\W{0,9}problem_format_version\b", re.M)
_OWN_KEY = re.compile(rb"^\W{0,9}(?:cases|function|parameters|interface)['\"]? *:", re.M)
_FOLDERS = ("data/secret", "data/sample", "problem_statement", "input_validators")
_SEARCHED_BYTES = 16 << 20


def is_package(file: Path) -> bool:
    """Return whether a file is a package's archive or its problem.yaml."""
    if file.name != METADATA:
        return file.suffix.lower() in ARCHIVES
    try:
        with file.open("rb") as stream:
            text = stream.read(_SEARCHED_BYTES)
    except OSError:
        return False
    if b"problem_format_version" in text and _VERSION_KEY.search(text):
        return True
    return any((file.parent / name).is_dir() for name in _FOLDERS) and not _OWN_KEY.search(text)
