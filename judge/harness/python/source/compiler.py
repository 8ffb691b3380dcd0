"""The compiler from a submission's files to statements, with a note on each adaptation."""

import __future__

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from judge.harness import protocol
from judge.harness.protocol import EntryPoint, Placement, Role
from judge.harness.python import syntax, tracebacks
from judge.harness.python.runtime import bans
from judge.harness.python.runtime.entry import USUAL_CLASS
from judge.harness.python.runtime.loader import Compiled, Statement
from judge.harness.python.source import implicit, parsing
from judge.harness.python.source.dependencies import Dependencies
from judge.harness.python.source.parsing import Parsed, Uncompilable
from judge.harness.python.source.reuse import find_reuse
from judge.harness.python.source.uses import find_uses
from judge.harness.python.syntax import Import, imported
from judge.harness.python.tracebacks import Cells


class SubmissionCompiler:
    """The compiled files of a submission.

    An error in the main file raises `Uncompilable`. One in another file is kept until its import.
    """

    def __init__(self, sources: dict[str, bytes], place: Placement, entry: EntryPoint) -> None:
        self.files: dict[str, Compiled] = {}
        self.notes: list[str] = []
        self.imports: set[str] = set()  # the installed modules that its needed code imports
        self._entry, self._main, self._is_in_package = entry, place.main, bool(place.package)
        called = (*entry.functions, *(name for name, *_ in entry.methods))
        self._entry_names = {protocol.fold(name.rpartition(".")[2]) for name in called}
        self._parsed: dict[str, Parsed] = {}
        self._statements = 0
        main, home = place.main, protocol.folder_of(place.main)
        self._parse(main, sources[main])
        written = {home + name: code.encode() for name, code in self._parsed[main].modules}
        others = {name: code for name, code in (sources | written).items() if name != main}
        self._own_modules = {part for name in others for part in name[:-3].split("/")}
        modules = {name.removeprefix(home).removesuffix(".py"): name for name in others}
        self._shadowing = {m: name for m, name in modules.items() if m in sys.stdlib_module_names}
        for name, source in others.items():
            self._parse(name, source)
        self._mentions = {name: _mentions(it.tree) for name, it in self._parsed.items() if others}
        for name, parsed in self._parsed.items():
            with self._errors_of(name):
                self._compile(name, parsed)

    @contextmanager
    def _errors_of(self, name: str) -> Iterator[None]:
        try:
            yield
        except (Uncompilable, RecursionError, MemoryError, OverflowError, ValueError) as error:
            message = "the code is too deeply nested or too large to compile"
            if isinstance(error, Uncompilable | ValueError):
                message = str(error)
            if name == self._main:
                raise Uncompilable(message) from None
            self.files[name] = message

    def _parse(self, name: str, source: bytes) -> None:
        dialect, is_script = self._entry.dialect, self._entry.is_script
        with self._errors_of(name):
            self._parsed[name] = parsing.parse_file(
                name, source, dialect, is_script=is_script, has_answer=self._has_answer
            )

    def _has_answer(self, tree: ast.Module) -> bool:
        if self._entry.is_script:
            return any(not isinstance(node, ast.Pass | Import) for node in tree.body)
        return bool(Dependencies(tree.body, self._entry_names).entries)

    def _compile(self, name: str, parsed: Parsed) -> None:
        entry, tree = self._entry, parsed.tree
        notes = parsed.notes
        if name == self._main and entry.dialect.lenient and not entry.is_whole:
            notes += self._drop_reuse(parsed)
        notes += _redefinitions(tree, parsed.cells) + self._adapt_imports(name, parsed)
        try:
            statements = self._statements_of(name, parsed)
        except SyntaxError as error:
            raise Uncompilable(parsing.explain(error, parsed.code, parsed.cells)) from None
        self.files[name] = (parsed.code, parsed.cells, parsed.is_python2), statements
        self.notes += [note if name == self._main else f"{name}: {note}" for note in notes]

    def _drop_reuse(self, parsed: Parsed) -> list[str]:
        tree, entry = parsed.tree, self._entry
        arity = len(entry.parameters) if entry.knows_arguments and not entry.methods else None
        is_notebook = bool(parsed.cells)
        tree.body, reused = find_reuse(tree.body, self._entry_names, arity, is_notebook=is_notebook)
        return [
            f"{name} is defined again for other code ({tracebacks.position(line, parsed.cells)}): "
            "the earlier one counts"
            for name, line in reused.items()
        ]

    def _adapt_imports(self, name: str, parsed: Parsed) -> list[str]:
        entry, tree = self._entry, parsed.tree
        shapes = (shape for _, _, takes, gives, _ in entry.methods for shape in (takes, gives))
        has_nodes = any((entry.takes, entry.gives, *shapes))
        supplied = implicit.imports(parsed.undefined, tree, entry.dialect, has_nodes)
        own = {module for module, file in self._shadowing.items() if file != name}
        # A ban on `queue` does not cover the author's own queue.py.
        if banned := tuple(ban for ban in entry.banned if ban.partition(".")[0] not in own):
            is_main = entry.is_script and name == self._main
            running = tree if is_main else syntax.without_main_guards(tree)
            _refuse_banned(running, supplied, banned, parsed.cells)
        if implicit.applies(entry.dialect, tree):
            implicit.quote_unknown_annotations(tree, parsed.undefined - supplied.keys())
        notes = _add_imports(tree, supplied, banned)
        if parsed.cells and "display" in parsed.undefined:  # a builtin of IPython's
            syntax.prepend(tree, ast.parse("display = print").body)
        is_beside_main = protocol.folder_of(name) == protocol.folder_of(self._main)
        if entry.dialect.lenient and is_beside_main and not self._is_in_package:
            notes += _make_imports_absolute(tree)
        return notes + (_redirect_imports(tree, own) if own else [])

    def _statements_of(self, name: str, parsed: Parsed) -> list[Statement]:
        """Compile a file statement by statement, so that loading can go on without one of them."""
        entry, tree = self._entry, parsed.tree
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if parsed.cells else 0
        # Some of Python's errors, such as a late `global`, show only in a whole module.
        if entry.is_whole or not entry.dialect.lenient or any(map(_has_global, tree.body)):
            whole = compile(tree, name, "exec", flags, dont_inherit=True)
            if entry.is_whole:
                return [(whole, Role.NEEDED, 1, 0)]
        tree.body = [part for node in tree.body for part in _single_imports(node)]
        statements: list[Statement] = []
        for node, role in zip(tree.body, self._roles(name, tree), strict=True):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and statements:
                continue  # alone, it would become the docstring
            code = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            self._statements += 1
            statements.append((code, role, node.lineno, self._statements))
        return statements

    def _roles(self, name: str, tree: ast.Module) -> list[int]:
        """Return the role of each statement, and note the installed modules to import ahead."""
        exported = {it for file, found in self._mentions.items() if file != name for it in found}
        # What a main guard holds never runs, and so is neither needed nor worth a trial.
        bodies = [
            ast.If(node.test, [], node.orelse) if syntax.is_main_guard(node) else node
            for node in tree.body
        ]
        own = {*self._own_modules, *(protocol.OWN_PREFIX + module for module in self._shadowing)}
        roles, imports = Dependencies(bodies, self._entry_names, exported, own).roles()
        for index, node in enumerate(bodies):
            if isinstance(node, Import):
                modules = {module for _, module in imported(node)}
                imports |= set(filter(_is_standard, modules))
            if roles[index] == Role.SCRATCH and _is_quick(node):
                roles[index] = Role.NEEDED
        self.imports |= {
            module
            for module in imports
            if module.split(".")[0] not in ("", *own)
            and not bans.ban_on(module, self._entry.banned)
        }
        return roles


