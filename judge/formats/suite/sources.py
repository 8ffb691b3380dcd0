"""The Python files of a suite, read and parsed. A teacher's code is trusted to be parsed here."""

import ast
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge import text
from judge.errors import SpecError, SpecIssue
from judge.harness.python import syntax
from judge.languages.folder import read_file, size_limit


class Examples(NamedTuple):
    """The doctests of one docstring, or of a whole text."""

    name: str
    line: int
    text: str


class Source(NamedTuple):
    """One file that a suite's box runs. That of a doctest or a cell is made from the teacher's."""

    path: Path
    code: str
    tree: ast.Module
    examples: tuple[Examples, ...] = ()

    @classmethod
    def of(cls, path: Path, code: str, examples: tuple[Examples, ...] = ()) -> "Source":
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(code)
                for each in examples:
                    tree.body.append(_as_function(each))
        except (SyntaxError, ValueError) as error:
            cause = getattr(error, "msg", str(error))
            raise fault(path, getattr(error, "lineno", 0) or 0, cause) from None
        except (RecursionError, MemoryError):
            raise fault(path, 0, "is nested too deeply") from None
        return cls(path, code, tree, examples)


def fault(file: Path, line: int, cause: str) -> SpecError:
    return SpecError([SpecIssue(text.shown(file), line, "", cause)])


def read_text(file: Path) -> str:
    try:
        content = read_file(file, limit := size_limit(file.name))
    except OSError as error:
        raise fault(file, 0, f"cannot be read: {error.strerror}") from None
    if len(content) > limit:
        raise fault(file, 0, f"is larger than the limit of {text.size(limit)}")
    return text.decode(content)


def read_tests(file: Path) -> Source:
    """Read a file of tests, with its doctests."""
    code = read_text(file)
    if file.suffix.lower() != ".py":
        return Source.of(file, "", (Examples(file.stem, 1, code),))
    examples = tuple(_docstrings(Source.of(file, code).tree, file.stem, ""))
    return Source.of(file, code, examples)


def has_tests(tree: ast.Module) -> bool:
    names = (node.name for node in ast.walk(tree) if isinstance(node, syntax.Function))
    return any(name.startswith("test") or name == "runTest" for name in names)


def as_template(source: Source, module: str) -> Source:
    """Return a source that runs a module's doctests on a student's version of that module."""
    own = ast.parse(source.code).body
    imports = [ast.unparse(node) for node in own if isinstance(node, syntax.Import)]
    definitions = [node for node in own if not isinstance(node, syntax.Import)]
    defined = syntax.global_names(ast.Module(definitions, [])).binds
    examples = ast.Module(list(map(_as_function, source.examples)), [])
    used = {node.id for node in ast.walk(examples) if isinstance(node, ast.Name)}
    if names := sorted(defined & used):
        imports.append(f"from {module} import {', '.join(names)}")
    return Source.of(source.path, "\n".join(imports), source.examples)


def _docstrings(node: ast.AST, name: str, prefix: str) -> Iterator[Examples]:
    assert isinstance(node, ast.Module | ast.ClassDef | syntax.Function)
    if ">>>" in (docstring := ast.get_docstring(node, clean=False) or ""):
        yield Examples(name, node.body[0].lineno, docstring)
    for child in node.body if not isinstance(node, syntax.Function) else ():
        if isinstance(child, ast.ClassDef | syntax.Function):
            yield from _docstrings(child, prefix + child.name, f"{prefix}{child.name}.")


def _as_function(examples: Examples) -> ast.stmt:
    """Return doctests as the body of a function, so that their imports and names can be read."""
    import doctest

    function = ast.parse("def _examples(): pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    for example in doctest.DocTestParser().get_examples(examples.text, examples.name):
        if not (example.exc_msg or "").startswith(("SyntaxError", "NameError")):
            blank_lines = "\n" * (examples.line - 1 + example.lineno)
            function.body += ast.parse(blank_lines + example.source).body
    return function
