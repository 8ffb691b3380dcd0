"""C++: templates find the types of a solution's parameters, so the generated code only names it."""

import re
import shutil
from pathlib import Path
from textwrap import indent
from typing import ClassVar

from judge.harness.protocol import USUAL_CLASS
from judge.languages.drivers import text
from judge.languages.drivers.base import UNWRITTEN, Build, Driver, Misfit, Task
from judge.languages.drivers.support import run_tool
from judge.languages.layout import Layout, lay_out
from judge.languages.toolchain import Declaration, Toolchain
from judge.model.submission import Submission
from judge.model.types import GraphType, Method, NodeType
from judge.text import decode

_MAIN = ".driver.cpp"
_HEAD = """\
#include <bits/stdc++.h>
using namespace std;
{nodes}
#define main own_main
#include "{solution}"
"""
_AMBIGUOUS = re.compile(r"error: reference to \W(\w+)\W is ambiguous")
_CONDITION = re.compile(r"#[ \t]*+(ifdef|ifndef|if|elif|else|endif)\b[ \t]*+(\w*)")
# GCC refuses a member such as `stack<int> stack;`, which LeetCode's Clang takes.
_NAMED_AS_ITS_TYPE = re.compile(r"\b(\w{1,30}) ?<[^;(){}]{1,200}> +\1\b")
# Overloading picks out the function with this many parameters, even among helpers of its name.
# Where it cannot, as for a template or a default argument, the problem's own types are passed.
_PICKERS = """\
template <class R{classes}> std::tuple<{types}>* pick(int, R (*)({given}));
template <class C, class R{classes}> std::tuple<{types}>* pick(int, R (C::*)({given}));
template <class C, class R{classes}> std::tuple<{types}>* pick(int, R (C::*)({given}) const);
"""
_METHOD = """\
namespace judge_::method{number} {{
{pickers}struct Invoke {{
    template <class... A>
    static decltype(auto) call({owner}& self, A&... each) {{ return {call}(each...); }}
}};
template <class Zero, class = void> struct Types {{ using type = std::tuple<{usual}>*; }};
template <class Zero> struct Types<Zero, std::void_t<decltype(pick(Zero(), &{address}))>> {{
    using type = decltype(pick(Zero(), &{address}));
}};
Method made() {{ return method<{owner}, Invoke, {in_place}>("{name}", Types<int>::type()); }}
}}
"""
_PROGRAM = """\
int main() {{
    using judge_::Free;
    auto decode = judge_::decode_constructor<{constructor}>;
    return judge_::serve({{{is_class}, judge_::Extent({extent:d}), decode, {{{methods}}}}});
}}
"""
_CHECKS = (
    "-g",
    "-O0",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
)
_CAUSES = (
    r"runtime error: (.*)",
    r"Assertion '(.*)' failed",
    r"AddressSanitizer: ((?!DEADLY|ABRT|CHECK)[\w-]+) ",
)
_IN_WORDS = {
    "heap-buffer-overflow": "it read or wrote beyond the end of an array",
    "stack-buffer-overflow": "it read or wrote beyond the end of a local array",
    "global-buffer-overflow": "it read or wrote beyond the end of a global array",
    "heap-use-after-free": "it used memory that had been freed or moved",
    "stack-overflow": "its recursion does not end, or is too deep",
    "SEGV": "it followed an invalid pointer",
    "FPE": "division by zero",
    "__n < this->size()": "an index is out of range",
    "__pos <= size()": "an index is out of range",
    "!this->empty()": "it took an item of an empty container",
    "!empty()": "it took an item of an empty container",
}


