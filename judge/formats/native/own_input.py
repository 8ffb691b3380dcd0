"""An input that a solver types: the text of standard input, or `name = value` for each argument."""

import os
from pathlib import Path

from judge.errors import SpecError, UsageError
from judge.formats.native.arguments import argument_nodes
from judge.formats.native.values import ValueReader
from judge.formats.native.yaml_values import spell
from judge.model.cases import Case, pack
from judge.model.problem import Problem
from judge.yamlio.nodes import IssueCollector, ScalarNode, Style
from judge.yamlio.schema import Section

_NAME = "your input"


def takes_own_input(problem: Problem) -> bool:
    """Return whether an input is data for the solution, and not a test or an interactor's."""
    return problem.interface.has_answers


def example_input(problem: Problem) -> str:
    """Return the first example as a solver would type it, or only the names if there is none."""
    interface, arguments = (
        problem.interface,
        problem.examples[0].arguments if problem.examples else (),
    )
    if not interface.is_typed:
        return str(arguments[0]) if arguments else ""
    typed = zip(arguments, interface.parameters.values(), strict=False)
    values = [spell(value, type_, blocks=False) for value, type_ in typed]
    return "".join(
        f"{name} = {values[at] if values else ''}\n" for at, name in enumerate(interface.parameters)
    )


def read_own_input(problem: Problem, typed: str) -> Case:
    """Return a case with no answer, or raise `UsageError`."""
    if not takes_own_input(problem):
        raise UsageError("this problem takes no input of your own")
    if not problem.interface.is_typed:
        return problem.new_case(_NAME, pack((typed if typed[-1:] in "\n" else f"{typed}\n",)))
    parameters, faults = problem.interface.parameters, IssueCollector()
    node = ScalarNode(_NAME, 0, typed, Style.LITERAL)
    reader = ValueReader(Path(os.devnull, "input"))  # beside which `!file` can find nothing
    try:
        given = argument_nodes(Section(node, {}, "", faults), node, dict(parameters), "")
        faults.raise_any()
        arguments = reader.each((given[name], parameters[name], name) for name in parameters)
    except SpecError as error:
        causes = (": ".join(filter(None, (each.path, each.cause))) for each in error.faults)
        raise UsageError("; ".join(causes)) from None
    return problem.new_case(_NAME, pack(tuple(arguments)))
