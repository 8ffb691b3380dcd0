"""Python files as scripts. Where plain Python can run one too, it is the reference."""

import subprocess
import sys
import textwrap

import pytest

from judge.languages.executable import execute
from judge.languages.registry import executable_for
from judge.model.runs import LoadError
from judge.model.submission import Submission, SubmissionRules
from judge.sandbox.policy import Limits
from judge.verdicts import Verdict
from tests.support.sandbox import needs_confinement

INPUT = b"3 4\ncaf\xc3\xa9\n"
LIMITS = Limits(time=5, memory=256 << 20, output=1 << 20)


@pytest.fixture
def run(sandbox):
    def run(source, stdin=INPUT, limits=LIMITS, banned=(), modules=None, **options):
        saved = source if isinstance(source, bytes) else textwrap.dedent(source).encode()
        submission = Submission("mine.py", saved, modules or {})
        script = executable_for(
            sandbox, submission, banned, SubmissionRules(True, python2="detect")
        )
        return execute(sandbox, script, limits, stdin=stdin, **options)

    return run


AS_PLAIN_PYTHON = {
    "input": "print(input()); print(input('prompt'))",
    "lines": "import sys\nfor line in sys.stdin: print(repr(line))",
    "buffers": "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())",
    "open(0)": "print(open(0).read().split())",
    "the size of the input": "import os; os.write(1, os.read(0, os.fstat(0).st_size))",
    "a mapped input": "import mmap; print(mmap.mmap(0, 0, access=mmap.ACCESS_COPY).readline())",
    "/dev/stdin": "print(open('/dev/stdin').read())",
    "fileinput": "import fileinput; print(list(fileinput.input()))",
    "main guard": "import sys\nif __name__ == '__main__': print(sys.argv, __builtins__.len('ab'))",
    "pickle": "import pickle\nclass A: pass\nprint(type(pickle.loads(pickle.dumps(A()))))",
    "exit": "print(1); exit(); print(2)",
    "exit 0": "import sys; print(1); sys.exit(0)",
    "exit 3": "import sys; print(1); sys.exit(3)",
    "exit with words": "import sys; sys.exit('no')",
    "hard exit": "import os; print(1, flush=True); print(2); os._exit(0)",
    "no skipping": "print(1)\nint('x')\nprint(2)",
    "forgotten import": "print(deque())",
    "atexit": """
        import atexit, io, os, sys
        sys.stdout = kept = io.StringIO()
        atexit.register(lambda: os.write(1, kept.getvalue().encode()))
        print(input())
    """,
    "unflushed file": "write = open(1, 'w').write\nwrite('kept')",
    "rewrapped": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)",
    "closed stdout": "import sys; print(1); sys.stdout.close()",
    "own stdout": """
        import io, os, sys
        class Fast(io.IOBase):
            parts = []
            write = parts.append
            def flush(self):
                os.write(1, "".join(self.parts).encode())
                self.parts.clear()
        sys.stdout = Fast()
        print(input())
    """,
    "finalizer": """
        class Printer:
            def __del__(self, print=print): print("last")
        printer = Printer()
    """,
    "thread with a large stack": """
        import atexit, sys, threading
        sys.setrecursionlimit(10**6)
        threading.stack_size(1 << 28)
        def depth(n): return n and 1 + depth(n - 1)
        atexit.register(print, "after")
        threading.Thread(target=lambda: print(depth(300_000), input())).start()
    """,
    "daemon thread": """
        import threading, time
        threading.Thread(target=time.sleep, args=[20], daemon=True).start()
    """,
    "raised stack limit": """
        import resource
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (hard, hard))
    """,
    "an old name that is never reached": """
        def unused(n): return list(xrange(n))
        print(int(input().split()[0]) / 2)
    """,
    "an alias in the main guard": """
        def main(): print(int(raw_input().split()[0]) / 2)
        if __name__ == "__main__":
            raw_input = input
            main()
    """,
}


