"""From the saved bytes of a Python file to its text."""

import codecs
import re

from judge import text

_COOKIE = re.compile(rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")


class Uncompilable(Exception):
    """A file is not a program. The message says where and why."""


def decode(saved: bytes) -> tuple[str, list[str]]:
    """Return the text, and a note if its encoding was guessed."""
    code, encoding = text.decode(saved)
    if encoding == "utf-8":  # editors re-save files without mending their coding line
        return code, []
    if cookie := _COOKIE.match(saved[:500]):
        try:
            declared = codecs.lookup(cookie[1].decode()).name
            return text.decode(saved.decode(declared).encode())[0], []
        except (LookupError, ValueError):
            pass
    return code, [f"read as {encoding}"]
