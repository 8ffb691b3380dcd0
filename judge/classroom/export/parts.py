"""The statements of a suite's Python files, and which of them each one needs.

A statement `changes` some keys and `needs` others. A key is a name in a scope, which is a file, a
test class or a set-up method. A fixture's name begins with `@`. Whatever runs without being named,
such as `setUp`, changes the empty name, which everything in its scope needs.
"""

import ast
import copy
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from judge.harness.python import syntax
from judge.harness.python.syntax import Function, Import

Key = tuple["str | Part", str]

_SETS_UP = re.compile(r"(?i)(async)?(set_?up|tear_?down)(_?(module|class|method|function))?")
_UNNAMED = re.compile(r"pytest_\w+|pytestmark|maxDiff|longMessage|failureException|__\w+__|\*")
_THE_TEST = re.compile(r"(?i)self|cls|super\(\)|type\(self\)|\w+\.(cls|__class__)|tc|test|\w*case")


@dataclass(eq=False)
class Part:
    """A statement, or one name of an import. Test classes and set-up methods have `inner` parts."""

    file: str
    node: ast.stmt
    owner: "Part | None"
    inner: list["Part"] = field(default_factory=list)
    changes: set[Key] = field(default_factory=set)
    is_rewritten: bool = False

    @property
    def scope(self) -> "str | Part":
        return self.owner or self.file

    @property
    def name(self) -> str:
        names = (name for _, name in self.changes if name)
        return getattr(self.node, "name", None) or min(names, default="")

    @property
    def own(self) -> ast.stmt:
        """Return the statement without its inner parts."""
        heading = copy.copy(self.node)
        vars(heading).update({"body": [ast.Pass()]} if self.inner else {})
        return heading

    @property
    def test_class(self) -> "Part | None":
        is_class = self.owner and isinstance(self.owner.node, ast.ClassDef)
        return self.owner if is_class else self.owner and self.owner.owner


