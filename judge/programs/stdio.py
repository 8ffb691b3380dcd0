"""A solution that reads a case from standard input, and prints its answer."""

import posixpath
from dataclasses import replace

from judge.languages.codes import MAIN_FILES, code_of, family, is_python2
from judge.languages.executable import Executable, execute
from judge.languages.registry import language_of
from judge.model.cases import Case
from judge.model.runs import LoadError, Returned, Run
from judge.model.submission import Submission, SubmissionRules
from judge.programs.program import Program
from judge.sandbox.box import Cancel, excerpt
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import size, to_bytes, to_text


def admitted(submission: Submission, rules: SubmissionRules) -> Submission:
    """Add the problem's files. Raise `LoadError` for a forbidden language, or too much code."""
    code = code_of(submission.name) or family(language_of(submission.name).id)
    code = "python2" if is_python2(submission, rules) else code
    if rules.languages and code not in {name.removesuffix("numpy") for name in rules.languages}:
        raise LoadError(f"the problem allows only {', '.join(rules.languages)}, and this is {code}")
    length = sum(map(len, submission.code.values()))
    if (limit := rules.size_limit) and length > limit:
        raise LoadError(f"the code has {size(length)}, and the problem allows {size(limit)}")
    if not (files := dict(rules.added).get(code) or dict(rules.added).get("default")):
        return submission
    home = posixpath.dirname(submission.name)
    added = {posixpath.join(home, name): content for name, content in files.items()}
    drivers = (posixpath.join(home, name) for name in MAIN_FILES.get(code, ()))
    main = next((name for name in drivers if name in added), submission.name)
    program = language_of(main).submission(main, submission.data | submission.code | added)
    return replace(program, notes=submission.notes)


class StdioProgram(Program):
    def __init__(self, executable: Executable, limits: Limits, time_scale: float = 1.0) -> None:
        super().__init__(limits, time_scale)
        self.executable = executable
        self.notes = executable.notes

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        ran = execute(
            sandbox,
            self.executable,
            self.limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=case.options.arguments,
            files=case.options.read_files(),
            cancel=cancel,
        )
        if ran.failure:  # with no answer to show, how far it got is worth seeing
            return Run(ran.failure, ran.cpu, ran.memory, excerpt(ran.stdout) + excerpt(ran.stderr))
        answer = Returned(to_text(ran.stdout), {})
        return Run(answer, ran.cpu, ran.memory, excerpt(ran.stderr), volume=len(ran.stdout))
