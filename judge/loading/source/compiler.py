"""One saved file to its compiled statements, with a note on everything that was adapted."""

import __future__

import ast
from collections.abc import Callable
from typing import NamedTuple

from judge.loading import names, tracebacks
from judge.loading.runtime import bans, implicit
from judge.loading.runtime.entry import USUAL_CLASS
from judge.loading.runtime.program import Compiled, Statement
from judge.loading.source import python2, python2_signs, repairs, saved, scopes, uses
from judge.loading.source.saved import Uncompilable
from judge.loading.tracebacks import Cells

_MAX_CODE_LENGTH = 1 << 20


class Options(NamedTuple):
    main: str
    lenient: bool
    implicit_imports: bool
    namesakes: dict[str, str]  # the author's files that replace standard modules
    is_in_package: bool = False
    banned: tuple[str, ...] = ()
    is_script: bool = False


class _Parsed(NamedTuple):
    tree: ast.Module
    undefined: set[str]
    is_python2: bool
    notes: list[str]


def compile_file(name: str, source: bytes, options: Options) -> tuple[Compiled, list[str]]:
    code, cells = "", Cells()
    try:
        code, cells, notes = saved.read(name, source)
        if len(code) > _MAX_CODE_LENGTH:
            raise Uncompilable("the code is larger than the limit of 1 MB")
        parsed = _parse_leniently(code, options) if options.lenient else _parse(code)
        notes += parsed.notes + _redefinitions(parsed.tree, cells)
        supplied = (
            implicit.imports(parsed.undefined, parsed.tree) if options.implicit_imports else {}
        )
        own = {module for module, file in options.namesakes.items() if file != name}
        # Whoever is told not to use `queue` may well write a queue.py.
        if banned := tuple(ban for ban in options.banned if ban.partition(".")[0] not in own):
            is_main = options.is_script and name == options.main
            running = parsed.tree if is_main else scopes.as_imported(parsed.tree)
            _refuse_banned(running, supplied, banned, cells)
        notes += _add_imports(parsed.tree, supplied, banned)
        is_beside_main = names.folder_of(name) == names.folder_of(options.main)
        if options.lenient and is_beside_main and not options.is_in_package:
            notes += _make_imports_absolute(parsed.tree)
        notes += _redirect_imports(parsed.tree, own) if own else []
        statements = _statements(name, parsed.tree, options)
    except SyntaxError as error:
        raise Uncompilable(_explain(error, code, cells)) from None
    except (RecursionError, MemoryError, OverflowError):
        raise Uncompilable("the code is too deeply nested or too large to compile") from None
    except ValueError as error:
        raise Uncompilable(f"the code cannot be compiled: {error}") from None
    return ((code, cells, parsed.is_python2), statements), notes


def parse_file(name: str, source: bytes, options: Options) -> ast.Module:
    """The tree that `compile_file` starts from."""
    code, cells, _ = saved.read(name, source)
    try:
        return _parse_leniently(code, options).tree
    except SyntaxError as error:
        raise Uncompilable(_explain(error, code, cells)) from None


def _parse(code: str) -> _Parsed:
    if "\0" in code:
        raise Uncompilable("the file is not text: it holds null bytes")
    tree = ast.parse(code)
    return _Parsed(tree, scopes.undefined_names(scopes.without_main_guards(code, tree)), False, [])


def _parse_leniently(code: str, options: Options) -> _Parsed:
    try:
        return _parse_python3(code, options)
    except SyntaxError:
        code, notes = repairs.repair(code)
    readings = list(repairs.tab_readings(code))
    try:
        parsed = _first_to_parse(readings, lambda reading: _parse_python3(reading, options))
    except SyntaxError as as_python3:
        try:
            parsed = _first_to_parse(readings, lambda text: _as_python2(*python2.convert(text)))
        except SyntaxError as as_python2:
            got_further = (as_python2.lineno or 0) > (as_python3.lineno or 0)
            if not python2_signs.is_old_syntax(as_python3):
                raise as_python3 from None
            error = as_python2 if got_further else as_python3
            error.msg += " (the file looks like Python 2, but cannot be converted)"
            raise error from None
    return parsed._replace(notes=notes + parsed.notes)


def _first_to_parse(
    readings: list[tuple[str, list[str]]], parse: Callable[[str], _Parsed]
) -> _Parsed:
    """If none does, the error is that of the reading that got furthest."""
    failures = []
    for code, notes in readings:
        try:
            parsed = parse(code)
            return parsed._replace(notes=notes + parsed.notes)
        except SyntaxError as error:
            failures.append(error)
    raise max(failures, key=lambda error: error.lineno or 0)


