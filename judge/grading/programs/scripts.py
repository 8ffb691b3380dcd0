"""A Python file as a program with standard streams."""

import marshal
from collections.abc import Sequence

from judge.grading.programs.calls import prepare
from judge.grading.programs.executables import Ending, Executable
from judge.grading.programs.program import Failure, Unloadable
from judge.loading import names, protocol
from judge.loading.names import Dialect
from judge.loading.submission import Submission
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
        entry = protocol.Entry((), (), None, dialect, banned=banned, is_script=True, is_whole=True)
        try:
            self._prepared = prepare(sandbox, submission, entry)
        except protocol.LoadFailure as error:
            raise Unloadable(Failure(Verdict.CE, str(error))) from None
        self.notes, self.files = self._prepared.notes, self._prepared.files

    def policy(self, base: Policy) -> Policy:
        is_warm = base.hosts[0] == protocol.SCRIPT_HOST
        return base if is_warm else base._replace(hosts=(protocol.SCRIPT_HOST,), programs=())

    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        return marshal.dumps((self._prepared.request, list(arguments)))

    def ending(self, box: Box, last: object) -> Ending:
        match last:
            case [names.EXITED, int(status), str(error), str(traceback)] if 0 <= status < 256:
                return Ending(status, protocol.one_line(error), protocol.lines(traceback))
            case [names.OUT_OF_MEMORY]:
                return Ending(Stop.MEMORY)
            case Stopped():
                return super().ending(box, last)._replace(traceback=protocol.where_stuck(last))
        return super().ending(box, last)
