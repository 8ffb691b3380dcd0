import os
import shlex
import sys
import textwrap
from collections.abc import Collection, Iterator
from pathlib import Path

import click

from judge.classroom.export import bundle
from judge.classroom.export.fresh import Copy, fresh_copy
from judge.cli import options
from judge.cli.output import progress_bar, say, width
from judge.cli.usage import Command
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import TEMPLATE, describe, load
from judge.formats.leetcode.draft import draft_from
from judge.formats.leetcode.page import MAX_CHARACTERS
from judge.formats.leetcode.starter import LANGUAGES
from judge.formats.native.cases import REFERENCE
from judge.languages.registry import PYTHON, Language
from judge.model.problem import Problem, ProblemInfo
from judge.practice.preference import choose_language
from judge.reports.style import points, safe
from judge.text import count, cut, decode

_MOST_NAMES = 6
_LONGEST_QUOTE = 200


@click.command(
    "new",
    cls=Command,
    examples=[
        "judge new problems/widest-row",
        "judge new week3 --from maze-ii",
        "judge new problems/two-sum --paste",
    ],
)
@click.argument("name", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    type=options.PROBLEM,
    help="Copy this problem, with fresh seeds for its generated cases, and verify the copy.",
)
@click.option(
    "--paste",
    is_flag=True,
    help="Read a statement and a starter, as copied from LeetCode, from standard input.",
)
@options.language("the last one given")
def command(name: Path, source: str | None, paste: bool, language: Language | None) -> None:
    """Write a small working problem into the folder NAME, or your own copy of another."""
    if paste and source:
        raise UsageError("give only one of --from and --paste")
    bundle.refuse_taken(name, as_folder=True)
    if paste:
        _from_page(name, language)
    elif source is None:
        _from_template(name, language)
    else:
        _from_problem(name, source, language)


def _starter(problem: ProblemInfo, asked: Language | None) -> bundle.Bundle:
    """Return a starter in the user's language. In Python, the reference shows the signature."""
    if (language := choose_language(problem, asked)) is PYTHON and not asked:
        return {}
    return {f"starter{language.suffixes[0]}": language.starter(problem).encode()}


def _title(name: Path) -> str:
    words = "".join(letter if letter.isalnum() else " " for letter in name.name).split()
    return " ".join(words).capitalize() or "Untitled"


def _from_page(name: Path, language: Language | None) -> None:
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        say(f"Paste the statement, and its starter in {LANGUAGES}.", err=True)
        say(f"Then press {end} on a new line.", err=True)
    draft = draft_from(decode(sys.stdin.buffer.read(4 * MAX_CHARACTERS + 4)), _title(name))
    with bundle.staged("problem", draft.files) as spec:
        files = draft.files | _starter(describe(spec), language)
    bundle.write_folder(name, files)
    say("\n".join(str(name / file) for file in files))
    folder = shlex.quote(str(name))
    lines = [f"Read {'; '.join(draft.read)}.", *draft.doubts]
    if draft.unread:
        lines.append(f"No random input is tried until you deal with these in {name}/inputs.py:")
        lines += [f"- {cut(line, _LONGEST_QUOTE)}" for line in draft.unread]
    filled = (textwrap.fill(safe(line), width(), subsequent_indent="  ") for line in lines)
    say("\n" + "\n".join(filled), err=True)
    say(f"\nSolve it with: judge practice {folder}", err=True)
    say(f"A brute force in {name / REFERENCE} then lets the judge try new inputs.", err=True)


def _from_template(name: Path, language: Language | None) -> None:
    title = _title(name).encode()
    template = bundle.folder_files(TEMPLATE)
    template |= _starter(describe(TEMPLATE), language)
    bundle.write_folder(name, {file: t.replace(b"{title}", title) for file, t in template.items()})
    say("\n".join(str(name / file) for file in template))
    say(f"\nEdit these, and check them with: judge verify {shlex.quote(str(name))}", err=True)


def _from_problem(name: Path, source: str, language: Language | None) -> None:
    with progress_bar("verifying the copy") as progress:
        original = load(source, LoadOptions(needs_time_limit=False, may_be_provisional=True))
        starter = _starter(original, language)
        copy = fresh_copy(original, Path(os.path.abspath(name)).name, progress=progress)
    bundle.write_folder(name, starter | copy.files)
    state = "does not pass" if copy.faults else "passes"
    say(safe(f"{name}: a copy of {original.id} that {state} `judge verify`"))
    for line in _summary(copy, original):
        say(textwrap.fill(safe(line), width(), initial_indent="  ", subsequent_indent="    "))
    if copy.fresh:
        keep = "The seeds give the hidden cases away, so keep this folder to yourself. Hand out"
        say(f"\n{keep}: judge export student {shlex.quote(str(name))}", err=True)
    sys.exit(max((fault.status for fault in copy.faults), default=0))


def _summary(copy: Copy, original: Problem) -> Iterator[str]:
    if copy.fresh:
        yield f"fresh, and hidden: {count(len(copy.fresh), 'generated case')}"
    if copy.stored:
        yield f"unchanged: {count(len(copy.stored), 'case')} written out"
    if copy.fixed:
        cases = count(len(copy.fixed), "case")
        yield f"unchanged: {cases} where other seeds gave no new input ({_listed(copy.fixed)})"
    for case, submission in copy.needed.items():
        yield f"unchanged: '{case}', since with other seeds {submission} lost its verdict"
    if len(copy.fresh) < len(original.cases):
        share = f"{points(copy.known_points)} of {points(original.max_score)} points"
        yield (
            f"Whoever has {original.id} has the unchanged cases, hidden or not. They earn {share}; "
            "to lower that, add cases or give new ones more points."
        )
    for fault in copy.faults:
        yield f"FAIL {fault.check}: {fault.message}"


def _listed(names: Collection[str]) -> str:
    return ", ".join([*names][:_MOST_NAMES]) + ", ..." * (len(names) > _MOST_NAMES)
