"""Portable mode, reached in each way that a system can lack confinement, and `judge doctor`."""

import pytest

from judge.notices import say_once
from tests.support.sandbox import (
    REFUSING,
    USERS,
    assert_judged,
    home_of,
    needs_confinement,
    solution,
    spec,
)

pytestmark = [needs_confinement, pytest.mark.slow]

WITHOUT_TOOLCHAINS = "import os; os.environ['PATH'] = '/nowhere'"
# psutil comes first: on Linux it needs modules that it does without on Windows.
WITHOUT_UNIX = """
import os, psutil, select, signal, sys
for name in ("resource", "fcntl", "pwd", "grp", "termios"):
    sys.modules[name] = None
for name in "fork posix_spawn wait4 killpg setsid getuid geteuid sched_getaffinity".split():
    delattr(os, name)
del select.poll, select.epoll, signal.SIGUSR1, signal.SIGCHLD
"""
AGREED = ["--isolation=auto"]
# name: (what runs before the judge, options, what the notice says is missing)
SYSTEMS = {
    "by_choice": ("", ["--isolation=portable"], {"Landlock", "seccomp"}),
    "old_kernel": (
        REFUSING.format("landlock + seccomp"),
        AGREED,
        {"Landlock", "seccomp"},
    ),
    "no_landlock": (REFUSING.format("landlock"), AGREED, {"Landlock"}),
    "no_seccomp": (REFUSING.format("seccomp"), AGREED, {"seccomp"}),
    "no_fork": (WITHOUT_UNIX, AGREED, {"Landlock", "seccomp"}),
}
BEHAVIOURS = {
    "fresh": (
        "assert not hasattr(os, 'seen') and not os.listdir()\nos.seen = open('x', 'w')",
        "AC",
    ),
    "wrong": ("return 5", "WA"),
    "exits": ("os._exit(0)", "RE"),
    "spins": ("while time.process_time() < 5: pass", "TLE"),
    "allocates": ("kept = b'x' * (80 << 20); time.sleep(5)", "MLE"),
    "prints": ("for _ in range(10_000): print('x' * 9999)", "OLE"),
}
CONFINEMENTS = {
    "no reading of other files",
    "no writing of other files",
    "no change of permissions",
    "no sockets",
    "no new processes",
    "no signals to other processes",
}
GRADE = ("grade", "class", "--problem=double", "--format=json")


@pytest.fixture(scope="module")
def home():
    with home_of("ordinary") as home:
        yield home


def missing_in(stderr):
    [notice] = stderr.splitlines()
    assert "portable" in notice
    return {name for name in ("Landlock", "seccomp") if name in notice}


@pytest.mark.parametrize("system", ["by_choice", "old_kernel", "no_fork"])
def test_limits_hold_without_confinement(home, system):
    prelude, options, missing = SYSTEMS[system]
    sources = {name: solution(body) for name, (body, _) in BEHAVIOURS.items()}
    problem = spec(time="300ms", memory="64MB", inputs=(2, 3))
    outcome = home.run(problem, sources, "-j1", *options, prelude=prelude)
    for name, (_, verdict) in BEHAVIOURS.items():
        assert_judged(outcome.results[name], verdict)
    assert missing_in(outcome.stderr) == missing
    assert not list(home.temporary.iterdir())


@pytest.mark.parametrize("system", ["old_kernel", "no_landlock", "no_seccomp", "no_fork"])
def test_grade_refuses_weak_isolation_unless_asked(home, system):
    prelude, _, missing = SYSTEMS[system]
    home.submit(spec(), {"ada": solution()})
    refused = home.judge(*GRADE, prelude=prelude)
    assert (refused.code, refused.stdout) == (2, "")
    assert "--isolation auto" in refused.stderr
    allowed = home.judge(*GRADE, "--isolation=auto", prelude=prelude)
    assert_judged(allowed.results["ada"], "AC")
    assert (allowed.code, missing_in(allowed.stderr)) == (0, missing)


def test_seccomp_alone_closes_the_gaps_of_early_landlock(home):
    kept = home.write("kept", "kept")
    bodies = {
        "reads": "open(KEPT).read()",
        "truncates": "os.truncate(KEPT, 0)",
        "truncates_on_opening": "os.open(KEPT, os.O_RDONLY | os.O_TRUNC)",
        "truncates_with_no_mode": "os.open(KEPT, os.O_ACCMODE | os.O_TRUNC)",
    }
    sources = {name: solution(body, KEPT=str(kept)) for name, body in bodies.items()}
    results = home.run(spec(), sources, *AGREED, prelude=SYSTEMS["no_landlock"][0]).results
    assert_judged(results.pop("reads"), "AC")
    for result in results.values():
        assert_judged(result, "RE", "PermissionError")
    assert kept.read_text() == "kept"


def test_a_kernel_that_lacks_part_of_its_landlock_version(home):
    """The kernel refuses a ruleset of more than 8 bytes, which covers more than files."""
    refusal = (
        "op(IF_EQUAL, 444, 0, 3) + op(LOAD, 24) + op(0x25, 8, 0, 1) + op(RETURN, 0x50000 | 22)"
    )
    sources = {
        "honest": solution(),
        "reads": solution("open(KEPT)", KEPT=str(home.write("kept", ""))),
    }
    outcome = home.run(spec(), sources, "--isolation=full", prelude=REFUSING.format(refusal))
    assert_judged(outcome.results["honest"], "AC")
    assert_judged(outcome.results["reads"], "RE", "PermissionError")


def test_full_isolation_needs_no_notice(home):
    home.submit(spec(), {"ada": solution()})
    outcome = home.judge(*GRADE)
    assert (outcome.code, outcome.stderr) == (0, "")


def test_the_api_gives_the_same_notice(judged, capsys):
    say_once.cache_clear()  # an earlier test of this process may have been told
    assert judged(solution(), isolation="portable").verdict == "AC"
    assert missing_in(capsys.readouterr().err) == {"Landlock", "seccomp"}


@pytest.mark.parametrize(
    ("user", "prelude"),
    [
        pytest.param(USERS[0], WITHOUT_TOOLCHAINS, id="without toolchains"),
        pytest.param("ordinary", "", id="with toolchains"),
    ],
)
def test_doctor_finds_every_protection(user, prelude):
    with home_of(user) as home:
        outcome = home.judge("doctor", "--format=json", prelude=prelude)
    protections = outcome.document["protections"]
    assert (outcome.code, set(protections.values())) == (0, {True})
    assert protections.keys() > CONFINEMENTS


def test_doctor_names_what_portable_mode_lacks(home):
    outcome = home.judge(
        "doctor", "--format=json", "--isolation=portable", prelude=WITHOUT_TOOLCHAINS
    )
    missing = {name for name, holds in outcome.document["protections"].items() if not holds}
    assert (outcome.code, missing) == (1, CONFINEMENTS)