@pytest.mark.parametrize("source", AS_PLAIN_PYTHON.values(), ids=AS_PLAIN_PYTHON)
def test_a_script_does_what_plain_python_does(run, write, source):
    file = write("mine.py", source)
    with write("input", INPUT).open("rb") as stdin:
        command = [sys.executable, "-I", "-X", "utf8", file.name]
        plain = subprocess.run(command, stdin=stdin, capture_output=True, cwd=file.parent)
    ran = run(source)
    assert (ran.status, ran.stdout) == (plain.returncode, plain.stdout)
    assert (ran.failure is None) == (plain.returncode == 0)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("a = input()\nb = input()\nprint a / b", b"3\n"),
        ("print(int(raw_input()) / input())", b"3\n"),
        ("input = raw_input\nprint(int(input().strip()) / 2)", b"3\n"),
        ("def depth(n): return n and 1 + depth(n - 1)\nprint(depth(100_000))", b"100000\n"),
        ("print('é')".encode("utf-16"), "é\n".encode()),
    ],
)
def test_what_the_loader_adapts(run, source, printed):
    assert run(source, b"7\n2\n").stdout == printed


def test_own_modules_are_not_main(run):
    helper = b"def twice(n): return 2 * n\nif __name__ == '__main__': print('no')"
    ran = run("from helper import twice; print(twice(4))", modules={"helper.py": helper})
    assert ran.stdout == b"8\n"


def test_any_bytes_pass_through(run):
    data = bytes(range(256)) * 2000
    assert run("import sys; sys.stdout.write(sys.stdin.read())", data).stdout == data


def test_an_empty_input_has_ended(run):
    assert run("input()", b"").failure.message.startswith("EOFError")


def test_arguments_and_files(run):
    source = "import sys; open(sys.argv[2], 'w').write(open(sys.argv[1]).read() * 2)"
    ran = run(source, arguments=["a", "b.txt"], files=(("a", b"x"),), collect=["*.txt"])
    assert ran.files == {"b.txt": b"xx"}


@pytest.mark.parametrize(
    "start", ["main()", "import threading; threading.Thread(target=main).start()"]
)
def test_an_exception_has_its_traceback(run, start):
    failure = run(f"def main():\n    print(1 // 0)\n{start}").failure
    assert (failure.verdict, failure.message[:17]) == (Verdict.RE, "ZeroDivisionError")
    assert failure.traceback.endswith('File "mine.py", line 2, in main\n  print(1 // 0)')


SPIN = "import threading, time\ndef spin():\n    while time.process_time() < 3: pass\n"
IDLE_THREAD = "threading.Thread(target=time.sleep, args=[5], daemon=True).start()\n"


@pytest.mark.parametrize(
    ("source", "verdict", "sign"),
    [
        (SPIN + "spin()", Verdict.TLE, "in spin"),
        (SPIN + "threading.Thread(target=spin).start()", Verdict.TLE, "in spin"),
        (SPIN + "import atexit; atexit.register(spin)", Verdict.TLE, "in spin"),
        (SPIN + IDLE_THREAD + "spin()", Verdict.TLE, "in spin"),
        ("kept = b'x' * (80 << 20)", Verdict.MLE, "memory"),
        ("bytes(1 << 46)", Verdict.MLE, "memory"),
        ("print('x' * 1000)", Verdict.OLE, "printed"),
        ("import sys; print('x' * 1000, file=sys.stderr)", Verdict.OLE, "printed"),
        ("import os; os.abort()", Verdict.RE, "SIGABRT"),
        ("import os; os._exit(5)", Verdict.RE, "status 5"),
    ],
)
def test_limits_and_crashes(run, source, verdict, sign):
    seconds = 0.1 if verdict is Verdict.TLE else 5
    failure = run(source, limits=Limits(seconds, 64 << 20, 1000)).failure
    assert failure.verdict is verdict
    assert sign in failure.message + failure.traceback


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print(1", "SyntaxError"),
        ("import collections\nif __name__ == '__main__':\n  collections.deque()", "banned"),
    ],
)
def test_a_file_that_cannot_be_compiled(run, source, cause):
    with pytest.raises(LoadError) as refusal:
        run(source, banned=("collections.deque",))
    assert refusal.value.failure.verdict is Verdict.CE
    assert cause in refusal.value.failure.message


@needs_confinement
def test_input_is_a_sealed_file_on_a_python_built_without_memfd(run, monkeypatch):
    monkeypatch.delattr("os.memfd_create", raising=False)
    assert run("print(end=open('/dev/stdin').read())").stdout == INPUT
    assert run("import os; os.write(0, b'x')").failure.message.startswith("PermissionError")


@needs_confinement
def test_a_script_is_confined(run, write):
    secret = str(write("secret", "the answer"))
    for source in (f"open({secret!r})", "import os; os.write(0, b'x')", "import os; os.fork()"):
        assert run(source).failure.message.startswith("PermissionError")
