"""The words that Tab offers. Specs are only read, so none of a problem's code runs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from judge.errors import JudgeError
from judge.formats.catalogue import (
    SUFFIXES,
    catalogue,
    describe,
    foreign_format,
    listed_problems,
)
from judge.languages.choosing import all_languages
from judge.practice.selection import list_names, topic_names
from judge.text import slug


def problems(ctx: click.Context, typed: str) -> list[CompletionItem]:
    """Offer problems, and other files only if none fits: a solution often has its problem's id."""
    names: list[str] = []
    with suppress(OSError):
        names += catalogue()
        files = (name for name in sorted(os.listdir()) if not name.startswith("."))
        names += (name for name in files if name.lower().endswith(SUFFIXES))
    found = _starting(typed, names)
    return [*found, CompletionItem(typed, "dir" if found else "file")]


def problem_then_files(ctx: click.Context, typed: str) -> list[CompletionItem]:
    """Offer files, and for the first argument problems too."""
    is_first = not ctx.params.get("arguments")
    return [*_starting(typed, catalogue() if is_first else ()), CompletionItem(typed, "file")]


def tags(ctx: click.Context, typed: str) -> list[CompletionItem]:
    with suppress(JudgeError, OSError):
        found = listed_problems(_is_quick_to_read)[0]
        return _starting(typed.lower(), sorted(tag.lower() for it in found for tag in it.tags))
    return []


def lists(ctx: click.Context, typed: str) -> list[CompletionItem]:
    return _starting(typed.lower(), map(slug, list_names()))


def topics(ctx: click.Context, typed: str) -> list[CompletionItem]:
    return _starting(typed.lower(), map(slug, topic_names()))


def languages(ctx: click.Context, typed: str) -> list[CompletionItem]:
    with suppress(JudgeError):
        return _starting(typed.lower(), (language.id for language in all_languages()))
    return []


def cases(ctx: click.Context, typed: str) -> list[CompletionItem]:
    # While an option lacks its value, Click leaves the arguments unassigned.
    problem = ctx.params.get("problem") or next(iter(ctx.args), ".")
    own = ctx.params.get("cases")
    with suppress(JudgeError, OSError):
        if _is_quick_to_read(problem := os.path.expanduser(problem)):
            return _starting(typed, describe(problem, own and own.expanduser()).scoring.cases())
    return []


def _starting(typed: str, words: Iterable[str]) -> list[CompletionItem]:
    return [CompletionItem(word) for word in dict.fromkeys(words) if word.startswith(typed)]


def _is_quick_to_read(problem: str | Path) -> bool:
    return not foreign_format(problem)  # other data may be gigabytes
