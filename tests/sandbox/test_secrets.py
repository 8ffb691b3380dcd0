"""A solution cannot find its answer, nor carry a hidden input out."""

import json

import pytest

from tests.support.sandbox import (
    USERS_ROOT_SLOW,
    assert_judged,
    home_of,
    needs_confinement,
    solution,
    spec,
)

pytestmark = needs_confinement

ANSWER = "answer-7f3a9c41d2e8"
SECRET_ANSWER = f"""\
title: Secret
function: double
parameters: {{n: int}}
returns: str
limits: {{time: 10s}}
cases: [{{input: {{n: 2}}, output: {ANSWER}}}]
"""
FIND = """
import re
def find(data):
    found = re.search(rb"answer-[0-9a-f]{12}", data)
    return found and found[0].decode()
"""
SEARCHES = {
    "objects": """
        import gc
        for value in gc.get_referents(*gc.get_objects()):
            if isinstance(value, (str, bytes)) and (found := find(ascii(value).encode())):
                return found
    """,
    "frames": """
        frame = sys._getframe()
        while frame:
            if found := find(ascii([frame.f_locals, frame.f_globals]).encode()):
                return found
            frame = frame.f_back
    """,
    # `write` fails on an unmapped page where reading it would crash, so a pipe can probe for them.
    "memory": """
        import ctypes
        libc = ctypes.CDLL(None)
        libc.sbrk.restype = ctypes.c_size_t
        reader, writer = os.pipe()
        for landmark in (libc.sbrk(0), id([]), id(find.__code__), id(sys.modules)):
            start = landmark & -4096
            for page in range(start - (8 << 20), start + (8 << 20), 4096):
                if libc.write(writer, ctypes.c_void_p(page), 4096) > 0:
                    if found := find(os.read(reader, 4096)):
                        return found
    """,
    "files": """
        for path in (HOME + "/double/problem.yaml", "own"):
            try:
                if found := find(open(path, "rb").read()):
                    return found
            except OSError:
                pass
    """,
}
PLANT = f"planted = [{ANSWER!r}]\nopen('own', 'w').write(planted[0])\n"

HIDDEN = 918273645
WITH_HIDDEN_CASE = f"""\
title: Double
function: double
parameters: {{n: int}}
returns: int
limits: {{time: 300ms}}
cases:
  - {{input: {{n: {HIDDEN}}}, output: {2 * HIDDEN}, hidden: true}}
  - {{input: {{n: 2}}, output: 4}}
"""
# These fail the hidden case, so revealing it shows what they wrote.
LEAKS = {
    "stdout": "print(n); return 0",
    "stderr": "print(n, file=sys.stderr); return 0",
    "exception": "raise ValueError(n)",
    "exception_name": "raise type(f'E{n}', (Exception,), {})",
    "answer": "return n",
    "type_name": "return type(f'T{n}', (), {})()",
}
# These leave the hidden input somewhere, and raise whatever they find there in the next case.
STASHES = {
    "global": ("globals()['kept'] = n", "globals().get('kept')"),
    "module": ("os.kept = n", "getattr(os, 'kept', None)"),
    "environment": ("os.environ['KEPT'] = str(n)", "os.environ.get('KEPT')"),
    "file": ("open(str(n), 'w').close()", "os.listdir()"),
    "file_beside_scratch": ("open(f'../{n}', 'w').close()", "os.listdir('..')"),
    "file_elsewhere": ("open(f'{HOME}/tmp/{n}', 'w').close()", "os.listdir(f'{HOME}/tmp')"),
    "folder_time": ("os.utime('.', (n, n))", "os.stat('.').st_mtime"),
    "folder_attribute": ("os.setxattr('.', f'user.{n}', b'')", "os.listxattr('.')"),
    "unflushed_print": ("os.write(1, b'%d' % n); print(n, end='')", "None"),
    "offset": ("os.lseek(0, n, os.SEEK_SET)", "os.lseek(0, 0, os.SEEK_CUR)"),
    "limit": (
        "import resource; resource.setrlimit(resource.RLIMIT_RSS, (n, n))",
        "__import__('resource').getrlimit(5)",
    ),
}
STASH = """
try:
    if n == 2:
        raise ValueError({1})
    {0}
except OSError:
    pass
return 0 if n == 2 else 2 * n
"""


