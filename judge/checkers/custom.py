"""Calls into a problem's checker.py."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from judge.checkers.problem_code import blaming, load_module
from judge.errors import ProblemError
from judge.model.spec import Case, Interface, Spec
from judge.text import brief, cut
from judge.verdicts import BeatsReference, Rejected

T = TypeVar("T")

_LONGEST_MESSAGE = 500


def custom_checker(spec: Spec) -> Callable[[Case, Any], tuple[str, ...]]:
    file, check = defined_in_checker(spec, "check")

    def judge(case: Case, got: Any) -> tuple[str, ...]:
        ruling = trusting(file, lambda: check(input_of(spec, case), got, case.expected))
        if ruling is True:
            return ()
        if ruling is False or isinstance(ruling, str):
            raise Rejected(cut(ruling or f"the checker rejects {brief(got)}", _LONGEST_MESSAGE))
        raise ProblemError(
            f"{file}: check must return True, False or a message, not {brief(ruling)}"
        )

    return judge


def defined_in_checker(spec: Spec, name: str) -> tuple[Path, Any]:
    """checker.py, and the function or class of that name in it."""
    file = spec.own_file("checker.py")
    if file is None:
        raise ProblemError(f"{spec.file}: there is no checker.py beside it to define {name}")
    found = getattr(load_module(file), name, None)
    if not callable(found):
        raise ProblemError(f"{file}: it does not define {name}")
    return file, found


def trusting(file: Path, work: Callable[[], T]) -> T:
    """Runs code that may rule on an answer. Any other exception is the problem's failure."""
    ruling: Exception
    with blaming(file):
        try:
            return work()
        except Rejected as rejection:
            ruling = Rejected(cut(str(rejection), _LONGEST_MESSAGE), rejection.reason)
        except (BeatsReference, ProblemError) as error:
            ruling = error
    raise ruling


def input_of(spec: Spec, case: Case) -> Any:
    """The arguments by name, or the text of standard input."""
    if spec.interface is Interface.STREAMS:
        return case.arguments[0]
    return dict(zip(spec.parameters, case.arguments, strict=True))