def _single_imports(node: ast.stmt) -> Iterator[ast.stmt]:
    """Split `import a, b`, so that one module can be missing without the other."""
    if not isinstance(node, ast.Import):
        yield node
        return
    for alias in node.names:
        yield (single := copy(node))
        single.names = [alias]


def _has_global(node: ast.stmt) -> bool:
    """Return whether a top-level statement has a `global` declaration outside any definition."""
    parts = () if isinstance(node, syntax.Function | ast.ClassDef) else ast.walk(node)
    return any(isinstance(part, ast.Global) for part in parts)


def _is_quick(node: ast.stmt) -> bool:
    """Return whether a statement plainly takes no time, so that it is never left out.

    That keeps settings, such as `getcontext().prec = 50`, whose effect no source shows.
    """
    match node:
        case ast.FunctionDef():
            has_call = any(isinstance(part, ast.Call) for part in ast.walk(node.args))
            return not (has_call or node.decorator_list)
        case ast.Import() | ast.ImportFrom():
            return all(_is_standard(module) for _, module in imported(node))
        case ast.Expr(ast.Call(ast.Attribute(_, name), arguments)):
            return name.startswith(("set", "seed")) and all(map(_is_plain, arguments))
        case ast.Assign(_, value):
            return _is_plain(value)
    return isinstance(node, ast.If) and not (node.body or node.orelse)


def _is_plain(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant | ast.Name | ast.Attribute)


def _is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names


def _mentions(tree: ast.Module) -> set[str]:
    """Return every name that a file could take from another."""
    found = set()
    for node in ast.walk(tree):
        if name := next(filter(None, (getattr(node, it, "") for it in ("id", "attr", "name"))), ""):
            found |= {name, f".{name}"}
    return found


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
    for line, name in find_uses(tree, supplied.values()):
        if ban := bans.ban_on(name, banned):
            where = tracebacks.position(line, cells)
            raise Uncompilable(f"{where}: it uses {ban}, which is banned in this assignment")


def _add_imports(tree: ast.Module, supplied: dict[str, str], banned: tuple[str, ...]) -> list[str]:
    """Add the implicit imports, but no banned one: only a main guard can be using that."""
    imports = {
        name: line for name, line in supplied.items() if not bans.ban_on(line.split()[1], banned)
    }
    if not imports:
        return []
    syntax.prepend(tree, ast.parse(";".join(imports.values())).body)
    return [f"it uses {', '.join(imports)} without an import, which the judge added"]


def _make_imports_absolute(tree: ast.Module) -> list[str]:
    """Read `from .helper import x` as an import of a neighbour, in a file outside any package."""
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
    """Point a file's imports at the `own` modules, which the standard library must not get."""
    redirected = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module in own and not node.level:
            redirected.add(node.module)
            node.module = f"{protocol.OWN_PREFIX}{node.module}"
        for alias in node.names if isinstance(node, ast.Import) else ():
            if alias.name in own:
                redirected.add(alias.name)
                alias.name, alias.asname = (
                    protocol.OWN_PREFIX + alias.name,
                    alias.asname or alias.name,
                )
    return [f"imported its own {name}.py, not the standard one" for name in sorted(redirected)]
