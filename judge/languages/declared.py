"""A declared language as a `Language`. Its sources are searched, and never parsed."""

import posixpath
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from judge.languages.declaration import Declaration
from judge.languages.folder import MAX_SOURCE_BYTES, SourceFolder, read_file
from judge.model.problem import ProblemInfo
from judge.model.submission import Submission, SubmissionRules

if TYPE_CHECKING:
    from judge.languages.executable import Executable
    from judge.sandbox.sandbox import Sandbox

_MOST_SEARCHED = 200


class DeclaredLanguage(Declaration):
    can_be_called = False

    def defined_names(self, source: bytes) -> set[str]:
        return set()

    def modules(self, folder: SourceFolder, main: str, source: bytes) -> dict[str, bytes]:
        @cache
        def read(name: str) -> bytes:
            try:
                return source if name == main else read_file(folder.root / name, MAX_SOURCE_BYTES)
            except OSError:
                return b""  # `folder.take` notes the cause

        names = list(filter(folder.offers, filter(self.is_code, folder.names())))
        found: dict[str, bytes] = {}
        for name in _used_files(self, main, names, read):
            folder.take(name, found)
        return found

    def submission(self, main: str, files: dict[str, bytes]) -> Submission:
        others = {name: files[name] for name in files if name != main}  # any may be included
        data = {name: others[name] for name in others if not self.is_code(name)}
        return Submission(main, files[main], others, data)

    def build(
        self,
        sandbox: "Sandbox",
        submission: Submission,
        banned: tuple[str, ...],
        rules: SubmissionRules,
    ) -> "Executable":
        from judge.languages.compiled import build

        return build(sandbox, self, submission)

    def starter(self, problem: ProblemInfo) -> str:
        return ""

    def signature(self, problem: ProblemInfo) -> str:
        return ""

    def toolchain(self) -> object:
        from judge.languages.toolchain import toolchain_of

        return toolchain_of(self).version, tuple(self)


def _used_files(
    language: Declaration, main: str, names: list[str], read: Callable[[str], bytes]
) -> Iterator[str]:
    """Yield what the main file uses, however indirectly, and the sources behind its headers."""

    @cache
    def used_by(user: str) -> list[str]:
        return _named(language, language.mentions(read(user)), user, names)

    def may_join(name: str) -> bool:
        if language.has_classes or language.is_header(name):
            return True
        return not language.has_entry_point(read(name))  # two entry points would clash

    def behind(header: str) -> Iterator[str]:
        for name in filter(language.is_source, names[:_MOST_SEARCHED]):
            if _stem(name) == _stem(header) or header in used_by(name):
                yield name

    found = [main]
    for user in found:  # which grows
        for name in (*used_by(user), *(behind(user) if language.is_header(user) else ())):
            if name not in found and len(found) <= _MOST_SEARCHED and may_join(name):
                found.append(name)
                yield name


def _named(language: Declaration, words: set[str], user: str, names: list[str]) -> list[str]:
    folder = posixpath.dirname(user)
    if language.has_classes:  # a package may have put a class anywhere; the nearest comes first
        found = (name for name in names if posixpath.basename(_stem(name)) in words)
        return sorted(found, key=lambda name: posixpath.dirname(name) != folder)
    paths = {posixpath.normpath(posixpath.join(at, word)) for word in words for at in (folder, "")}
    return [
        name for name in names if {name, _stem(name), _stem(name).removesuffix("/index")} & paths
    ]


def _stem(name: str) -> str:
    return posixpath.splitext(name)[0]
