"""A problem as a solver reads it."""

from collections.abc import Iterator

from judge.languages.python.starter import signature
from judge.model.problem import Problem
from judge.model.spec import Interface, Spec, Study
from judge.reports.figures.case_view import depict
from judge.reports.terminal.figures import sketch
from judge.reports.terminal.layout import indented
from judge.reports.terminal.style import bold, one_line, safe
from judge.text import count, decode, size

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
    """Markdown, without the examples, and never with hints or the editorial."""
    spec = problem.spec
    file = spec.own_file("statement.md")
    task = decode(file.read_bytes())[0].strip() if file else ""
    if spec.package and spec.jury:
        from judge.formats.kattis.statement import task_of

        task = task_of(spec.package, spec.jury.constants)
    parts = [
        f"# {spec.title}",
        _facts(spec.study),
        task,
        f"Origin: {spec.origin}" if spec.origin and spec.origin not in task else "",
        _interface(spec),
        f"Change `{spec.in_place}` in place." if spec.in_place else "",
        _limits(problem),
        _questions(spec.study),
    ]
    return "\n\n".join(filter(None, parts))


def _limits(problem: Problem) -> str:
    limits, package = problem.spec.limits, problem.spec.package
    cases, memory = count(len(problem.cases), "case"), f"{size(limits.memory)} of memory"
    if package and not package.time_source:
        return (
            f"{cases}, each with {memory}. There is no time limit until `--time-limit` gives one."
        )
    source = f" The time limit is {package.time_source}." if package else ""
    return f"{cases}, each with {limits.time:g} s of CPU time and {memory}.{source}"


def _interface(spec: Spec) -> str:
    if spec.interface is Interface.INTERACTIVE:
        return "Talk to the judge through standard input and output, and flush after each line."
    if spec.interface is Interface.STREAMS:
        flags = f" Answers are compared with `{' '.join(spec.flags)}`." if spec.flags else ""
        return f"Read standard input, and print the answer.{flags}"
    if spec.prompt:
        return f"````python\n{spec.prompt.strip()}\n````"
    if spec.interface is Interface.ASSERTIONS:
        return f"Define `{spec.functions[0]}`. Each case is a test that calls it."
    return f"```python\n{signature(spec)}\n```" if spec.functions else ""


def _facts(study: Study) -> str:
    facts = {
        "Difficulty": study.difficulty,
        "Tags": ", ".join(study.tags),
        "Solve first": ", ".join(study.prerequisites),
    }
    return "\n".join(f"- **{label}:** {value}" for label, value in facts.items() if value)


def _questions(study: Study) -> str:
    items = (" ".join(f"- **{ask.strip()}** {answer}".split()) for ask, answer in study.questions)
    return "\n".join(["## Questions to ask", "", *items]) if study.questions else ""


def examples(problem: Problem, width: int) -> Iterator[str]:
    for case in problem.examples:
        yield from ("", bold(f"Example: {one_line(case.name)}"))
        yield from indented(sketch(depict(problem.spec, case, expected_as="answer"), width - 2))
