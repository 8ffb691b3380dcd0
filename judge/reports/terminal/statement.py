"""A problem as a solver reads it."""

import re
from collections.abc import Iterator

from judge.languages.choosing import names_of, usual_language
from judge.languages.registry import PYTHON, Language
from judge.model.checking import Lines, Tokens
from judge.model.interfaces import Console, Interactive, Stdio, TestFiles, TestSuite
from judge.model.problem import Display, Problem
from judge.reports.figures.case_view import case_panels
from judge.reports.style import bold, one_line, safe
from judge.reports.terminal.figures import draw_panels
from judge.reports.terminal.layout import indented
from judge.text import count, cut, size

_READING_WIDTH = 88
_IGNORED = {
    "case": "letter case",
    "spacing": "spacing",
    "labels": "a label before a colon",
    "words": "the words around numbers",
}
_STDIO = "Read standard input, and print the answer."


def rendered(markdown: str, width: int) -> str:
    """Lay out Markdown for a terminal, in lines short enough to read."""
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(width=min(width, _READING_WIDTH))
    with console.capture() as captured:
        console.print(Markdown(safe(markdown), code_theme="ansi_dark"))
    return "\n".join(map(str.rstrip, captured.get().splitlines()))


def statement(
    problem: Problem,
    language: Language | None = None,
    with_facts: bool = True,
    with_origin: bool = True,
) -> str:
    """Return the statement as Markdown, without the examples, hints and editorial.

    The facts are the list below the title: difficulty, tags, prerequisites and languages.
    """
    display, allowed = problem.display, problem.rules.languages
    facts = {
        "Difficulty": display.difficulty,
        "Tags": ", ".join(display.tags),
        "Solve first": ", ".join(display.prerequisites),
        "Languages": allowed and names_of(allowed, "or"),
    }
    listed = [f"- **{label}:** {value}" for label, value in facts.items() if value]
    asked = [" ".join(f"- **{ask.strip()}** {answer}".split()) for ask, answer in display.questions]
    rules = [f"- {rule}".replace("_", r"\_") for rule in problem.rules.code]
    parts = [
        f"# {problem.title}",
        "\n".join(listed) if with_facts else "",
        display.statement.strip() if with_origin else without_credit(display),
        f"Origin: {display.origin}" * (with_origin and display.origin not in display.statement),
        _interface(problem, language or usual_language(problem)),
        " ".join(problem.interface.demands),
        *_printing(problem),
        _files(problem),
        _limits(problem),
        "\n".join(["## Rules", "", *rules]) if rules else "",
        "\n".join(["## Questions to ask", "", *asked]) if asked else "",
    ]
    return "\n\n".join(filter(None, parts))


def without_credit(display: Display) -> str:
    """Return the text without a last paragraph that says which problem of its origin this is."""
    text, source = display.statement.strip(), display.origin.removeprefix("after ")
    rest, _, last = text.rpartition("\n\n")
    is_credit = source and source in last and re.fullmatch(r'This is [^."]*"[^"]+"[^.]*\.', last)
    return rest if rest and is_credit else text


def _printing(problem: Problem) -> Iterator[str]:
    if problem.interface.is_printed:
        yield "Print the answer. What the function returns does not count."
    if isinstance(checker := problem.checker, Lines):
        free = ", ".join(_IGNORED[name] for name in checker.ignored)
        rule = f"These do not count: {free}." if free else "Letter case and spacing count."
        yield f"The output is compared line by line. {rule}"


def _files(problem: Problem) -> str:
    names = cut(", ".join(f"`{name}`" for name, _ in problem.files), 300)
    return names and f"The working folder holds {names}."


def _limits(problem: Problem) -> str:
    limits, source = problem.limits, problem.display.time_limit_source
    each, memory = f"{count(len(problem.cases), 'case')}, each", f"{size(limits.memory)} of memory"
    if source is None:
        return f"{each} with {memory}. There is no time limit until `--time-limit` gives one."
    if problem.is_provisional:
        later = "The time limit is derived when a solution comes near that."
        return f"{each} with at least {limits.time:g} s of CPU time, and {memory}. {later}"
    source = source and f" The time limit is {source}."
    return f"{each} with {limits.time:g} s of CPU time and {memory}.{source}"


def _interface(problem: Problem, language: Language) -> str:
    if problem.display.prompt:
        return f"````{PYTHON.id}\n{problem.display.prompt.strip()}\n````"
    match problem.interface, problem.checker:
        case Interactive(), _:
            return "Talk to the judge through standard input and output, and flush after each line."
        case Console(), _:
            return "Write a program for the console. Word its prompts as you like."
        case Stdio(), Tokens(flags) if flags:
            return f"{_STDIO} Answers are compared with `{' '.join(flags)}`."
        case Stdio(), _:
            return _STDIO
        case TestFiles(names) as suite, _:
            files = " and ".join(f"`{module.replace('.', '/')}.py`" for module in suite.modules)
            uses = f" They use {cut(', '.join(f'`{name}`' for name in names), 600)}." * bool(names)
            is_notebook = problem.reference and problem.reference.suffix.lower() == ".ipynb"
            return f"Write {'the notebook' if is_notebook else files}. Each case is a test.{uses}"
        case TestSuite(names), _:
            return f"Define `{names[0]}`. Each case is a test that calls it."
    return f"```{language.id}\n{language.signature(problem)}\n```"


def examples(problem: Problem, width: int) -> Iterator[str]:
    for case in problem.examples:
        panels = case_panels(problem, case)
        panels = [p._replace(title="answer") if p.title == "expected" else p for p in panels]
        yield from ("", bold(f"Example: {one_line(case.name)}"))
        yield from indented(draw_panels(panels, width - 2))
