"""Holds a submission to its problem's rules, before any of it runs."""

from judge.errors import JudgeError
from judge.harness.protocol import EntryPoint
from judge.languages.python import client
from judge.languages.registry import PYTHON, language_of
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.review import SYNTAX, Breach
from judge.model.runs import LoadError
from judge.programs.prepare import prepare
from judge.programs.program import Program
from judge.programs.python_call import entry_of, halves_of
from judge.sandbox.sandbox import Sandbox


def entry_to_read(problem: Problem) -> EntryPoint:
    """Say where the reading of an answer starts. With no names, every definition is a start."""
    interface, dialect = problem.interface, client.dialect_of(problem.rules)
    if interface.is_typed:
        names = tuple(name for half in halves_of(problem) for name in half.interface.names)
        return entry_of(problem)._replace(functions=names)
    if not interface.names:
        dialect = dialect._replace(implicit_imports=False)
        return EntryPoint((), (), dialect=dialect, is_script=True, is_whole=True)
    return EntryPoint(interface.names, (), dialect=dialect, knows_arguments=False)


def prepare_by_rules(sandbox: Sandbox, job: Job) -> tuple[Program, tuple[Breach, ...]]:
    """Build a job's program, and list the breaches that cost points. Others raise `LoadError`."""
    problem, submission, options = job

    def build(*banned: str) -> Program:
        banned += options.banned
        return prepare(sandbox, problem, submission, time_scale=options.time_scale, banned=banned)

    language = language_of(submission.name)
    if not (rules := problem.rules.code) and (language is PYTHON or not options.banned):
        return build(), ()
    from judge.languages.python.review import breaches

    try:
        if language is not PYTHON:
            raise JudgeError(f"they are for {PYTHON.name}, and this is {language.name}")
        found, unseen = breaches(sandbox, submission, entry_to_read(problem), rules)
    except JudgeError as error:
        build()  # a file that does not compile is its author's fault, whatever the rules
        what = "the problem's rules" if rules else "the banned imports"
        raise JudgeError(f"{what} cannot be checked: {error}") from None
    broken = [
        (rule, f"{text}, which this problem {verb}" + f". {rule.why}" * bool(rule.why))
        for rule, text in zip(rules, found, strict=True)
        for verb in ["requires" if rule.is_required else "forbids"]
        if text
    ]
    if fatal := [message for rule, message in broken if rule.cost is None]:
        raise LoadError("\n".join(fatal))
    # What the source does not show, such as a computed import, is refused as the code runs.
    strict = (it for it in rules if it.cost is None and not (it.is_required or it.function))
    names = {name for it in strict if not it.allowed for name in it.subjects} - SYNTAX.keys()
    program = build(*(name for name in unseen if name in names and not name.startswith(".")))
    return program, tuple(Breach(message, rule.cost or 0) for rule, message in broken)
