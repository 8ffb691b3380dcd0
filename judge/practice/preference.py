"""What a user last asked for with `--language`, and with `--list` in `judge practice`."""

from contextlib import suppress

from judge.cache import data_folder
from judge.files import write_whole
from judge.languages.choosing import language_named, require_taken, takes, usual_language
from judge.languages.registry import Language
from judge.model.problem import ProblemInfo
from judge.notices import say_once
from judge.practice.selection import ALL, list_names


def choose_language(problem: ProblemInfo, asked: Language | None) -> Language:
    """Return the language asked for, and remember it; or else the last one, if that will do."""
    if asked:
        require_taken(problem, asked, "--language")
        remember_language(asked)
        return asked
    last = remembered_language()
    return last if last and takes(problem, last) else usual_language(problem)


def remembered_language() -> Language | None:
    with suppress(ValueError):  # its declaration may have been removed since
        return language_named(name) if (name := _recall("language")) else None
    return None


def remember_language(language: Language) -> None:
    _remember("language", language.id)


def remembered_list() -> str:
    return name if (name := _recall("list")) in list_names() else ALL


def remember_list(name: str) -> None:
    _remember("list", name)


def _recall(what: str) -> str:
    with suppress(OSError, ValueError):
        return (data_folder() / what).read_text("utf-8").strip()
    return ""


def _remember(what: str, name: str) -> None:
    file = data_folder() / what
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, f"{name}\n".encode())
    except OSError as error:
        say_once(f"the {what} is not remembered: {file}: {error.strerror}")
