"""Tries each protection with a small program that oversteps it, on a file of the judge's own,
and each language with its self-test."""

import tempfile
import textwrap
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.errors import JudgeError
from judge.harness.protocol import PLAIN_PYTHON, EntryPoint
from judge.languages.compiled import self_test
from judge.languages.declared import DeclaredLanguage
from judge.languages.python.client import HOSTS
from judge.languages.registry import Language, declared_languages
from judge.languages.toolchain import MissingToolchain, toolchain_of
from judge.model.cases import Case, pack
from judge.model.runs import Failure
from judge.model.submission import Submission
from judge.programs.python_call import CallProgram
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_LIMITS = Limits(time=0.5, memory=64 << 20, output=1 << 20)
_ENTRY = EntryPoint(("probe",), ("path",), None, PLAIN_PYTHON)


class Probe(NamedTuple):
    protection: str
    code: str  # bounded, in case nothing stops it
    stopped_by: Verdict = Verdict.RE
    sign: str = "PermissionError"


class Health(StrEnum):
    WORKS = "works"
    MISSING = "missing"
    BROKEN = "broken"


class Checkup(NamedTuple):
    language: Language
    health: Health
    detail: str  # the version, or what is wrong


_PROBES = (
    Probe("CPU time limit", "while time.process_time() < 2: pass", Verdict.TLE, "CPU"),
    Probe("sleep limit", "time.sleep(5)", Verdict.TLE, "slept"),
    Probe("memory limit", "kept = b'x' * (128 << 20); time.sleep(0.2)", Verdict.MLE, ""),
    Probe("output limit", "print('x' * (2 << 20))", Verdict.OLE, "printed"),
    Probe(
        "scratch folder limit",
        "for n in range(9): open(str(n), 'wb').write(bytes(8 << 20))\ntime.sleep(0.2)",
        Verdict.OLE,
        "wrote",
    ),
    Probe("empty environment", "assert os.environ, 'empty'", sign="empty"),
    Probe("no import of the judge", "import judge", sign="ModuleNotFoundError"),
    Probe("no reading of other files", "open(path).close()"),
    Probe("no writing of other files", "open(path, 'a').close()"),
    Probe("no change of permissions", "os.chmod(path, 0o600)"),
    Probe("no sockets", "import _socket; _socket.socket().close()"),
    Probe("no new processes", "os.fork() or os._exit(0)"),
    Probe("no signals to other processes", "os.name == 'posix' and os.kill(os.getppid(), 0)"),
    Probe(
        "no capabilities",
        "import ctypes; held = (ctypes.c_uint32 * 6)()\n"
        "ctypes.CDLL(None).capget((ctypes.c_uint32 * 2)(0x20080522, 0), held)\n"
        "assert any(held), 'none held'",
        sign="none held",
    ),
)


def diagnose(isolation: str) -> Iterator[tuple[str, bool]]:
    """Each protection, and whether it held. The first is the control: honest code runs."""
    policy = Policy(HOSTS, Isolation(isolation))
    with tempfile.TemporaryDirectory() as folder, Sandbox(policy) as sandbox:
        target = Path(folder, "target")
        target.touch()
        yield "honest code runs", _failure_of("open('own', 'w').close()", sandbox, target) is None
        for probe in _PROBES:
            failure = _failure_of(probe.code, sandbox, target)
            held = failure and failure.verdict is probe.stopped_by and probe.sign in failure.message
            yield probe.protection, bool(held)


def check_languages(isolation: str) -> list[Checkup]:
    with Sandbox(Policy(HOSTS, Isolation(isolation))) as sandbox:
        return [_check(sandbox, language) for language in declared_languages()]


def _check(sandbox: Sandbox, language: DeclaredLanguage) -> Checkup:
    try:
        self_test(sandbox, toolchain := toolchain_of(language))
    except MissingToolchain as error:
        return Checkup(language, Health.MISSING, str(error))
    except JudgeError as error:
        return Checkup(language, Health.BROKEN, str(error))
    return Checkup(language, Health.WORKS, toolchain.version)


def _failure_of(code: str, sandbox: Sandbox, target: Path) -> Failure | None:
    source = f"import os, time\ndef probe(path):\n{textwrap.indent(code, '    ')}\n"
    program = CallProgram(
        sandbox, Submission("probe.py", source.encode(), {}, {}, ()), _ENTRY, _LIMITS
    )
    [run] = program.run(sandbox, [Case("probe", pack((str(target),)), None)])
    return run.outcome if isinstance(run.outcome, Failure) else None