class Parts:
    """The parts of some files, in their order. The `tested` modules are none of those files."""

    def __init__(self, trees: dict[str, ast.Module], tested: Collection[str]) -> None:
        self._trees, self._tested = trees, tested
        self._imports = {
            file: [it for n in ast.walk(tree) if isinstance(n, Import) for it in syntax.imported(n)]
            for file, tree in trees.items()
        }
        self._test_classes = _test_classes(trees.values())
        self.all: list[Part] = []
        self.changing: dict[Key, list[Part]] = {}
        self.top = {file: self._read(file, _run(tree), None) for file, tree in trees.items()}
        self._classes = [it for it in self.all if it.inner and isinstance(it.node, ast.ClassDef)]
        self._lineages: dict[Part, list[Part]] = {}
        self._lineages = {it: self._lineage(it) for it in self._classes}

    def test(self, file: str, names: tuple[str, ...]) -> list[Part]:
        """Return the parts that define a test and its classes, or none if code has made it."""
        found = self.named(file, names[0])
        for name in names[1:]:
            if not (found and found[-1].inner):  # as for a class under an `if`
                return found
            members = (self.changing.get((it, name)) for it in self._lineage(found[-1]))
            if not (own := next(filter(None, members), None)):
                return []
            found = found + own
        return found

    def named(self, file: str, name: str) -> list[Part]:
        return [part for key in self._keys(file, name) for part in self.changing.get(key, ())]

    def keys_of(self, part: Part, dotted: str) -> Iterator[Key]:
        """Yield the keys that a name or an attribute may stand for in a part."""
        owner, _, name = dotted.rpartition(".")
        return self._attribute(part, owner, name) if owner else self._keys(part.file, name)

    def is_library(self, file: str, name: str) -> bool:
        """Return whether a file imports a name from anywhere but the tested modules."""
        dotted = dict(self._imports[file]).get(name)
        return bool(dotted) and not any(f".{it}." in f".{dotted}." for it in self._tested)

    def needed_by(self, roots: Iterable[Part]) -> set[Part]:
        """Return these parts and all that they need. A member comes only with its class."""
        kept, offered, live, new = set[Part](), set(roots), set[Key](), True
        while new:
            ready = [it for it in offered if not it.owner or it.owner in kept]
            kept.update(ready)
            keys = {key for part in ready for key in self._needs(part)} - live
            live |= keys
            offered |= {part for key in keys for part in self.changing.get(key, ())}
            offered, new = offered - kept, bool(ready)
        return kept

    def _read(self, file: str, body: list[ast.stmt], owner: Part | None) -> list[Part]:
        parts = []
        for node in body:
            for name in node.names if isinstance(node, Import) else [None]:
                parts.append(part := Part(file, copy.copy(node) if name else node, owner))
                vars(part.node).update({"names": [name]} if name else {})
                self.all.append(part)
                is_open = isinstance(node, ast.ClassDef) and node.name in self._test_classes
                if is_open or (owner and _runs_unnamed(node)):
                    part.inner = self._read(file, vars(node)["body"], part)
                part.changes = set(self._changes(part))
                for key in part.changes:
                    self.changing.setdefault(key, []).append(part)
        return parts

    def _changes(self, part: Part) -> Iterator[Key]:
        node, scope = part.node, part.scope
        names = syntax.global_names(ast.Module([part.own], [])).binds
        if isinstance(node, Function | ast.ClassDef):
            names = {node.name}
        yield from ((scope, name) for name in names)
        if isinstance(node, Import):
            yield from ((scope, f"@{name}") for name in names)
        elif isinstance(node, Function):
            for decorator in (it for it in node.decorator_list if "fixture" in _called(it)):
                given = (it.value for it in getattr(decorator, "keywords", ()) if it.arg == "name")
                yield scope, f"@{getattr(next(given, None), 'value', node.name)}"
        elif not isinstance(node, ast.ClassDef):
            yield from filter(None, (self._root(part, it) for it in _changed_objects(node)))
        is_unnamed = any(_UNNAMED.fullmatch(it) for it in names) or _runs_unnamed(node)
        starts_a_patch = part.owner and not part.inner and "patch" in _called(node)
        if is_unnamed or starts_a_patch or getattr(node, "module", "") == "__future__":
            yield scope, ""

    def _root(self, part: Part, node: ast.expr) -> Key | None:
        """Return the variable that holds an object, unless it is a library or the solution."""
        match node:
            case ast.Attribute(ast.Name("self" | "cls"), name) if part.test_class:
                return part.test_class, name
            case ast.Attribute(inner) | ast.Subscript(inner):
                return self._root(part, inner)
            case ast.Name(name) if name not in ("self", "cls"):
                if (part.scope, name) in self.changing and part.owner:
                    return part.scope, name
                dotted = dict(self._imports[part.file]).get(name)
                is_own = not dotted or self._file_of(dotted.rpartition(".")[0], part.file)
                return (part.file, name) if is_own else None
        return None

    def _needs(self, part: Part) -> Iterator[Key]:
        file, node, home = part.file, part.own, part.test_class
        yield from ((scope, "") for scope in (file, part))
        names = {read.id for read in syntax.global_names(ast.Module([node], [])).reads}
        nodes = list(ast.walk(node))
        for name, dotted in (
            it for n in nodes if isinstance(n, Import) for it in syntax.imported(n)
        ):
            files = (self._file_of(it, file) for it in (dotted, dotted.rpartition(".")[0]))
            yield from ((helper, "") for helper in files if helper)
            names |= {name} if isinstance(node, Function | ast.ClassDef) else set()
        # A method's body does not see the names of its class.
        outer = node.decorator_list if isinstance(node, Function) and part.owner is home else [node]
        seen = {it.id for each in outer for it in ast.walk(each) if isinstance(it, ast.Name)}
        for name in names:
            is_local = part.owner and name in seen and (part.owner, name) in self.changing
            yield from [(part.scope, name)] if is_local else self._keys(file, name)
        for each in (it for it in nodes if isinstance(it, ast.Attribute)):
            yield from self._attribute(part, ast.unparse(each.value), each.attr)
        for name in _fixtures(node):
            own = [*self._keys(file, name), *((it, name) for it in self._family(home))]
            yield from own
            if not any(set(self.changing.get(key, ())) - {part} for key in own):
                yield from (key for it in self._conftests(file) for key in self._keys(it, name))
        yield from ((it, "") for it in self._conftests(file))

    def _attribute(self, part: Part, owner: str, name: str) -> Iterator[Key]:
        head, dot, rest = owner.partition(".")
        if dotted := dict(self._imports[part.file]).get(head):
            helper = self._file_of(dotted + dot + rest, part.file) or self._file_of(
                owner, part.file
            )
            yield from self._keys(helper, name) if helper else ()
        classes = [it for it in self.named(part.file, owner) if it.inner]
        if _THE_TEST.fullmatch(owner):
            classes = [part.test_class] if part.test_class else self._classes
        yield from ((it, name) for each in classes for it in self._family(each))

    def _keys(self, file: str, name: str, seen: tuple[str, ...] = ()) -> Iterator[Key]:
        """Yield a global name's key, and then those of what it was imported from."""
        yield file, name
        bare, sign = name.lstrip("@"), "@" * name.startswith("@")
        for bound, dotted in self._imports[file] if file not in seen else ():
            module, _, taken = dotted.rpartition(".")
            is_starred = bound == "*" and (file, name) not in self.changing
            if (bound == bare or is_starred) and (helper := self._file_of(module, file)):
                yield from self._keys(helper, name if is_starred else sign + taken, (*seen, file))

    def _file_of(self, module: str, importer: str) -> str | None:
        """Return the suite's file that a module is, with or without the names of its folders."""
        wanted, folder = f".{module.lstrip('.')}", PurePosixPath(importer).parent
        if module in self._tested or syntax.is_standard(module):
            return None
        for file in sorted(self._trees, key=lambda it: PurePosixPath(it).parent != folder):
            own = f".{file.removesuffix('.py').removesuffix('/__init__').replace('/', '.')}"
            if own.endswith(wanted) or wanted.endswith(own):
                return file
        return None

    def _conftests(self, file: str) -> list[str]:
        files = ((it / "conftest.py").as_posix() for it in PurePosixPath(file).parents)
        return [it for it in files if it in self._trees]

    def _lineage(self, start: Part) -> list[Part]:
        """Return a test class, and then those from which it inherits."""
        found = [start]
        for each in found:  # it grows meanwhile
            for base in map(ast.unparse, getattr(each.node, "bases", ())):
                parts = (
                    it for key in self.keys_of(each, base) for it in self.changing.get(key, ())
                )
                found += [it for it in parts if it.inner and it not in found]
        return found

    def _family(self, start: Part | None) -> set[Part]:
        """Return the classes in which `self.name` may be defined, for a method of this one."""
        return {each for line in self._lineages.values() if start in line for each in line}