def _parse_python3(code: str, options: Options) -> _Parsed:
    """A file that parses as Python 3 can still give itself away by a name."""
    parsed = _parse(code)
    undefined = scopes.undefined_names(code) | (set() if options.is_script else parsed.undefined)
    if options.implicit_imports:
        undefined.discard("reduce")  # LeetCode's Python 3 has it too
    telltale = python2_signs.telltale(parsed.tree, undefined)
    if telltale is None:
        return parsed
    if telltale in (python2_signs.PRINT_TO_FILE, python2_signs.EXCEPT_COMMA):
        return _as_python2(*python2.convert(code))
    if options.is_script and python2_signs.reads_text(parsed.tree):
        return parsed  # the old name is in a template's unused part, or else is a mistake
    return _as_python2(code, list(range(code.count("\n") + 2)), f" (it uses {telltale})")


def _as_python2(code: str, original_lines: list[int], evidence: str = "") -> _Parsed:
    try:
        tree, undefined, _, _ = _parse(code)
    except SyntaxError as error:
        error.lineno = original_lines[min(error.lineno or 0, len(original_lines) - 1)]
        raise
    tree = python2.keep_meaning(tree, original_lines)
    return _Parsed(tree, undefined - {"reduce"}, True, [f"converted from Python 2{evidence}"])


def _redefinitions(tree: ast.Module, cells: Cells) -> list[str]:
    lines: dict[str, list[int]] = {}
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and node.name == USUAL_CLASS:
            lines.setdefault(f"class {node.name}", []).append(node.lineno)
        elif isinstance(node, ast.FunctionDef) and not node.decorator_list:
            lines.setdefault(node.name, []).append(node.lineno)
    return [
        f"{name} is defined {len(found)} times: "
        f"the last one counts ({tracebacks.position(found[-1], cells)})"
        for name, found in lines.items()
        if len(found) > 1
    ][:3]


def _refuse_banned(
    tree: ast.Module, supplied: dict[str, str], banned: tuple[str, ...], cells: Cells
) -> None:
    for line, name in uses.uses(tree, supplied.values()):
        if ban := bans.ban_on(name, banned):
            where = tracebacks.position(line, cells)
            raise Uncompilable(f"{where}: it uses {ban}, which is banned in this assignment")


def _add_imports(tree: ast.Module, supplied: dict[str, str], banned: tuple[str, ...]) -> list[str]:
    """One that is banned can only be for a main guard, which does not run."""
    imports = {
        name: line for name, line in supplied.items() if not bans.ban_on(line.split()[1], banned)
    }
    if not imports:
        return []
    tree.body[:0] = ast.parse(";".join(imports.values())).body
    return [f"it uses {', '.join(imports)} without an import, which the judge added"]


def _make_imports_absolute(tree: ast.Module) -> list[str]:
    """The main file is in no package, so `from .helper import x` can only mean its neighbour."""
    notes = []
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and node.level == 1:
            node.level = 0
            if not node.module:
                kept = {field: getattr(node, field) for field in ast.Import._fields}  # `lazy` too
                tree.body[index] = ast.copy_location(ast.Import(**kept), node)
            notes = ["read relative imports as imports of the files beside it"]
    return notes


def _redirect_imports(tree: ast.Module, own: set[str]) -> list[str]:
    """Only the author's code gets these modules: the standard library still needs its own."""
    redirected = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in own and not node.level:
            redirected.add(node.module)
            node.module = f"{names.OWN_PREFIX}{node.module}"
        for alias in node.names if isinstance(node, ast.Import) else ():
            if alias.name in own:
                redirected.add(alias.name)
                alias.name, alias.asname = names.OWN_PREFIX + alias.name, alias.asname or alias.name
    return [f"imported its own {name}.py, not the standard one" for name in sorted(redirected)]


def _statements(name: str, tree: ast.Module, options: Options) -> list[Statement]:
    """One by one, so that loading can go on after a statement fails."""
    if not (options.lenient or options.implicit_imports):  # only a whole has all Python's errors
        return [(compile(tree, name, "exec", dont_inherit=True), False)]
    # Annotations often name what only another site defines, such as `TreeNode`.
    flags = __future__.annotations.compiler_flag * (options.lenient and options.implicit_imports)
    statements: list[Statement] = []
    for node in tree.body:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and statements:
            continue  # alone, it would become the docstring
        code = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        statements.append((code, not isinstance(node, (ast.Import, ast.ImportFrom))))
    return statements


def _explain(error: SyntaxError, code: str, cells: Cells) -> str:
    message = f"{type(error).__name__}: {error.msg}"
    if not error.lineno:
        return message
    quoted = tracebacks.quote(code, error.lineno)
    return f"{tracebacks.position(error.lineno, cells)}: {message}{': ' * bool(quoted)}{quoted}"
