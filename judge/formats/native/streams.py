"""A problem with `interface: streams`, whose cases are text to read and text to print."""

import os
import re
from pathlib import Path

from judge.checkers.tokens import read_flags
from judge.formats.native.assertions import check_keys
from judge.formats.native.grids import check_comment
from judge.formats.native.includes import Includes
from judge.formats.native.spelling import flow
from judge.model.interfaces import Function, Stdio, TestSuite
from judge.text import to_text
from judge.yamlio.nodes import Node, ScalarNode, Style
from judge.yamlio.schema import Section

REFERENCE = "reference.py"
_FOR_CALLS = """
    function parameters returns in_place class methods bounds board draw growth unordered_depth
    implicit_imports
"""
# Lines that a literal block gives back as they are, and that no editor would trim.
_BLOCK = re.compile(r"\S(?:.*\S)?\n(?:\n*.*\S\n)*")


def read_interface(spec: Section) -> str:
    """Return the interface's keyword, and refuse the keys that belong to the others."""
    has_assertions = spec.get("interface") == TestSuite.keyword
    check_keys(spec, has_assertions=has_assertions)
    if has_assertions:
        return TestSuite.keyword
    if "interface" not in spec or spec.get("interface") == Function.keyword:
        for key in filter(spec.__contains__, ("flags", "reference")):
            spec.refuse(key, "needs `interface: streams`")
        return Function.keyword
    for key in filter(spec.__contains__, _FOR_CALLS.split()):
        spec.refuse(key, "does not go with `interface: streams`")
    if "tolerance" in spec:
        spec.refuse("tolerance", "for printed answers, write `flags: float_tolerance 1e-6`")
    if spec.get("checker", "checker.py") != "checker.py":
        spec.refuse("checker", "printed answers are compared by `flags`, or by a checker.py")
    return Stdio.keyword


def read_reference_name(spec: Section, file: Path) -> str:
    name: str = spec.get("reference", REFERENCE)
    if spec.get("reference") and name not in os.listdir(file.parent):
        spec.refuse("reference", f"there is no file {name!r} beside the spec")
    return name if name == os.path.basename(name) else REFERENCE


def read_flag_words(spec: Section, *, has_own_checker: bool) -> tuple[str, ...]:
    if has_own_checker and "flags" in spec:
        spec.refuse("flags", "checker.py decides, so they would be unused; remove one of the two")
    spec.converted("flags", lambda typed: read_flags(typed.split()))
    return tuple(spec.get("flags", "").split())


def read_stream(node: Node, includes: Includes, path: str) -> str:
    """Exactly what is written, but that a bare value such as `3 4` is a line, with its end."""
    if not isinstance(node, ScalarNode):
        raise node.error(path, "expected text; put it in quotes, or write a literal block (`|`)")
    if node.style is Style.FILE:
        return to_text(includes.saved(node, path))
    if node.style is not Style.PLAIN:
        return node.text
    if node.wrapped:
        raise node.error(path, "YAML joins these lines into one; write a literal block (`|`)")
    check_comment(node, path)
    return node.text and f"{node.text}\n"


def spell_stream(text: str, *, blocks: bool) -> str:
    """What follows `key: `, such that `read_stream` gives the text back."""
    if blocks and _BLOCK.fullmatch(text) and text.replace("\n", "").isprintable():
        return "|" + "".join(f"\n  {line}".rstrip(" ") for line in text[:-1].split("\n"))
    return flow(text)
