"""The host that compiles a submission to statements, without running any of it."""

import __future__

import ast
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from judge.harness import protocol
from judge.harness.protocol import USUAL_CLASS, EntryPoint, Placement, Role
from judge.harness.python import syntax, tracebacks
from judge.harness.python.runtime.bans import ban_on
from judge.harness.python.runtime.loader import Compiled, Statement, pack_program
from judge.harness.python.runtime.nodes import LINKS, NODE
from judge.harness.python.source import imports
from judge.harness.python.source.dependencies import Dependencies
from judge.harness.python.source.parsing import SourceFile
from judge.harness.python.source.reuse import drop_reuse
from judge.sandbox.guest import Channel

_MAX_PROGRAM_BYTES = 24 << 20
REPLY_BYTES = 2 * _MAX_PROGRAM_BYTES + (1 << 20)


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    sources, place, entry = channel.receive()
    try:
        reply = Compiler(Placement(*place), EntryPoint.unpack(entry)).prepare(sources)
    except ValueError as error:
        reply = [protocol.REFUSED, str(error)]
    except (ImportError, OSError) as error:  # a damaged installation, or a full disk
        if tracebacks.is_out_of_memory(error):
            raise
        reply = [protocol.BROKEN, tracebacks.describe(error)]
    channel.send(reply, REPLY_BYTES)
    channel.wait_for_end()