class Cpp(Driver):
    types: ClassVar = {
        "int": "int",
        "int64": "long long",
        "char": "char",
        "float": "double",
        "bool": "bool",
        "str": "string",
        "None": "void",
        "Any": "int",
        "node": "{}*",
        "list": "vector<{}>",
        "set": "set<{}>",
        "tuple": "tuple<{}>",
        "dict": "map<{}, {}>",
        "optional": "optional<{}>",
    }
    frame = re.compile(
        r"^ +#\d+ 0x\w+ in [^(<\n]*?(?P<function>\w+)[(<\[].*(?:/|\) |const )"
        r"(?P<file>[^/\n]+?):(?P<line>\d+)",
        re.M,
    )
    runs_code_at_start = True

    def prepare(self, toolchain: Toolchain, support: Path, *, is_kept: bool) -> None:
        command = [toolchain.compiler, *_flags(toolchain.language)]
        for name in ("runtime.hpp", "runtime.cpp"):
            shutil.copyfile(self.file(name), support / name)
        run_tool([*command, "-c", "runtime.cpp"], support)
        (support / "bits").mkdir()
        shutil.copyfile(self.file("stdc++.h"), support / "bits/stdc++.h")
        if is_kept and "clang" not in toolchain.version:
            (support / "all.hpp").write_text("#include <bits/stdc++.h>\n")
            run_tool([*command, "-I.", "all.hpp", "-o", "bits/stdc++.h.gch"], support)

    def adapted(self, language: Declaration, support: Path) -> Declaration:
        """Offer the precompiled header, which GCC takes where it is a file's first include."""
        return language._replace(compile=((*language.compile[0], f"-I{support}"),))

    def build(self, language: Declaration, support: Path, task: Task, code: Submission) -> Build:
        layout, source = self._joined(language, task, code)
        macros = re.findall(r"#[ \t]*+define[ \t]++(\w+)", source)
        spaces = re.findall(r"^namespace\s++(\w++)\s*+\{", source, re.M)
        lines = [f"#undef {name}" for name in dict.fromkeys(["main", *macros])]
        lines += [f"using namespace {name};" for name in dict.fromkeys(spaces)]
        lines += [self._calls(task, list(text.functions(source)), _classes(source))]
        # The library comes before the solution, whose macros and global names would upset it.
        first, rest = layout.files[_MAIN].decode().split("\n", 1)
        library = f'#include "{support / "runtime.hpp"}"'
        layout.files[_MAIN] = "\n".join([first, library, rest, *lines]).encode()
        command = (*_command(language, source), "-x", "none", str(support / "runtime.o"))
        return Build(language._replace(compile=(command,)), layout)

    def alone(self, language: Declaration, task: Task, code: Submission) -> Build | None:
        layout, source = self._joined(language, task, code)
        command = (*_command(language, source), "-fsyntax-only")
        return Build(language._replace(compile=(command,)), layout)

    def _joined(self, language: Declaration, task: Task, code: Submission) -> tuple[Layout, str]:
        """Return the files behind one that supplies what they lack, and their code to search."""
        layout = lay_out(language, code)
        source = _compiled("\n".join(text.code_only(decode(it)) for it in layout.files.values()))
        lacking = (it for it in task.nodes if it.class_name not in _classes(source))
        nodes = "\n".join(map(self._node, lacking))
        files = {
            f"solution{Path(code.name).suffix}" if '"' in it else it: layout.files[it]
            for it in layout.files
        }
        renamed = dict(zip(files, layout.files, strict=True))
        files[_MAIN] = _HEAD.format(nodes=nodes, solution=next(iter(files))).encode()
        sources = (_MAIN, *layout.sources[1:])
        return layout._replace(files=files, sources=sources, renamed=renamed), source

    def _calls(self, task: Task, functions: list[tuple[str, str]], classes: set[str]) -> str:
        owner = _owner(task, functions, classes)
        kind, parts = f"::{owner}" if owner else "Free", []
        for number, method in enumerate(task.methods):
            wanted = [method.name] if task.constructor else task.names
            name = (
                text.spelling(wanted, [it for holder, it in functions if holder == owner])
                or method.name
            )
            given = [f"A{at}" for at in range(len(method.parameters))]
            pickers = _PICKERS.format(
                classes="".join(f", class {it}" for it in given),
                types=", ".join(f"std::decay_t<{it}>" for it in given),
                given=", ".join(given),
            )
            parts.append(
                _METHOD.format(
                    number=number,
                    pickers=pickers,
                    owner=kind,
                    call=f"self.{name}" if owner else f"::{name}",
                    address=f"{kind * bool(owner)}::{name}",
                    in_place=-1 if task.in_place is None else task.in_place,
                    name=method.name,
                    usual=", ".join(self._parameter_types(task, method)),
                )
            )
        methods = ", ".join(f"judge_::method{number}::made()" for number in range(len(parts)))
        constructor = ", ".join(
            [kind, *self._parameter_types(task, task.constructor or Method(""))]
        )
        is_class = str(bool(task.constructor)).lower()
        parts.append(
            _PROGRAM.format(
                is_class=is_class, extent=task.extent, constructor=constructor, methods=methods
            )
        )
        return "".join(parts)

    def _parameter_types(self, task: Task, method: Method) -> list[str]:
        return [type_ for _, type_ in self.typed(task, method)[0]]

    def fallback(self, build: Build, message: str) -> Build | None:
        """Keep `std` closed, since a file that never opens it may have a global such as `count`."""
        if not _AMBIGUOUS.search(message):
            return None
        opened = b"using namespace std;"
        main = build.layout.files[_MAIN].replace(opened, b"using std::string, std::vector;", 1)
        main = main.replace(b"#undef main", opened + b"\n#undef main", 1)
        files = build.layout.files | {_MAIN: main}
        return build._replace(layout=build.layout._replace(files=files))

    def explained(self, message: str) -> str:
        if missing := re.findall(r"undefined reference to [`'](.+)'", message):
            return "\n".join(
                f"{it} is declared, but never defined" for it in dict.fromkeys(missing)
            )
        lines = message.split("\n")
        first = next((line for line in lines if " error: " in line), "")
        if first.startswith((_MAIN, "runtime.hpp", f"./{_MAIN}")):
            cause = re.sub(r"judge_::\w*(::)?", "", first.partition(" error: ")[2])
            raise Misfit(f"it cannot be called ({cause})")
        if (clash := _AMBIGUOUS.search(first)) and re.search(rf"\bstd::{clash[1]}\b", message):
            return f"{first}\nIt could also mean std::{clash[1]}. Give yours another name."
        # What follows an error of the solution's, in the generated code, only repeats it.
        own = (
            it
            for it in re.split(r"\n(?=\S)", message)
            if not any(name in it for name in (_MAIN, "runtime.hpp", "all.hpp"))
        )
        return ("\n".join(own) or message).replace("own_main", "main")

    def with_checks(self, build: Build) -> Build | None:
        command = (*build.language.compile[0], *_CHECKS, "-D_GLIBCXX_ASSERTIONS")
        checked = build.language._replace(compile=(command,), has_sanitizers=True)
        return build._replace(language=checked)

    def cause_of_crash(self, said: str) -> str:
        cause = next((found[1] for it in _CAUSES if (found := re.search(it, said))), "")
        return _IN_WORDS.get(cause, cause)

    def definitions(self, task: Task, *, with_bodies: bool) -> str:
        heads = []
        for method in task.members:
            parameters, returns = self.typed(task, method)
            listed = ", ".join(f"{it}{'&' * it.endswith('>')} {name}" for name, it in parameters)
            if method is task.constructor:
                heads.append(f"{method.name}({listed})" + (" {\n}" if with_bodies else ";"))
            else:
                body = f' {{\n    throw logic_error("{UNWRITTEN}");\n}}' if with_bodies else ";"
                heads.append(f"{returns} {method.name}({listed}){body}")
        code = ("\n\n" if with_bodies else "\n").join(heads)
        code = (
            f"class {task.owner} {{\npublic:\n{indent(code, '    ')}\n}};" if task.owner else code
        )
        nodes = map(self._node, task.nodes)
        prelude = ["#include <bits/stdc++.h>\nusing namespace std;", *nodes] if with_bodies else []
        return "\n\n".join([*prelude, code])

    def script(self) -> str:
        return "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n}\n"

    def _node(self, node: NodeType) -> str:
        name, links, value = node.class_name, node.links, self.written(node.item)
        is_graph = isinstance(node, GraphType)
        type_, empty = (f"vector<{name}*>", "{}") if is_graph else (f"{name}*", "nullptr")
        fields = "".join(f"    {type_} {link};\n" for link in links)
        parameters = "".join(f", {type_} {link} = {empty}" for link in links)
        filled = "".join(f", {link}({link})" for link in links)
        constructor = f"    {name}({value} val = {{}}{parameters}) : val(val){filled} {{}}\n"
        return f"struct {name} {{\n    {value} val;\n{fields}{constructor}}};"


