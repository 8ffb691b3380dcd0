"""Go: reflection finds the types of the parameters, so the generated code only names functions."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from judge.harness.protocol import USUAL_CLASS
from judge.languages.drivers import text
from judge.languages.drivers.base import UNWRITTEN, Build, Driver, Misfit, Task
from judge.languages.drivers.go import tools
from judge.languages.drivers.shapes import shape
from judge.languages.layout import Layout
from judge.languages.toolchain import Declaration, Toolchain
from judge.model.submission import Submission
from judge.model.types import DictType, GraphType, Method, NodeType, Scalar, TupleType, Type
from judge.text import decode

_MAIN = ".driver.go"
_PROGRAM = """\
package main

import judge_ "{library}"

func judgeTask_() judge_.Task {{
    return judge_.Task{{[]judge_.Method{{{methods}}}, {is_class}, {in_place}, {extent:d}}}
}}

func main() {{ judge_.Serve() }}
"""
# Makes a function of a method. The receiver is made in the call, where that is charged.
_BOUND = """\
func judgeBound_{generic}(method func(*{owner}, {types}) {result}) func({types}) {result} {{
    return func({parameters}) {result} {{
        var self any = {made}
        if value, isValue := self.({owner}); isValue {{
            self = &value
        }}
        {returning}method(self.(*{owner}), {arguments})
    }}
}}
"""
# Not `text.code_only`, since a backslash in a raw string escapes nothing.
_NOT_CODE = re.compile(
    r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?>\\.|[^"\\\n])*+"?|'(?>\\.|[^'\\\n])*+'?|`[^`]*+`?"""
)
_FUNCTION = re.compile(
    r"^[ \t]*+func\s*+(?:\((?:\s*+\w++\b)??[\s*]*+(\w++)\s*+\)\s*+)?(\w++)", re.M
)
_ABSENT = re.compile(r"could not import|undefined: (slices|maps|cmp|clear)\b|range over .*\bint\b")
_ON_PACKAGES = (
    "Only common packages of the standard library are here. slices, maps, cmp and clear need "
    "Go 1.21, and a range over a number needs 1.22."
)
_KEYWORDS = """
    break case chan const continue default defer else fallthrough for func go goto if import
    interface map package range return select struct switch type var
"""


class Go(Driver):
    types: ClassVar = {
        "int": "int",
        "int64": "int64",
        "float": "float64",
        "bool": "bool",
        "str": "string",
        "char": "byte",
        "None": "",
        "Any": "any",
        "node": "*{}",
        "list": "[]{}",
        "set": "[]{}",
        "tuple": "[]any",
        "dict": "map[{}]{}",
        "optional": "*{}",
    }
    frame = re.compile(
        r"^main\.(?:\(\*\w+\)\.)?(?P<function>\w+(?:\.\w+)*).*\n\t(?P<file>.+):(?P<line>\d+)", re.M
    )
    needs_support = True

    def prepare(self, toolchain: Toolchain, support: Path, *, is_kept: bool) -> None:
        tools.install(toolchain.compiler or "go", support)

    def adapted(self, language: Declaration, support: Path) -> Declaration:
        return language._replace(compile=((str(support / "build"), "-o", ".program", "{sources}"),))

    def build(self, language: Declaration, support: Path, task: Task, code: Submission) -> Build:
        # A directive could link the solution's code into the steps that are not charged.
        source = decode(code.source).replace("//go:", "//go ")
        bare = _NOT_CODE.sub(lambda found: _blank(found[0]), source)
        # Each change keeps its length, so that errors keep their places.
        if clause := re.match(r"\s*+(package\s++\w++[ \t]*+;?)", bare):
            source = source[: clause.start(1)] + _blank(clause[1]) + source[clause.end(1) :]
        if main := re.search(r"\bfunc\s++(main)\s*+\(", bare):
            source = source[: main.start(1)] + "_   " + source[main.end(1) :]
        functions = _FUNCTION.findall(bare)
        program = _PROGRAM.format(
            library=tools.LIBRARY,
            methods=", ".join(_methods(task, functions)),
            is_class=str(bool(task.constructor)).lower(),
            in_place=-1 if task.in_place is None else task.in_place,
            extent=task.extent,
        )
        if not task.constructor and (owner := _receiver(task, functions)):
            program += _bound(task, owner, has_constructor=("", "Constructor") in functions)
        for node in task.nodes:
            name = node.class_name
            if not re.search(rf"\btype\s+{name}\b|\b{name}[ \t]+struct\b", bare):
                program += f"{self._node(node)}\n"
        files = {code.name: f"package main\n//line :1:1\n{source}", _MAIN: program}
        encoded = {name: content.encode() for name, content in files.items()}
        tool, *options = language.compile[0]
        repairing, run = ((tool, "-repair", *options),), (*language.run, "{memory}")
        layout = Layout(encoded, tuple(files), "", {code.name: code.name})
        return Build(language._replace(compile=repairing, run=run), layout)

    def explained(self, message: str) -> str:
        # An error in the generated code may only follow from one of the solution's.
        own = [it for it in re.split(r"\n(?=\S)", message) if not it.startswith(_MAIN)]
        if not own:
            raise Misfit(f"it cannot be called ({message.splitlines()[0].partition(' ')[2]})")
        return "\n".join(own + [_ON_PACKAGES] * bool(_ABSENT.search(message)))

    def written(self, type_: Type, *, is_wide: bool = False, is_inner: bool = False) -> str:
        written = super().written(type_, is_wide=is_wide, is_inner=is_inner)
        if isinstance(type_, DictType) and isinstance(type_.key, TupleType):  # no slice is a key
            written = written.replace("[]", f"[{len(type_.key.items)}]", 1)
        return written.replace("**", "*")

    def definitions(self, task: Task, *, with_bodies: bool) -> str:
        parts = [f"type {task.owner} struct {{\n}}"] * bool(task.constructor)
        for method in task.members:
            parameters, returns = self.typed(task, method)
            listed = ", ".join(f"{_unreserved(name)} {type_}" for name, type_ in parameters)
            if method is task.constructor:
                head, body = f"Constructor({listed}) {task.owner}", f"return {task.owner}{{}}"
            else:
                receiver = f"(this *{task.owner}) " * bool(task.constructor)
                head = f"{receiver}{_name(task, method)}({listed}) {returns}".strip()
                body = f'panic("{UNWRITTEN}")'
            parts.append(f"func {head}" + f" {{\n\t{body}\n}}" * with_bodies)
        prelude = ["package main", *map(self._node, task.nodes)]
        return "\n\n".join([*prelude, *parts]) if with_bodies else "\n".join(parts)

    def script(self) -> str:
        return "package main\n\nfunc main() {\n}\n"

    def _node(self, node: NodeType) -> str:
        links = f"{', '.join(node.links).title()} {'[]' * isinstance(node, GraphType)}"
        fields = f"\tVal {self.written(node.item)}\n\t{links}{self.written(node)}"
        return f"type {node.class_name} struct {{\n{fields}\n}}"


