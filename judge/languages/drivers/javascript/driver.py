"""JavaScript: nothing is generated. The library reads the task as data, and finds what to call."""

import json
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent
from typing import ClassVar

from judge.harness.protocol import USUAL_CLASS, fold
from judge.languages.drivers import text
from judge.languages.drivers.base import UNWRITTEN, Build, Driver, Task
from judge.languages.drivers.shapes import shape
from judge.languages.layout import Layout, lay_out
from judge.languages.toolchain import Declaration
from judge.model.submission import Submission
from judge.model.types import Method, NodeType, Type
from judge.text import decode

FOLDER = Path(__file__).parent
# As a file's first statement, this shows the library the names that the file does not export.
SHOW_NAMES = "globalThis.judgeSees(name => eval(name));"
_LIBRARY = ("runtime.cjs", "values.cjs", "queues.cjs")
_PLAN = ".task.json"
_MODULE_SYNTAX = re.compile(r"^[ \t]*+(?:export\b|import\b(?!\s*+\()|await\b)", re.M)
_STRICT = re.compile(r"""(?>\s|//.*+|/\*(?s:.*?)\*/)*+["']use strict["']""")


class JavaScript(Driver):
    types: ClassVar = {
        "int": "number",
        "int64": "number",
        "float": "number",
        "bool": "boolean",
        "str": "string",
        "None": "void",
        "Any": "any",
        "node": "{} | null",
        "list": "Array<{}>",
        "set": "Set<{}>",
        "tuple": "[{}]",
        "dict": "Map<{}, {}>",
        "optional": "{} | null",
    }
    takes_odd_spaces = True
    frame = re.compile(
        r"^    at (?:(?:async |new )?(?:[\w$]+\.)*(?:(?P<function>[\w$#]+)|<\w+>)[^(\n]* \()?"
        r"(?P<file>.+):(?P<line>\d+):\d+\)?$",
        re.M,
    )

    def build(self, language: Declaration, support: Path, task: Task, code: Submission) -> Build:
        """Check the file as it is, and load a copy whose first line also shows its names."""
        layout = lay_out(language, code)
        source = re.sub(r"\A#!", "//", decode(layout.files[code.name]))
        folder, name = posixpath.split(code.name)
        copy = posixpath.join(folder, f".called.{name}")
        head = '"use strict";' * bool(_STRICT.match(source)) + SHOW_NAMES
        added = {copy: (head + source).encode()}
        has_module_syntax = bool(_MODULE_SYNTAX.search(_top_level(source)))
        is_module = name.endswith(".mjs") or (has_module_syntax and not name.endswith(".cjs"))
        if is_module:
            added["package.json"] = b'{"type": "module"}'
        renamed = {it: it for it in layout.files} | {copy: code.name}
        layout = layout._replace(files=layout.files | added, renamed=renamed)
        return self.calling(language, layout, task, copy, is_module=is_module)

    def calling(
        self, language: Declaration, layout: Layout, task: Task, file: str, *, is_module: bool
    ) -> Build:
        """Return a build that runs the library, and has it load a file of JavaScript."""
        sources = "\n".join(decode(layout.files[it]) for it in layout.files if language.is_code(it))
        words = sorted(set(re.findall(r"[\w$]+", sources)))

        def spellings(names: Sequence[str]) -> list[str]:
            folded = set(map(fold, names))
            return list(dict.fromkeys([*names, *(it for it in words if fold(it) in folded)]))

        def described(method: Method) -> dict[str, object]:
            return {
                "name": method.name,
                "spellings": spellings([method.name]),
                "takes": [shape(type_) for _, type_ in method.parameters],
                "gives": shape(method.returns),
            }

        classes = re.findall(r"\bclass\s+([\w$]+)", sources)
        plan = {
            "file": file,
            "isModule": is_module,
            "names": spellings(task.names),
            "owners": list(dict.fromkeys([task.owner or USUAL_CLASS, USUAL_CLASS])),
            "classes": list(dict.fromkeys(classes)),
            "maker": task.constructor and described(task.constructor),
            "methods": list(map(described, task.methods)),
            "inPlace": task.in_place,
            "extent": task.extent,
            "nodes": {name: it.name for it in task.nodes for name in _class_names(it)},
        }
        # These run before the clock starts. As built files, they replace any that is handed in.
        own = {f".{name}": (FOLDER / name).read_bytes() for name in _LIBRARY}
        own |= {it: held.encode() for it, held in (*language.files, (_PLAN, json.dumps(plan)))}
        run = (*language.run[:-1], f"./.{_LIBRARY[0]}")
        language = language._replace(run=run, keep=language.keep and (*language.keep, *own))
        return Build(language, layout._replace(files=layout.files | own))

    def written(self, type_: Type, *, is_wide: bool = False, is_inner: bool = False) -> str:
        if isinstance(type_, NodeType):
            return self.types["node"].format(_class_names(type_)[0])
        return super().written(type_, is_wide=is_wide, is_inner=is_inner)

    def definitions(self, task: Task, *, with_bodies: bool) -> str:
        parts = []
        for method in task.members:
            body = f'    throw new Error("{UNWRITTEN}");\n' * (method is not task.constructor)
            parts.append(self.head(task, method) + (f" {{\n{body}}}" if with_bodies else ""))
        code = "\n\n".join(parts)
        if task.constructor:
            code = f"class {task.owner} {{\n{indent(code, '    ')}\n}}"
        made = (f"{_class_names(it)[0]}(val, {', '.join(it.links)})" for it in task.nodes)
        given = [f"// The judge defines {it}.\n" for it in made]
        return "".join(given) * with_bodies + code

    def head(self, task: Task, method: Method) -> str:
        """Return a function or a method up to its body."""
        parameters, returns = self.typed(task, method)
        tags = [f"@param {{{type_}}} {name}" for name, type_ in parameters]
        tags += [f"@return {{{returns}}}"] * (method is not task.constructor)
        comment = "/**\n" + "".join(f" * {tag}\n" for tag in tags) + " */\n" if tags else ""
        return f"{comment}{self.named(task, method)}({', '.join(name for name, _ in parameters)})"

    def named(self, task: Task, method: Method) -> str:
        if method is task.constructor:
            return "constructor"
        return method.name if task.constructor else f"function {method.name}"

    def script(self) -> str:
        return 'const lines = require("fs").readFileSync(0, "utf8").split("\\n");\n'


def _class_names(node: NodeType) -> list[str]:
    """Return the names of a class. Browsers have a `Node`, so LeetCode now writes `_Node`."""
    return ["_Node", "Node"] if node.class_name == "Node" else [node.class_name]


def _top_level(source: str) -> str:
    """Return the code that is outside all braces."""
    kept, depth = [], 0
    for piece in re.split(r"([{}])", text.code_only(source)):
        depth = max(depth + (piece == "{") - (piece == "}"), 0)
        kept += [piece] * (not depth)
    return "".join(kept)


DRIVER = JavaScript()