def _classes(source: str) -> set[str]:
    return set(re.findall(r"\b(?:struct|class)\s+(\w+)\s*(?:final\s*)?[:{]", source))


def _compiled(source: str) -> str:
    """Leave out what is plainly for the author's own machine, as under `#ifdef LOCAL`."""
    defined = {"ONLINE_JUDGE", *re.findall(r"#[ \t]*+define[ \t]++(\w+)", source)}
    kept, skipped = [], list[bool]()  # for each open condition
    for line in source.split("\n"):
        match found.groups() if (found := _CONDITION.match(line.lstrip())) else None:
            case "ifdef", name:
                skipped.append(name not in defined and not name.startswith("_"))
            case "ifndef", name:
                skipped.append(name == "ONLINE_JUDGE")
            case "if", number:
                skipped.append(number == "0")
            case "else" | "elif", _ if skipped:
                skipped[-1] = False
            case "endif", _:
                del skipped[-1:]
        kept += [line] * (not any(skipped))
    return "\n".join(kept)


def _owner(task: Task, functions: list[tuple[str, str]], classes: set[str]) -> str:
    """Return the class to make, or "" for a free function."""
    if task.constructor:
        if found := text.spelling(task.names, sorted(classes)):
            return found
        raise Misfit(f"it defines no class {task.owner}")
    for owner in dict.fromkeys([task.owner, USUAL_CLASS, "", *(it for it, _ in functions)]):
        if text.spelling(task.names, [name for holder, name in functions if holder == owner]):
            return owner
    raise Misfit(f"it defines no function {task.names[0]}")


def _command(language: Declaration, source: str) -> tuple[str, ...]:
    return language.compile[0] + ("-fpermissive",) * bool(_NAMED_AS_ITS_TYPE.search(source))


def _flags(language: Declaration) -> list[str]:
    """Return the options of the compile command, without its inputs and its output."""
    command = " ".join(f"\0{word}" for word in language.compile[0][1:])
    command = re.sub(r"\0-[ox] \0[^\0]*|\0\{\w+\} ?|\0-l\w+ ?", "", command)
    return [word.strip() for word in command.split("\0") if word.strip()]


DRIVER = Cpp()