def _run(tree: ast.Module) -> list[ast.stmt]:
    """Return what a file runs when imported, and a main guard that only starts unittest."""
    guards = (it for it in tree.body if syntax.is_main_guard(it) and not it.orelse)
    usual = [it for it in guards if ast.unparse(ast.Module(it.body, [])) == "unittest.main()"]
    return [*syntax.without_main_guards(tree).body, *usual]


def _test_classes(trees: Iterable[ast.Module]) -> set[str]:
    """Return the names of the classes that hold tests, and of their bases and subclasses."""
    related, found = dict[str, set[str]](), {"TestCase"}
    for node in (it for tree in trees for it in ast.walk(tree) if isinstance(it, ast.ClassDef)):
        for base in {ast.unparse(it).rpartition(".")[2] for it in node.bases} - {"object", "ABC"}:
            related.setdefault(base, set()).add(node.name)
            related.setdefault(node.name, set()).add(base)
        if any(re.match("[Tt]est|runTest", getattr(it, "name", "")) for it in node.body):
            found.add(node.name)
    return syntax.reachable(found, related)


def _runs_unnamed(node: ast.stmt) -> bool:
    if not isinstance(node, Function):
        return False
    is_automatic = any("autouse=True" in ast.unparse(it) for it in node.decorator_list)
    return is_automatic or bool(_SETS_UP.fullmatch(node.name))


def _called(node: ast.AST) -> str:
    """Return the text of a decorator or of an assigned value, without its arguments."""
    value = getattr(node, "value", node) if isinstance(node, ast.stmt) else node
    return ast.unparse(value).partition("(")[0] if isinstance(value, ast.expr) else ""


def _changed_objects(statement: ast.stmt) -> Iterator[ast.expr]:
    for node in ast.walk(statement):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                yield node
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                yield owner


def _fixtures(statement: ast.stmt) -> set[str]:
    """Return the names of the fixtures that a statement may ask for."""
    asked, given = set[str](), set[str]()
    for node in (it for it in ast.walk(statement) if isinstance(it, ast.Call)):
        called, arguments = _called(node), node.args
        texts = [str(it.value) for it in ast.walk(node) if isinstance(it, ast.Constant)]
        if called.endswith(("usefixtures", "getfixturevalue")):
            asked.update(texts)
        elif called.endswith("parametrize") and arguments and "indirect" not in ast.unparse(node):
            given.update(re.findall(r"\w+", ast.unparse(arguments[0])))
            asked.update(texts if "getfixturevalue" in ast.unparse(statement) else ())
    if isinstance(statement, Function):
        takes = statement.name.startswith("test") or statement.decorator_list
        asked.update(it.arg for it in (*statement.args.args, *statement.args.kwonlyargs) if takes)
    return {f"@{name}" for name in asked - given}
