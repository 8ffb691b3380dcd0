"""A problem as a solver reads it."""

from collections.abc import Iterator

from judge.checking.scene import scene_of
from judge.grading.marking import written, written_arguments
from judge.grading.problem import Problem
from judge.reporting.drawing import draw
from judge.reporting.terminal import bold, labelled, one_line, safe
from judge.spec.model import Spec
from judge.text import count, decode, size

_DEFAULT_EXAMPLES = 3
_READING_WIDTH = 88


def rendered(markdown: str, width: int) -> str:
    """Markdown laid out for a terminal, in lines short enough to read."""
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(width=min(width, _READING_WIDTH))
    with console.capture() as captured:
        console.print(Markdown(safe(markdown), code_theme="ansi_dark"))
    return "\n".join(map(str.rstrip, captured.get().splitlines()))


def statement(problem: Problem) -> str:
    """Markdown, without the examples."""
    spec = problem.spec
    file = spec.own_file("statement.md")
    task = decode(file.read_bytes())[0].strip() if file else ""
    parts = [
        f"# {spec.title}",
        task,
        f"Origin: {spec.origin}" if spec.origin and spec.origin not in task else "",
        f"```python\n{_starter(spec)}\n```",
        f"Change `{spec.in_place}` in place." if spec.in_place else "",
        f"{count(len(problem.cases), 'case')}, each with {spec.limits.time:g} s of CPU time "
        f"and {size(spec.limits.memory)} of memory.",
    ]
    return "\n\n".join(filter(None, parts))


def _starter(spec: Spec) -> str:
    owner, _, name = spec.functions[0].rpartition(".")
    parameters = ["self"] * bool(owner) + [
        f"{key}: {kind}" for key, kind in spec.parameters.items()
    ]
    lines = [f"def {name}({', '.join(parameters)}) -> {spec.returns}: ..."]
    if len(lines[0]) > 72:
        lines = [f"def {name}(", *(f"    {p}," for p in parameters), f") -> {spec.returns}: ..."]
    if owner:
        lines = [f"class {owner}:", *(f"    {line}" for line in lines)]
    return "\n".join(lines)


def examples(problem: Problem, width: int) -> Iterator[str]:
    visible = [case for case in problem.cases if not case.hidden]
    for case in [case for case in visible if case.example] or visible[:_DEFAULT_EXAMPLES]:
        scene = scene_of(problem.spec, case)
        values = written_arguments(problem.spec, case, drawn=scene is not None)
        yield from ("", bold(f"Example: {one_line(case.name)}"))
        drawing = [*draw(scene, width - 2), ""] if scene else []
        for line in (*drawing, *labelled(values | {"answer": written(case.expected)}, width - 2)):
            yield f"  {line}".rstrip()