def _blank(code: str) -> str:
    return re.sub(".", " ", code)


def _name(task: Task, method: Method) -> str:
    name = method.name
    return name[0].upper() + name[1:] if task.constructor else _unreserved(name)


def _unreserved(name: str) -> str:
    return name + "_" * (name in _KEYWORDS.split())


def _methods(task: Task, functions: list[tuple[str, str]]) -> Iterator[str]:
    """Yield the literal of each function to call, given those defined, with their receivers."""

    def find(owner: str, *names: str) -> str:
        if not (name := text.spelling(names, [it for holder, it in functions if holder == owner])):
            raise Misfit(f"it defines no {'method' if owner else 'function'} {names[0]}")
        return f"(*{owner}).{name}" if owner else name

    if not task.constructor:
        receiver = _receiver(task, functions)
        function = find(receiver, *map(_unreserved, task.names))
        yield _described(task.methods[0], f"judgeBound_({function})" if receiver else function)
        return
    if not (owner := text.spelling(task.names, [holder for holder, _ in functions])):
        raise Misfit(f"it defines no type {task.owner} with methods")
    yield _described(task.constructor, find("", "Constructor", f"New{owner}", "New"))
    for method in task.methods:
        yield _described(method, find(owner, _name(task, method)))


def _receiver(task: Task, functions: list[tuple[str, str]]) -> str:
    """Return the type of which the function is a method, or "" if it is free or absent."""
    # A method of LeetCode's own type may have a free helper of its name.
    first = "" if task.owner == USUAL_CLASS else task.owner
    wanted = list(map(_unreserved, task.names))
    for owner in dict.fromkeys([first, "", USUAL_CLASS, *(holder for holder, _ in functions)]):
        if text.spelling(wanted, [name for holder, name in functions if holder == owner]):
            return owner
    return ""


def _bound(task: Task, owner: str, *, has_constructor: bool) -> str:
    places = range(len(task.methods[0].parameters))
    types, result = [f"A{at}" for at in places], "R" * (task.methods[0].returns is not Scalar.NONE)
    unknown = ", ".join([*types, *result])
    return _BOUND.format(
        generic=unknown and f"[{unknown} any]",
        owner=owner,
        types=", ".join(types),
        result=result,
        parameters=", ".join(f"a{at} A{at}" for at in places),
        arguments=", ".join(f"a{at}" for at in places),
        made="Constructor()" if has_constructor else f"new({owner})",
        returning="return " * bool(result),
    )


def _described(method: Method, function: str) -> str:
    takes = ", ".join(_literal(shape(type_)) for _, type_ in method.parameters)
    gives = _literal(shape(method.returns))
    return f'{{"{method.name}", {function}, []judge_.Shape{{{takes}}}, judge_.Shape{gives}}}'


def _literal(described: list[Any]) -> str:
    name, *parts = described
    return f'{{"{name}", []judge_.Shape{{{", ".join(map(_literal, parts))}}}}}'


DRIVER = Go()
