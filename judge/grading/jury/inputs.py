"""A package's input validators, which say whether a case's input keeps to the statement."""

from dataclasses import astuple
from functools import partial
from pathlib import Path

from judge.errors import ProblemError
from judge.grading.jury.members import (
    ACCEPTS,
    Member,
    Unsupported,
    appoint,
    chamber,
    read_files,
)
from judge.grading.jury.rulings import gist
from judge.grading.programs.executables import Finished, executable_for, execute
from judge.grading.programs.program import retrying
from judge.grading.programs.streams import files_of
from judge.loading.languages.toolchain import BrokenToolchain, MissingToolchain
from judge.loading.submission import Submission
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Case, Jury
from judge.text import to_bytes

# The format sets none for an input validator. The time is what problemtools allows.
_LEAST_LIMITS = Limits(time=1000.0, memory=2048 << 20, output=64 << 20)
_ROLE = "input validator"
_GRAMMAR = "grammar.ctd"
# It runs in a box, like any other validator: the package turns a grammar into Python.
_CHECKTESTDATA = f"""\
import sys
from checktestdata.pyctd import main

sys.argv[1:] = ["{_GRAMMAR}"]
try:
    main()
except SystemExit as ending:
    if ending.code:
        raise
sys.exit({ACCEPTS})
""".encode()


class InputValidators:
    """One that cannot be run is named in `skipped`, or in `broken` if the package is at fault."""

    def __init__(self, sandbox: Sandbox, jury: Jury) -> None:
        self.skipped: list[str] = []
        self.broken: list[str] = []
        self._sandbox = sandbox
        self._limits = Limits(*map(max, astuple(_LEAST_LIMITS), astuple(jury.limits)))
        self._members: dict[int, Member] = {}
        for place, path in enumerate(jury.input_validators):
            try:
                self._members[place] = _member(sandbox, jury, path)
            except Unsupported as error:
                self.skipped.append(str(error))
            except (MissingToolchain, BrokenToolchain) as error:
                self.skipped.append(f"the {_ROLE} {path.name} cannot be run: {error}")
            except ProblemError as error:
                self.broken.append(str(error))

    def objections(self, case: Case) -> list[str]:
        """One for each validator that does not confirm the input."""
        found = []
        for place, member in self._members.items():
            ran = retrying(partial(self._run, member, place, case))
            if ran.status != ACCEPTS:
                found.append(f"{member.title} does not accept it: {_reason(ran)}")
        return found

    def _run(self, member: Member, place: int, case: Case) -> Finished:
        terms = case.terms
        own = terms.input_validator_arguments[place] if terms.input_validator_arguments else ()
        return execute(
            chamber(self._sandbox),
            member.executable,
            self._limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=(*own, *terms.arguments),
            files=(*member.files, *files_of(terms)),
        )


def _member(sandbox: Sandbox, jury: Jury, path: Path) -> Member:
    title = f"the {_ROLE} {path.name}"
    if path.suffix == ".viva":
        raise Unsupported(f"{title} is a VIVA file, and those are not supported")
    if path.suffix != ".ctd" or path.is_dir():
        return appoint(sandbox, jury, path, _ROLE)
    runner = executable_for(chamber(sandbox), Submission("runner.py", _CHECKTESTDATA))
    return Member(title, runner, ((_GRAMMAR, read_files(path, title, jury)[path.name]),))


def _reason(ran: Finished) -> str:
    how = ran.failure.message if ran.failure else "exited with status 0"
    said = gist(ran.stderr or ran.stdout)
    return f"{said} ({how})" if said else how
