"""A Python file as a program with standard streams."""

import marshal
from collections.abc import Sequence

from judge.harness import protocol as names
from judge.harness.protocol import Dialect
from judge.languages.executable import Ending, Executable
from judge.languages.python import client
from judge.languages.sources import Submission
from judge.programs.program import Failure, Unloadable
from judge.programs.python_call import prepare
from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict


class Script(Executable):
    """It is compiled once, and each run is a fork of a warm interpreter."""

    def __init__(
        self, sandbox: Sandbox, submission: Submission, banned: tuple[str, ...], dialect: Dialect
    ) -> None:
        dialect = dialect._replace(implicit_imports=False)
        entry = client.EntryPoint(
            (), (), None, dialect, banned=banned, is_script=True, is_whole=True
        )
        try:
            self._prepared = prepare(sandbox, submission, entry)
        except client.LoadFailure as error:
            raise Unloadable(Failure(Verdict.CE, str(error))) from None
        self.notes, self.files = self._prepared.notes, self._prepared.files

    def policy(self, base: Policy) -> Policy:
        is_warm = base.hosts[0] == client.SCRIPT_HOST
        return base if is_warm else base._replace(hosts=(client.SCRIPT_HOST,), programs=())

    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        return marshal.dumps((self._prepared.request, list(arguments)))

    def ending(self, box: Box, last: object) -> Ending:
        match last:
            case [names.EXITED, int(status), str(error), str(traceback)] if 0 <= status < 256:
                return Ending(status, client.one_line(error), client.lines(traceback))
            case [names.OUT_OF_MEMORY]:
                return Ending(Stop.MEMORY)
            case Stopped():
                return super().ending(box, last)._replace(traceback=client.where_stuck(last))
        return super().ending(box, last)
