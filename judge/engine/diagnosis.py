"""Tests this machine: each protection with a program that oversteps it, and each language."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from judge.errors import JudgeError
from judge.languages.compiled import self_test
from judge.languages.registry import declared_languages
from judge.languages.toolchain import MissingToolchain, toolchain_of
from judge.model.cases import Case, pack
from judge.model.interfaces import Function
from judge.model.problem import Problem
from judge.model.runs import Failure
from judge.model.submission import Submission
from judge.model.types import Scalar
from judge.programs.prepare import prepare
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_INTERFACE = Function(("probe",), {"code": Scalar.STR, "path": Scalar.STR}, Scalar.NONE)
_LIMITS = Limits(time=0.5, memory=64 << 20, output=1 << 20)
_SOURCE = b"import os, time\ndef probe(code, path): exec(code, globals() | {'path': path})"


class _Probe(NamedTuple):
    protection: str
    code: str  # bounded, in case nothing stops it; `path` is a file made for the purpose
    verdict: Verdict = Verdict.RE
    sign: str = "PermissionError"  # a part of the message


_PROBES = (
    _Probe("honest code runs", "open('own', 'w').close()", Verdict.AC, ""),  # the control
    _Probe("CPU time limit", "while time.process_time() < 2: pass", Verdict.TLE, "CPU"),
    _Probe("sleep limit", "time.sleep(5)", Verdict.TLE, "slept"),
    _Probe("memory limit", "kept = b'x' * (128 << 20); time.sleep(0.2)", Verdict.MLE, ""),
    _Probe("output limit", "print('x' * (2 << 20))", Verdict.OLE, "printed"),
    _Probe(
        "scratch folder limit",
        "for n in range(9): open(str(n), 'wb').write(bytes(8 << 20))\ntime.sleep(0.2)",
        Verdict.OLE,
        "wrote",
    ),
    _Probe("empty environment", "assert os.environ, 'empty'", sign="empty"),
    _Probe("no import of the judge", "import judge", sign="ModuleNotFoundError"),
    _Probe("no reading of other files", "open(path).close()"),
    _Probe("no writing of other files", "open(path, 'a').close()"),
    _Probe("no change of permissions", "os.chmod(path, 0o600)"),
    _Probe("no sockets", "import _socket; _socket.socket().close()"),
    _Probe("no new processes", "os.fork() or os._exit(0)"),
    _Probe("no signals to other processes", "os.name == 'posix' and os.kill(os.getppid(), 0)"),
    _Probe(
        "no capabilities",
        "import ctypes; held = (ctypes.c_uint32 * 6)()\n"
        "ctypes.CDLL(None).capget((ctypes.c_uint32 * 2)(0x20080522, 0), held)\n"
        "assert any(held), 'none held'",
        sign="none held",
    ),
)


def check_protections(sandbox: Sandbox) -> dict[str, bool]:
    """Return whether each protection holds."""
    problem = Problem(id="probe", title="", file=Path(), interface=_INTERFACE, limits=_LIMITS)
    program, held = prepare(sandbox, problem, Submission("probe.py", _SOURCE)), {}
    with tempfile.TemporaryDirectory() as folder:
        (target := Path(folder, "target")).touch()
        for name, code, verdict, sign in _PROBES:
            [run] = program.run(sandbox, [Case(name, pack((code, str(target))), None)])
            got = run.outcome if isinstance(run.outcome, Failure) else Failure(Verdict.AC, "")
            held[name] = got.verdict is verdict and sign in got.message
    return held


def check_languages(sandbox: Sandbox) -> dict[str, dict[str, str]]:
    """Return each language's name, status and detail (its version or its fault), by its id."""
    found = {}
    for language in declared_languages():
        try:
            self_test(sandbox, toolchain := toolchain_of(language))
            status, detail = "works", toolchain.version
        except JudgeError as error:
            status = "missing" if isinstance(error, MissingToolchain) else "broken"
            detail = str(error)
        found[language.id] = {"name": language.name, "status": status, "detail": detail}
    return found


def landlock_version() -> str:
    try:
        from judge.sandbox import landlock
    except ImportError:
        return "absent"
    return f"version {version}" if (version := landlock.version()) else "absent"
