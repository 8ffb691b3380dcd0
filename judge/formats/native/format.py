"""The judge's own format as a `ProblemFormat`, with the cache of what was read and built."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from judge import cache
from judge.formats.base import OWN_PYTHON, LoadOptions, Location
from judge.formats.suite.recognising import is_suite
from judge.model.cases import pack
from judge.model.problem import Problem, ProblemInfo
from judge.sandbox.policy import package_folders
from judge.text import decode

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions
    from judge.formats.native.cases import Spec

_TEXTS = {"statement": "statement.md", "editorial": "editorial.md", "starter": "starter.py"}


class NativeFormat:
    def matches(self, location: Location) -> bool:
        return True  # the fallback: this format is last in `catalogue.FORMATS`

    def describe(self, location: Location, options: LoadOptions) -> ProblemInfo:
        return _cached("spec", location.file, options, lambda: _read(location, options).problem)

    def load(self, location: Location, options: LoadOptions) -> Problem:
        def make() -> Problem:
            from judge.formats.native.build import build

            return build(_read(location, options), options.cases_file)

        if options.is_trusted and is_suite(location.file):
            from judge.programs import suite_server

            suite_server.warm_up(location.file)
        problem = _cached("problem", location.file, options, make)
        return make() if options.needs_cases and not problem.cases else problem  # `make` raises

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        from judge.formats.native.verify import verify_problem

        return verify_problem(location.file, options)


def _read(location: Location, options: LoadOptions) -> "Spec":
    from judge.formats.native.reader import read_spec

    needs_cases = options.needs_cases and not options.cases_file
    spec = read_spec(location.file, needs_cases=needs_cases, is_trusted=options.is_trusted)
    if not options.cases_file:
        return spec
    from judge.formats.native.own_cases import with_cases_of

    return with_cases_of(options.cases_file, spec.problem)


def _cached(kind: str, file: Path, options: LoadOptions, make: Callable[[], Problem]) -> Problem:
    """Return what `make` gives. Its texts are kept apart: editing them rebuilds no case."""
    kind = kind if options.is_trusted else f"untrusted {kind}"
    problem = make() if options.cases_file else _while_unchanged(kind, file, make)
    saved = {}
    for field, name in _TEXTS.items():
        with suppress(OSError):
            if (text := file.with_name(name)).is_file():
                saved[field] = text.read_bytes()
    texts: dict[str, Any] = cache.get_or_compute(  # decoding imports a slow library
        f"texts {file}", pack(saved), lambda: {field: decode(saved[field]) for field in saved}
    )
    return replace(problem, display=problem.display._replace(**texts))


def _while_unchanged(kind: str, file: Path, make: Callable[[], Problem]) -> Problem:
    """Return what `make` gave before, for as long as no file that it read has changed."""
    # The reader only asks whether these exist, and a new package changes what an import finds.
    present = [name for name in OWN_PYTHON if file.with_name(name).exists()]
    packages = [cache.digest_of_path(folder) for folder in package_folders()] if present else []
    key = f"{kind} {file}", pack((present, packages))
    if kept := cache.get(*key):
        problem: Problem = kept[0]
        if all(cache.digest_of_path(path) == digest for path, digest in kept[1].items()):
            return problem
    from judge.checkers.file_reads import of_the_user, recording_reads
    from judge.checkers.problem_code import own_modules

    with recording_reads() as paths:
        problem = make()
    if present:  # what the program had imported already was not read again
        paths.update(path for name, path in own_modules(file.parent).items() if name != "__main__")
    digests = {path: cache.digest_of_path(path) for path in of_the_user(paths, file.parent)}
    cache.put(*key, (problem, digests))
    return problem
