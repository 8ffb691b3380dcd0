"""What a language is, and which ones there are: those that come with the judge, and the user's."""

import os
import sys
from functools import cache as once
from pathlib import Path
from typing import NamedTuple

from judge import cache
from judge.errors import UsageError

OWN_FILE = "languages.yaml"
_BUNDLED = Path(__file__).with_name("bundled.yaml")


class Language(NamedTuple):
    """The keys of `languages.schema.json`. Commands are split into words."""

    id: str
    name: str
    suffixes: tuple[str, ...]
    run: tuple[str, ...]
    self_test: str
    compile: tuple[tuple[str, ...], ...] = ()  # alternatives: the first that works is used
    keep: tuple[str, ...] = ()
    version: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()
    reads: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()
    runtime_memory: int = 0
    entry: str = ""
    uses: str = ""
    error: str = ""
    out_of_memory: str = ""

    @property
    def has_classes(self) -> bool:
        """Whether Java's rules name its files and find its start."""
        return any("{class}" in word for word in self.run)

    def is_source(self, name: str) -> bool:
        return _has_suffix(name, self.suffixes)

    def is_header(self, name: str) -> bool:
        return _has_suffix(name, self.headers)


def languages() -> tuple[Language, ...]:
    """The user's own come first. Raises `UsageError` if her file is wrong."""
    return _declared(*own_declarations())


def own_declarations() -> tuple[str, bytes]:
    """The name and content of the user's file; both are empty if she has none."""
    chosen = os.environ.get("JUDGE_LANGUAGES")
    file = Path(chosen) if chosen else _config_folder() / OWN_FILE
    try:
        return str(file), file.read_bytes()
    except OSError as error:
        if chosen or os.path.lexists(file):
            raise UsageError(f"cannot read the languages in {file}: {error.strerror}") from None
        return "", b""


def language_of(name: str) -> Language | None:
    """By the file's suffix. Its case decides only between languages, as for `.c` and `.C`."""
    if not (suffix := os.path.splitext(name)[1]):
        return None
    known = languages()
    matches = (it for form in (suffix, suffix.lower()) for it in known if form in it.suffixes)
    return next(matches, None)


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    suffix = os.path.splitext(name)[1]
    return suffix in suffixes or suffix.lower() in suffixes


def _config_folder() -> Path:
    if sys.platform == "linux":  # platformdirs is slow to import
        base = os.environ.get("XDG_CONFIG_HOME", "")
        return Path(base if os.path.isabs(base) else os.path.expanduser("~/.config"), "judge")
    from platformdirs import user_config_path

    return user_config_path("judge", appauthor=False)


@once
def _declared(file: str, content: bytes) -> tuple[Language, ...]:
    def read() -> tuple[Language, ...]:
        from judge.languages.declarations import read_languages

        return read_languages(_BUNDLED.read_bytes(), file, content)

    return cache.get_or_compute("languages", content, read)
