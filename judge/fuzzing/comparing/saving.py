"""Appends the tests of findings to a file of tests, and puts their imports with the file's own."""

import ast
from collections.abc import Iterable
from itertools import count, takewhile
from pathlib import Path

from judge import text
from judge.errors import UsageError
from judge.files import write_whole
from judge.harness.python import syntax


def append_tests(file: Path, tests: Iterable[str]) -> int:
    """Add the tests that the file lacks, each under a new name. Return how many there were."""
    try:
        saved = file.read_bytes() if file.exists() else b""
        encoding = text.encoding_of(saved)
        code, added = text.decode(saved, encoding), 0
        for test in tests:
            before, code = code, _with_test(code, test)
            added += code != before
        if added:
            mark = "\ufeff" * saved.decode(encoding, "replace").startswith("\ufeff")
            code = mark + code.replace("\n", "\r\n" if b"\r" in saved else "\n")
            write_whole(file, code.encode(encoding, "backslashreplace"))
    except OSError as error:
        raise UsageError(f"cannot write {text.shown(file)}: {error.strerror}") from None
    except (SyntaxError, ValueError) as error:
        raise UsageError(
            f"cannot add to {text.shown(file)}, which is not Python: {error}"
        ) from None
    return added


def _with_test(code: str, test: str) -> str:
    """Return a file's code with a test: its imports, any helpers, and its function."""
    if not code.strip():
        return test
    imports, *helpers, function = test.rstrip().split("\n\n\n")
    header, _, body = function.partition("\n")
    tree = ast.parse(code)
    shared, own = _needed_imports(tree, imports)
    body = "".join(f"    {line}\n" for line in own) + "\n" * bool(own) + body
    if not shared and f":\n{body}\n" in f"{code}\n":
        return code
    name, _, parameters = header.partition("(")
    names = (f"{name}_{number}" if number > 1 else name for number in count(1))
    free = next(it for it in names if f"{it}(" not in code)
    parts = [_with_imports(code, tree, shared).rstrip(), *(it for it in helpers if it not in code)]
    return "\n\n\n".join([*parts, f"{free}({parameters}\n{body}\n"])


def _needed_imports(tree: ast.Module, imports: str) -> tuple[list[str], list[str]]:
    """Return the imports that a file lacks, and apart those that would hide one of its names."""
    top = {
        it for node in tree.body if isinstance(node, syntax.Import) for it in syntax.imported(node)
    }
    packages = {name for name, dotted in top if dotted.partition(".")[0] == name}
    taken = {name for node in tree.body for name in syntax.definite_bindings(node)}
    shared, own = list[str](), list[str]()
    for node in ast.parse(imports).body:
        assert isinstance(node, syntax.Import)
        lacking = {
            it: alias
            for it, alias in zip(syntax.imported(node), node.names, strict=True)
            if it not in top
        }
        if lacking:
            node.names = list(lacking.values())
            others = taken - packages if isinstance(node, ast.Import) else taken
            (own if any(name in others for name, _ in lacking) else shared).append(
                ast.unparse(node)
            )
    return shared, own


def _with_imports(code: str, tree: ast.Module, imports: list[str]) -> str:
    """Return code with more imports: after those that open it, its docstring or its comments.

    They come after any change to `sys.path` there, which they may need.
    """
    if not imports:
        return code
    docstring = ast.get_docstring(tree) is not None
    top = takewhile(lambda it: not isinstance(it, syntax.Function | ast.ClassDef), tree.body)
    opening = [it for it in top if isinstance(it, syntax.Import) or "sys.path" in ast.unparse(it)]
    lines = code.split("\n")
    if opening:
        at = opening[-1].end_lineno
        return "\n".join([*lines[:at], *imports, *lines[at:]])
    at = (
        tree.body[0].end_lineno if docstring else len([*takewhile(lambda it: it[:1] == "#", lines)])
    )
    head, rest = "\n".join(lines[:at]), "\n".join(lines[at:]).lstrip("\n")
    return f"{head}\n\n" * bool(head) + "\n".join(imports) + f"\n\n\n{rest}"