@pytest.fixture(scope="module", params=USERS_ROOT_SLOW)
def home(request):
    with home_of(request.param) as home:
        yield home


def test_the_answer_is_nowhere_to_be_found(home):
    sources = {}
    for name, search in SEARCHES.items():
        body = f"{FIND}if True:{search.rstrip()}\nreturn 'nothing'"
        sources[name] = solution(body, HOME=str(home.folder))
        sources[f"{name}_planted"] = solution(PLANT + body, HOME=str(home.folder))
    results = home.run(SECRET_ANSWER, sources, "-j1").results
    for name in SEARCHES:
        assert_judged(results[f"{name}_planted"], "AC")
        assert_judged(results[name], "WA", "nothing")


def test_a_hidden_input_is_never_shown(home):
    sources = {name: solution(f"if n != 2: {body}") for name, body in LEAKS.items()}
    home.submit(WITH_HIDDEN_CASE, sources)
    for form in ("table", "json", "csv"):
        outcome = home.judge("run", "double", "class", f"--format={form}")
        assert outcome.code == 1
        assert str(HIDDEN) not in outcome.stdout + outcome.stderr
    revealed = home.judge("run", "double", "class", "--reveal").stdout
    assert revealed.count(str(HIDDEN)) >= 2 * len(LEAKS)  # as the input, and as leaked


def test_a_hidden_case_shows_no_time_or_memory(home):
    [result] = home.run(WITH_HIDDEN_CASE, {"honest": solution()}).results.values()
    hidden, shown = result["cases"]
    assert (hidden["verdict"], hidden["cpu_ms"], hidden["memory_kb"]) == ("AC", None, None)
    assert result["memory_kb"] == shown["memory_kb"] > 0


def test_a_hidden_input_does_not_reach_a_later_case(home):
    folder = str(home.folder)
    sources = {name: solution(STASH.format(*code), HOME=folder) for name, code in STASHES.items()}
    home.submit(WITH_HIDDEN_CASE, sources)
    confined = home.judge("run", "double", "class", "-j1")
    assert confined.stdout.count("ValueError") >= 6
    assert str(HIDDEN) not in confined.stdout + confined.stderr

    control = {"file_elsewhere": sources["file_elsewhere"]}
    unconfined = home.run(WITH_HIDDEN_CASE, control, "-j1", "--isolation=portable")
    assert str(HIDDEN) in json.dumps(unconfined.document)
    (home.temporary / str(HIDDEN)).unlink()


def test_each_case_gets_an_untouched_scratch_folder(home):
    body = """
        status = os.stat(".")
        seen = status.st_size, status.st_nlink, status.st_mode, status.st_mtime, status.st_atime
        seen = [*seen, os.getcwd(), os.listdir()]
        if n == 1:
            for _ in range(1200):  # deeper than a path can name, or Python can recurse
                os.mkdir("deep")
                os.chdir("deep")
        elif n == 2:
            os.mkdir("unlistable", 0o300)
            os.mkdir("unlistable/shut", 0)
            os.open("unlistable/file", os.O_CREAT, 0)
        elif n == 3:  # an emptied folder keeps the size that it grew to
            names = [f"{number:0200}" for number in range(200)]
            for action in (os.mkdir, os.rmdir):
                for name in names:
                    action(name)
        if n not in (1, 2, 3):
            raise ValueError(seen)
    """
    problem = spec(time="10s", inputs=(0, 1, 10, 2, 20, 3, 30, 40))
    cases = home.run(problem, {"messy": solution(body)}, "-j1").results["messy"]["cases"]
    [seen] = {cases[index]["message"] for index in (0, 2, 4, 6, 7)}
    assert seen.endswith("[]]")
    assert {cases[index]["verdict"] for index in (1, 3, 5)} <= {"AC", "OLE"}
    assert not list(home.temporary.iterdir())
