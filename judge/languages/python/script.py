"""A Python file as a program with standard streams."""

import marshal
from collections.abc import Sequence

from judge.harness import protocol
from judge.harness.protocol import EntryPoint
from judge.languages.codes import is_python2
from judge.languages.executable import Ending, Executable
from judge.languages.python import client
from judge.model.submission import Submission, SubmissionRules
from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox


class Script(Executable):
    """A file that is compiled once. Each run is a fork of a warm interpreter."""

    def __init__(
        self, sandbox: Sandbox, program: Submission, banned: tuple[str, ...], rules: SubmissionRules
    ) -> None:
        dialect = client.dialect_of(rules)._replace(implicit_imports=False)
        if is_python2(program, rules):
            dialect = dialect._replace(python2="always")
        entry = EntryPoint((), (), None, dialect, banned=banned, is_script=True, is_whole=True)
        self._prepared = client.prepare_cached(sandbox, program, entry)
        self.notes, self.files = self._prepared.notes, self._prepared.files
        self.home, self.announces_reads = self._prepared.home, rules.is_console
        self.preloader = self._prepared.preloader()

    def policy(self, base: Policy) -> Policy:
        is_warm = base.hosts[0] == client.SCRIPT_HOST
        return base if is_warm else base._replace(hosts=(client.SCRIPT_HOST,), programs=())

    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        return marshal.dumps((self._prepared.program, list(arguments), self.announces_reads))

    def ending(self, box: Box, last: object) -> Ending:
        match last:
            case [protocol.EXITED, int(status), str(error), str(traceback)] if 0 <= status < 256:
                return Ending(status, client.one_line(error), client.lines(traceback))
            case [protocol.OUT_OF_MEMORY]:
                return Ending(Stop.MEMORY)
            case Stopped():
                return super().ending(box, last)._replace(traceback=client.where_stuck(last))
        return super().ending(box, last)