class Compiler:
    def __init__(self, place: Placement, entry: EntryPoint) -> None:
        self._place, self._entry = place, entry
        called = (*entry.functions, *(name for name, *_ in entry.methods))
        self._entry_names = {protocol.fold(name.rpartition(".")[2]) for name in called}
        self._files: dict[str, SourceFile] = {}
        self._compiled: dict[str, Compiled] = {}
        self._imports: set[str] = set()  # of the needed code; of a whole file, the leading ones
        self._statements = 0

    def prepare(self, sources: dict[str, str]) -> list[object]:
        """Return the reply that holds the program. Raise `ValueError` for a faulty main file."""
        main, home, notes = self._place.main, protocol.folder_of(self._place.main), []
        self._parse(main, sources[main])
        written = {home + name: code for name, code in self._files[main].modules.items()}
        others = {name: code for name, code in (sources | written).items() if name != main}
        modules = {name.removeprefix(home).removesuffix(".py"): name for name in others}
        shadowing = modules.keys() & sys.stdlib_module_names
        own = {part for name in others for part in name[:-3].split("/")}
        own |= {protocol.OWN_PREFIX + module for module in shadowing}
        for name, source in others.items():
            self._parse(name, source)
        mentions = {name: _mentions(file.tree) for name, file in self._files.items() if others}
        for name, file in self._files.items():
            with self._errors_of(name):
                file.notes += self._note_redefinitions(name, file)
                self._adapt_imports(name, file, {it for it in shadowing if modules[it] != name})
                exported = {it for user in mentions if user != name for it in mentions[user]}
                statements = self._compile(name, file.tree, exported, own)
                self._compiled[name] = (file.code, file.cells, file.is_python2), statements
                notes += [note if name == main else f"{name}: {note}" for note in file.notes]
        program = pack_program(self._compiled, self._place, self._entry)
        if len(program) > _MAX_PROGRAM_BYTES:
            raise ValueError("the file cannot be loaded: it is too large once compiled")
        installed = (it for it in self._imports if it.partition(".")[0] not in ("", *own))
        allowed = sorted(module for module in installed if not ban_on(module, self._entry.banned))
        return [protocol.PREPARED, program, notes[: protocol.MAX_NOTES], allowed]

    @contextmanager
    def _errors_of(self, name: str) -> Iterator[None]:
        """Raise an error in the main file, and keep one in another file until that is imported."""
        try:
            yield
        except SyntaxError as error:
            self._compiled[name] = self._files[name].explain(error)
        except ValueError as error:
            self._compiled[name] = str(error)
        except (RecursionError, MemoryError, OverflowError):
            self._compiled[name] = "the code is too deeply nested or too large to compile"
        if isinstance(message := self._compiled.get(self._place.main), str):
            raise ValueError(message)

    def _parse(self, name: str, source: str) -> None:
        dialect, is_script = self._entry.dialect, self._entry.is_script
        with self._errors_of(name):
            self._files[name] = SourceFile(name, source, dialect, is_script, self._has_answer)

    def _has_answer(self, tree: ast.Module) -> bool:
        if self._entry.is_script:
            return any(not isinstance(node, ast.Pass | syntax.Import) for node in tree.body)
        return bool(Dependencies(tree.body, self._entry_names).entries)

    def _note_redefinitions(self, name: str, file: SourceFile) -> Iterator[str]:
        """Drop the definitions for other problems, and yield a note on each name defined twice."""
        entry, tree, cells = self._entry, file.tree, file.cells
        if (
            name == self._place.main
            and entry.dialect.lenient
            and not (entry.is_whole or entry.module)
        ):
            arity = len(entry.parameters) if entry.knows_arguments and not entry.methods else None
            reused = drop_reuse(tree, self._entry_names, arity, is_notebook=bool(cells))
            for label, line in reused.items():
                where = tracebacks.position(line, cells)
                yield f"{label} is defined again for other code ({where}): the earlier one counts"
        lines: dict[str, list[int]] = {}
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and node.name == USUAL_CLASS:
                lines.setdefault(f"class {node.name}", []).append(node.lineno)
            elif isinstance(node, ast.FunctionDef) and not node.decorator_list:
                lines.setdefault(node.name, []).append(node.lineno)
        for label in [label for label in lines if lines[label][1:]][:3]:
            where = tracebacks.position(lines[label][-1], cells)
            yield f"{label} is defined {len(lines[label])} times: the last one counts ({where})"

    def _adapt_imports(self, name: str, file: SourceFile, shadowing: set[str]) -> None:
        """Add and redirect imports, or refuse a banned one. `shadowing` are own modules' names."""
        entry, place, tree = self._entry, self._place, file.tree
        supplied = imports.implicit_imports(tree, self._importable(file))
        may_supply = entry.dialect.implicit_imports is not False and NODE in file.undefined
        if may_supply and entry.table and entry.table[0] not in LINKS:
            supplied[NODE] = f"from {protocol.NODES} import {entry.table[0]} as {NODE}"
        # A ban on `queue` does not cover the author's own queue.py.
        if banned := [ban for ban in entry.banned if ban.partition(".")[0] not in shadowing]:
            is_main = entry.is_script and name == place.main
            running = tree if is_main else syntax.without_main_guards(tree)
            for node, used in imports.find_uses(running, supplied.values()):
                if ban := ban_on(used, banned):
                    where = tracebacks.position(node.lineno, file.cells)
                    raise ValueError(f"{where}: it uses {ban}, which is banned in this assignment")
        if file.has_implicit_imports():
            imports.quote_unknown_annotations(tree, file.undefined - supplied.keys())
        # By now only a main guard can be using a banned name.
        if added := [it for it in supplied if not ban_on(supplied[it].split()[1], banned)]:
            syntax.prepend(tree, ast.parse(";".join(supplied[it] for it in added)).body)
            file.notes += [f"it uses {', '.join(added)} without an import, which the judge added"]
        if file.cells and "display" in file.undefined:  # a builtin of IPython's
            syntax.prepend(tree, ast.parse("display = print").body)
        is_beside = protocol.folder_of(name) == protocol.folder_of(place.main) and not place.package
        if entry.dialect.lenient and is_beside and imports.make_imports_absolute(tree):
            file.notes += ["read relative imports as imports of the files beside it"]
        own = {module: protocol.OWN_PREFIX + module for module in shadowing}
        for module in sorted(syntax.rename_modules(tree, own)) if own else ():
            file.notes += [f"imported its own {module}.py, not the standard one"]

    def _importable(self, file: SourceFile) -> set[str]:
        """Return the names that a file may be given. A problem with nodes gives their classes."""
        if file.has_implicit_imports():
            return file.undefined
        entry = self._entry
        shapes = (shape for _, _, takes, gives, _ in entry.methods for shape in (takes, gives))
        has_nodes = any((entry.takes, entry.gives, entry.table, *shapes))
        gets_nodes = has_nodes and entry.dialect.implicit_imports is None
        return file.undefined & LINKS.keys() if gets_nodes else set()

    def _compile(
        self, name: str, tree: ast.Module, exported: set[str], own: set[str]
    ) -> list[Statement]:
        """Compile a file statement by statement, so that loading can go on without one of them."""
        entry, flags = self._entry, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * bool(self._files[name].cells)
        # Some of Python's errors, such as a late `global`, show only in a whole module.
        if entry.is_whole or not entry.dialect.lenient or any(map(_has_global, tree.body)):
            whole = compile(tree, name, "exec", flags, dont_inherit=True)
            if entry.is_whole:
                if len(self._files) == 1:  # another could shadow a module that a library imports
                    self._imports.update(imports.leading_imports(tree))
                return [(whole, Role.NEEDED, 1, 0)]
        nodes = [part for node in tree.body for part in _single_imports(node)]
        # What a main guard holds never runs, and so is neither needed nor worth a trial.
        run = [ast.If(it.test, [], it.orelse) if syntax.is_main_guard(it) else it for it in nodes]
        roles, needed = Dependencies(run, self._entry_names).roles(exported, own)
        self._imports |= needed
        statements: list[Statement] = []
        for node, role in zip(nodes, roles, strict=True):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and statements:
                continue  # alone, it would become the docstring
            node = self._rewritten(node, name, self._files[name])
            code = compile(ast.Module([node], []), name, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            self._statements += 1
            statements.append((code, role, node.lineno, self._statements))
        return statements

    def _rewritten(self, statement: ast.stmt, name: str, file: SourceFile) -> ast.stmt:
        """Return what to compile for a top-level statement, once its role is known."""
        return statement


def _single_imports(node: ast.stmt) -> list[ast.stmt]:
    """Split `import a, b`, so that one module can be missing without the other."""
    if not isinstance(node, ast.Import):
        return [node]
    fields: Any = vars(node)
    return [ast.Import(**fields | {"names": [alias]}) for alias in node.names]


def _has_global(node: ast.stmt) -> bool:
    """Return whether a top-level statement has a `global` declaration outside any definition."""
    parts = () if isinstance(node, syntax.Function | ast.ClassDef) else ast.walk(node)
    return any(isinstance(part, ast.Global) for part in parts)


def _mentions(tree: ast.Module) -> set[str]:
    """Return every name that a file could take from another."""
    names = {getattr(node, it, "") for node in ast.walk(tree) for it in ("id", "attr", "name")}
    return {dot + name for name in names if isinstance(name, str) and name for dot in ("", ".")}
