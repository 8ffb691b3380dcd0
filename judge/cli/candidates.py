"""What Tab offers. Specs are at most read: no problem is built, and none of its code runs."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from judge.errors import JudgeError
from judge.formats.catalogue import catalogue, find, load_spec
from judge.formats.kattis.recognising import ARCHIVES, is_package
from judge.model.spec import Difficulty, Spec

_PROBLEM_FILES = (".yaml", ".yml", ".jsonl", ".jsonl.gz", *ARCHIVES)


def problems(ctx: click.Context, typed: str) -> list[CompletionItem]:
    """A solution is often named after its problem, so other files come only where nothing fits."""
    names: list[str] = []
    with suppress(OSError):
        names += catalogue()
        files = (name for name in sorted(os.listdir()) if not name.startswith("."))
        names += (name for name in files if name.lower().endswith(_PROBLEM_FILES))
    found = _starting(typed, names)
    return [*found, CompletionItem(typed, "dir" if found else "file")]


def problem_then_files(ctx: click.Context, typed: str) -> list[CompletionItem]:
    """The first word may be a file too."""
    is_first = not ctx.params.get("arguments")
    return [*_starting(typed, catalogue() if is_first else ()), CompletionItem(typed, "file")]


def difficulties(ctx: click.Context, typed: str) -> list[CompletionItem]:
    return _starting(typed, Difficulty)


def tags(ctx: click.Context, typed: str) -> list[CompletionItem]:
    specs = _readable(catalogue().values())
    return _starting(typed, sorted(tag.lower() for spec in specs for tag in spec.study.tags))


def cases(ctx: click.Context, typed: str) -> list[CompletionItem]:
    # While an option lacks its value, Click leaves the arguments unassigned.
    problem = ctx.params.get("problem") or next(iter(ctx.args), ".")
    for spec in _readable([os.path.expanduser(problem)]):
        with suppress(JudgeError, OSError):
            if own := ctx.params.get("own_cases"):
                from judge.formats.native.case_file import with_cases_of

                spec = with_cases_of(own.expanduser(), spec)
            return _starting(typed, (case.name for case in spec.cases))
    return []


def _starting(typed: str, words: Iterable[str]) -> list[CompletionItem]:
    return [CompletionItem(word) for word in dict.fromkeys(words) if word.startswith(typed)]


def _readable(references: Iterable[str | Path]) -> Iterator[Spec]:
    for reference in references:
        with suppress(JudgeError, OSError):
            if not is_package(file := find(reference)):  # its data may be gigabytes
                yield load_spec(file)
