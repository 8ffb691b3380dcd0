"""Java: a library finds the solution and its types by reflection, so no code is generated."""

import os
import re
from pathlib import Path
from textwrap import indent
from typing import ClassVar

from judge.harness.protocol import USUAL_CLASS
from judge.languages import java
from judge.languages.drivers.base import UNWRITTEN, Build, Driver, Task
from judge.languages.drivers.java import building, sources
from judge.languages.drivers.shapes import shape
from judge.languages.layout import lay_out
from judge.languages.toolchain import Declaration, Toolchain
from judge.model.submission import Submission
from judge.model.types import (
    CollectionType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
)

_BOXED = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean"}
# A quoted line with the added imports, which may have been cut short, and the caret below it.
_ADDED_TO = re.compile(rf"\n.*{re.escape(sources.IMPORTS[:45])}.*(?:\n\s*(?:\^|\.\.\.|…)$)?", re.M)
_OF_21 = re.compile(r"symbol: +method (?:(?:get|add|remove)(?:First|Last)|reversed)\(")
_RESERVED = frozenset(
    """abstract boolean byte case catch char const default do double enum extends false final float
    goto implements instanceof int interface long native new null package private protected public
    short static strictfp super switch synchronized this throw throws transient true void
    volatile""".split()  # noqa: SIM905
)
_SCRIPT = """\
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
    }
}
"""


class Java(Driver):
    types: ClassVar = {
        "int": "int",
        "int64": "long",
        "float": "double",
        "bool": "boolean",
        "str": "String",
        "char": "char",
        "None": "void",
        "Any": "Object",
        "node": "{}",
        "list": "List<{}>",
        "set": "Set<{}>",
        "tuple": "List<Object>",
        "dict": "Map<{}, {}>",
        "optional": "{}",
    }
    frame = re.compile(
        r"^\tat (?!java\.base/)[^(\n]*\.(?:lambda\$)?(?P<function>[^.(\n]+?)(?:\$\d+)?"
        r"\((?P<file>.+):(?P<line>\d+)\)$",
        re.M,
    )
    needs_support = True  # so that the self-test starts from the archives too

    def prepare(self, toolchain: Toolchain, support: Path, *, is_kept: bool) -> None:
        building.fill(toolchain, support, with_archives=is_kept)

    def adapted(self, language: Declaration, support: Path) -> Declaration:
        """Start javac and java from the class-data archives."""

        def sharing(command: tuple[str, ...], tool: str, mark: str, name: str) -> tuple[str, ...]:
            options = building.archive_options(support, name)
            if os.path.basename(command[0]) != tool or not options:
                return command
            # The log would tell of an archive that does not suit, in the middle of the output.
            return (command[0], *(mark + it for it in (*options, "-Xlog:disable")), *command[1:])

        compile_ = tuple(sharing(it, "javac", "-J", "compiler") for it in language.compile)
        return language._replace(compile=compile_, run=sharing(language.run, "java", "", "program"))

    def build(self, language: Declaration, support: Path, task: Task, code: Submission) -> Build:
        layout = lay_out(language, code)
        # Only the main file is searched: a file beside it may be another answer to the problem.
        outline = java.outline(layout.files[layout.sources[0]].decode(), "")
        likely = (task.owner, USUAL_CLASS, outline.public)
        names = sorted(outline.types, key=lambda name: ([name != it for it in likely], name))
        members = [
            [it.name, [shape(type_) for _, type_ in it.parameters], shape(it.returns)]
            for it in task.members
        ]
        classes = [outline.package + name for name in names]
        fields = [classes, task.names, bool(task.constructor), task.in_place, members, task.extent]
        start = building.start(support, fields)
        run = (it for word in language.run for it in (start if word == "{class}" else [word]))
        nodes = (LinkedListType(), TreeType(), *task.nodes)
        given = {it.class_name: sources.node_class(it, self.written(it.item)) for it in nodes}
        return Build(language._replace(run=tuple(run)), sources.completed(layout, given))

    def explained(self, message: str) -> str:
        note = "\nSome of these methods need Java 21 or later." * bool(_OF_21.search(message))
        return _ADDED_TO.sub("", message) + note

    def written(self, type_: Type, *, is_wide: bool = False, is_inner: bool = False) -> str:
        """Write a list as an array, as LeetCode does, unless it is in or of a generic type."""
        if isinstance(type_, UnionType) and len(set(type_.options) - {Scalar.NONE}) > 1:
            return self.types["Any"]
        usual = super().written(type_, is_wide=is_wide)
        match type_:
            case CollectionType(_, item) | TupleType([item, *_]) if not is_inner:
                is_list = usual == f"List<{self.written(item, is_wide=is_wide, is_inner=True)}>"
                if is_list and "<" not in (inside := self.written(item, is_wide=is_wide)):
                    return f"{inside}[]"
        return (_BOXED | {"void": "Void"}).get(usual, usual) if is_inner else usual

    def definitions(self, task: Task, *, with_bodies: bool) -> str:
        heads = []
        for method in task.members:
            parameters, returns = self.typed(task, method)
            listed = ", ".join(f"{it} {name}{'_' * (name in _RESERVED)}" for name, it in parameters)
            if method is task.constructor:
                heads.append(f"public {method.name}({listed})" + " {\n}" * with_bodies)
                continue
            body = f' {{\n    throw new UnsupportedOperationException("{UNWRITTEN}");\n}}'
            name = method.name + "_" * (method.name in _RESERVED)
            head = f"public {'static ' * (not task.owner)}{returns} {name}({listed})"
            heads.append(head + body * with_bodies)
        members = "\n\n".join(heads) if with_bodies else "\n".join(f"{it};" for it in heads)
        code = f"class {task.owner or USUAL_CLASS} {{\n{indent(members, '    ')}\n}}"
        nodes = [sources.node_class(it, self.written(it.item)) for it in task.nodes]
        return "\n\n".join(["import java.util.*;", *nodes, code]) if with_bodies else code

    def script(self) -> str:
        return _SCRIPT


DRIVER = Java()
