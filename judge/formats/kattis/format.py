"""Kattis problem packages as a `ProblemFormat`."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from judge.formats.base import Contents, KnownSolution, LoadOptions, Location
from judge.formats.kattis.recognising import is_package
from judge.model.problem import Problem, ProblemInfo

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions


class KattisFormat:
    no_new_cases = (
        "a Kattis package has no generator that the judge can run, and its cases are files whose "
        "folders say how they are checked. Add an .in and an .ans file under its data/, or write "
        "a problem.yaml with `interface: streams`"
    )

    def matches(self, location: Location) -> bool:
        return is_package(location.file)

    def describe(self, location: Location, options: LoadOptions) -> ProblemInfo:
        from judge.formats.kattis.load import read_package

        return read_package(location.file, is_trusted=options.is_trusted).problem

    def load(self, location: Location, options: LoadOptions) -> Problem:
        from judge.formats.kattis.load import load_package

        return load_package(location.file, options)

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        from judge.formats.kattis.verify import verify_package

        return verify_package(location.file, options)

    def solutions(self, problem: Problem) -> list[KnownSolution]:
        from judge.formats.kattis.load import known_solutions

        return known_solutions(problem)

    def copy(self, problem: Problem) -> Contents:
        from judge.formats.kattis.folder import Folder

        return dict(Folder(problem.file.parent).files(problem.file.parent))

    def statement(self, problem: Problem) -> Contents:
        from judge.formats.kattis.kit import statement_files

        return statement_files(problem)

    def kit(self, problem: Problem, allowed: Collection[str]) -> Contents:
        from judge.formats.kattis.kit import kit_files

        return kit_files(problem, allowed)
