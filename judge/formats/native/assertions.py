"""A problem with `interface: assertions`, whose cases are pieces of test code."""

import ast
import warnings

from judge.formats.native.includes import Includes
from judge.text import decode
from judge.yamlio.nodes import ScalarNode, Style, child
from judge.yamlio.schema import Section

_FOR_ANSWERS = """
    parameters returns in_place class methods bounds board draw growth checker tolerance
    unordered_depth flags reference
"""
_CASE_KEYS_FOR_ANSWERS = ("input", "output", "generate")


def check_keys(spec: Section, *, has_assertions: bool) -> None:
    cases = [entry for _, entry in spec.sections("cases")]
    if has_assertions:
        spec.require("function")
        foreign = [(spec, key) for key in _FOR_ANSWERS.split()]
        foreign += [(entry, key) for entry in cases for key in _CASE_KEYS_FOR_ANSWERS]
    else:
        foreign = [(spec, "helpers"), *((entry, "test") for entry in cases)]
    for section, key in foreign:
        if key in section:
            verb = "does not go with" if has_assertions else "needs"
            section.refuse(key, f"{verb} `interface: assertions`")


def read_code(section: Section, key: str, includes: Includes) -> str:
    """Empty if the key is absent or faulty. The code is compiled, but not run."""
    if key not in section:
        return ""
    node, path = section.value_node(key), child(section.path, key)
    with section.faults.gathering():
        if not isinstance(node, ScalarNode) or (node.style is Style.PLAIN and node.wrapped):
            raise node.error(path, "expected Python code; write it as a literal block (`|`)")
        is_included = node.style is Style.FILE
        code = decode(includes.saved(node, path))[0] if is_included else node.text
        if not code.strip():
            raise node.error(path, "must not be empty")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                warnings.filterwarnings("error", "assertion is always true")
                compile(code, path, "exec", dont_inherit=True)
                _refuse_bare_comparisons(code)
        except (SyntaxError, ValueError) as error:
            line = (
                f"line {getattr(error, 'lineno', 1)} of {node.text if is_included else 'the code'}"
            )
            raise node.error(path, f"{line}: {getattr(error, 'msg', error)}") from None
        return code
    return ""


def _refuse_bare_comparisons(code: str) -> None:
    """Every solution would pass `f(1) == 2`, the reference among them."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            cause = "this comparison checks nothing without `assert`"
            raise SyntaxError(cause, (None, node.lineno, None, None))
