"""Kattis problem packages as a `ProblemFormat`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.formats.base import LoadOptions, Location
from judge.formats.kattis.recognising import is_package
from judge.model.problem import Problem, ProblemInfo

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions


class KattisFormat:
    name = "a Kattis package"
    no_authoring = (
        "its cases are files, with no generator. Add cases to its data/sample, or write a "
        "problem.yaml with `interface: streams` whose cases name those files with `!file`"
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
