"""`judge verify` on Kattis packages, and their time limits."""

import json
import shutil

import pytest

import judge
from judge.errors import UsageError
from judge.formats.catalogue import verify
from judge.formats.findings import VerifyOptions
from judge.formats.kattis import load
from judge.formats.kattis.model import TimeLimitRule
from judge.formats.kattis.time_limit import SlowestRun, limit_for, lowered
from tests.support.doubling import DOUBLE
from tests.support.packages import CURRENT, LEGACY, RIGHT, cases, failing, package, result_of

CRASH = "raise ValueError"
SPIN = "__import__('time').sleep(20)"  # which costs no CPU
HOG = "held = b'x' * (200 << 20)"


def findings_of(folder, time_limit=0.6):
    found = verify(folder / "problem.yaml", VerifyOptions(jobs=1, time_limit=time_limit))
    return {finding.check: finding for finding in found}


def unsound(findings):
    return {check for check, finding in findings.items() if finding.status}


def submitted(**sources):
    named = {f"submissions/{key.replace('__', '/')}.py": text for key, text in sources.items()}
    return {"submissions/accepted/right.py": RIGHT} | named


def test_legacy_folders(write):
    files = submitted(
        accepted__wrong=failing(3),
        accepted__broken="def (",
        wrong_answer__good=failing(2),
        wrong_answer__right=RIGHT,
        wrong_answer__crashes=failing(2, how=CRASH),
        wrong_answer__crashes_unseen=failing(2) + "assert n != 3",
        time_limit_exceeded__good=failing(3, how=SPIN),
        run_time_error__good=failing(2, how=CRASH),
        run_time_error__memory=failing(2, how=HOG),
    )
    files |= {
        "submissions/accepted/pair/main.py": "from aid import K\nprint(K * int(input()))",
        "submissions/accepted/pair/aid.py": "K = 2",
        "submissions/accepted/other.hs": "",
        "submissions/slow/a.py": "",
    }
    findings = findings_of(package(write, files, about=LEGACY + "limits: {memory: 64}"))
    assert unsound(findings) == {
        "accepted/wrong.py",
        "accepted/broken.py",
        "wrong_answer/right.py",
        "wrong_answer/crashes.py",
    }
    assert findings["run_time_error/memory.py"].message == "MLE on 'secret/2'"
    assert findings["accepted/pair"].message.startswith("AC")
    assert "accepted/other.hs" in findings["not run"].message
    assert findings["not used"].message == "submissions/slow"


def test_partially_accepted(write):
    files = submitted(
        partially_accepted__some=failing(3),
        partially_accepted__full=RIGHT,
        partially_accepted__none=failing(1, 2, 3),
    )
    files["data/testdata.yaml"] = "on_reject: continue\ngrader_flags: accept_if_any_accepted"
    findings = findings_of(package(write, files, about=LEGACY + "type: scoring"))
    assert unsound(findings) == {"partially_accepted/full.py", "partially_accepted/none.py"}
    assert findings["partially_accepted/some.py"].message == "WA on 'secret/3', scoring 2"


def test_current_folders_and_submissions_yaml(write):
    files = submitted(
        wrong_answer__crashes_later=failing(2) + "assert n != 3",
        rejected__good=failing(3),
        rejected__right=RIGHT,
        brute_force__good=failing(3, how=CRASH),
        brute_force__wrong=failing(3),
        run_time_error__also_wrong=failing(2) + "assert n != 3",
        mixed__a=failing(3),
        mixed__b=failing(2),
        mixed__c=failing(2, 3),
    )
    files["submissions/submissions.yaml"] = """
        run_time_error: {permitted: [AC, WA, RTE]}
        mixed/{a,b}.py:
          secret/2: {permitted: [AC]}
          secret/*3: {required: [WA]}
        mixed/*: {score: [40, 60]}
    """
    assert unsound(findings_of(package(write, files, about=CURRENT + "type: scoring"))) == {
        "wrong_answer/crashes_later.py",
        "rejected/right.py",
        "brute_force/wrong.py",
        "mixed/b.py",
        "mixed/c.py",
    }


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_a_folder_is_compiled_whole_with_the_included_driver(write):
    files = {
        "include/c/driver.c": "#include <stdio.h>\nint f(int);\n"
        'int main(void) { int n; if (scanf("%d", &n)) printf("%d", f(n)); }',
        "submissions/accepted/parts/f.c": "int two(void);\nint f(int n) { return two() * n; }",
        "submissions/accepted/parts/two.c": "int two(void) { return 2; }",
    }
    assert findings_of(package(write, files))["accepted/parts"].message.startswith("AC")


def test_a_limit_rests_only_on_the_cases_that_must_be_in_time(write):
    files = submitted(slow__a=failing(2, how=SPIN))
    files["submissions/submissions.yaml"] = """
        slow: {secret/2: {required: [TLE]}, secret/3: {permitted: [AC]}}
    """
    findings = findings_of(package(write, files, about=CURRENT), time_limit=None)
    assert (unsound(findings), findings["time limit"].message[:4]) == (set(), "1 s:")
    assert findings["slow/a.py"].message == "TLE on 'secret/2'"


def test_a_message_is_sought_in_all_of_the_judge_message_and_nowhere_else(write):
    sought = {"start": "too small", "lines": "small\\n  by 5", "team": "sorry", "case": "Too small"}
    files = submitted(**{f"wrong_answer__{name}": failing(2) for name in sought})
    files["submissions/accepted/wrong.py"] = failing(2)
    files["submissions/submissions.yaml"] = "accepted: {message: fine}\n" + "".join(
        f'wrong_answer/{name}.py: {{message: "{words}"}}\n' for name, words in sought.items()
    )
    files["output_validator/check.py"] = """
        import sys
        is_right = input() == "4"
        said = "fine" if is_right else "too small\\n  by 5"
        open(sys.argv[3] + "judgemessage.txt", "w").write(said + "\\ndetail" * 5000)
        open(sys.argv[3] + "teammessage.txt", "w").write("sorry")
        sys.exit(42 if is_right else 43)
    """
    findings = findings_of(package(write, files, about=CURRENT, data=cases(secret=[2])))
    wrong = {"wrong_answer/team.py", "wrong_answer/case.py", "accepted/wrong.py"}
    assert unsound(findings) == wrong
    assert len(findings["accepted/wrong.py"].message) < 500


def test_2025_09_wants_its_safety_margin(write):
    busy = "from time import process_time as t\nend = t() + 0.2\nwhile t() < end: pass\n"
    files = submitted(time_limit_exceeded__near=busy + RIGHT)
    limits = "limits: {time_limit: 0.15, time_multipliers: {time_limit_to_tle: 20}}"
    folder = package(write, files, about=CURRENT + limits, data=cases(secret=[2]))
    finding = findings_of(folder, time_limit=None)["time_limit_exceeded/near.py"]
    assert finding.status
    assert finding.message.endswith("the safety margin is 3 s")


def test_validators_are_held_to_the_data(write):
    files = submitted() | {
        "data/secret/3.in": "+3\n",
        "data/invalid_input/word.in": "x\n",
        "data/invalid_input/legal.in": "7\n",
    }
    for kind, output in (("valid", "  4"), ("invalid", "4")):
        for end, text in (("in", "2\n"), ("ans", "4\n"), ("out", output)):
            files[f"data/{kind}_output/1.{end}"] = text
    findings = findings_of(package(write, files, about=CURRENT))
    blamed = [line.partition(":")[0] for line in findings["inputs"].message.splitlines()]
    assert blamed == ["secret/3", "invalid_input/legal"]
    assert findings["outputs"].message == "invalid_output/1.out is accepted"


COMPARES = "import sys\nsys.exit(42 if float(input()) == float(open(sys.argv[2]).read()) else 43)"


@pytest.mark.parametrize(
    ("about", "home", "program"),
    [
        (LEGACY + "validation: custom", "output_validators", "check.py"),
        (LEGACY + "validation: custom interactive", "output_validators", "talk/talk.py"),
        (LEGACY, "output_validators", None),
        (CURRENT, "output_validators", None),
        (CURRENT, "output_validator", None),
        (CURRENT, "output_validator", "check/check.py"),
    ],
)
def test_a_readme_is_no_validator(write, about, home, program):
    others = ["README", "notes.txt", "testlib.h", "docs/a.md"]
    strays = [f"{home}/README.md", "include/README.md", *(f"input_validators/{n}" for n in others)]
    files = submitted(wrong_answer__a=failing(2)) | dict.fromkeys(strays, "Words.")
    if program:
        greeting = "print(2, flush=True)\n" * ("interactive" in about)
        files[f"{home}/{program}"] = greeting + COMPARES
        files["submissions/accepted/point.py"] = "print(2.0 * int(input()))"
    findings = findings_of(package(write, files, about=about, data=cases(secret=[2])))
    assert (unsound(findings), "not run" in findings) == (set(), False)
    assert set(findings["not used"].message.split(", ")) == {
        s.removesuffix("/a.md") for s in strays
    }


def test_a_readme_alone_validates_no_input(write):
    files = submitted() | {"input_validators/digits.py": None, "input_validators/README": ""}
    assert findings_of(package(write, files))["inputs"].message == "there is no input validator"


def test_a_file_becomes_a_validator_once_its_language_is_declared(write, monkeypatch):
    folder = package(write, {"input_validators/check.awk": ""})

    def validators():
        return [p.name for p in load.read_package(folder / "problem.yaml").input_validators]

    assert validators() == ["digits.py"]
    declared = write("languages.yaml", "awk: {suffixes: [.awk], run: awk, self_test: '1'}")
    monkeypatch.setenv("JUDGE_LANGUAGES", str(declared))
    assert validators() == ["check.awk", "digits.py"]


def test_the_command_reports_notes_apart(write, cli):
    folder = package(write, submitted() | {"attachments/a.txt": ""})
    ran = cli("verify", folder, "--format", "json", "-j", "1")
    checks = json.loads(ran.stdout)["problems"][0]["checks"]
    assert ran.returncode == 0
    assert [(check["check"], check["note"]) for check in checks] == [
        ("inputs", False),
        ("constant answer", False),
        ("time limit", False),
        ("accepted/right.py", False),
        ("not used", True),
    ]


FIVE = TimeLimitRule(5, 2)


def python(seconds):
    return SlowestRun(seconds, "a.py", is_python=True)


@pytest.mark.parametrize(
    ("times", "too_slow", "timing", "seconds"),
    [
        ([SlowestRun(0.01, "a.c")], None, FIVE, 1),
        ([SlowestRun(0.41, "a.c"), SlowestRun(0.2, "b.c")], None, FIVE, 3),
        ([SlowestRun(0.3, "a.c")], None, TimeLimitRule(2, 1.5, 0.1), 0.6),
        ([python(0.9)], None, FIVE, 5),
        ([SlowestRun(0.1, "a.c"), python(2.4)], None, FIVE, 5),  # the format's rule gives 12
        ([SlowestRun(0.1, "a.c"), python(2.4)], 8.5, FIVE, 4),
        ([SlowestRun(0.1, "a.c"), python(2.4)], 4.5, FIVE, 3),  # no margin, but both verdicts hold
        ([SlowestRun(0.1, "a.c"), python(2.4)], 2.2, FIVE, 1),  # Python is slower than the too slow
        ([SlowestRun(0.7, "a.c"), python(2.4)], 2.2, FIVE, 4),  # only Python's share is given up
    ],
)
def test_the_rule_for_time_limits(times, too_slow, timing, seconds):
    slow = too_slow and SlowestRun(too_slow, "slow.c")
    assert lowered(limit_for(times, timing), times, slow, timing).seconds == seconds


def test_a_derived_limit_is_kept_until_what_it_rests_on_changes(write, monkeypatch):
    calls, derive = [], load.derive
    monkeypatch.setattr(load, "derive", lambda *given: calls.append(1) or derive(*given))
    about = CURRENT + "limits: {time_resolution: 7}"
    folder = package(write, submitted(), about=about, data=cases(secret=[2]))
    assert judge.load_problem(folder).limits.time == 7
    write("double/mine.py", RIGHT)
    assert "accepted/right.py" in judge.load_problem(folder).display.time_limit_source
    assert len(calls) == 1
    write("double/submissions/accepted/right.py", failing(2))
    with pytest.raises(UsageError, match="give one with --time-limit"):
        judge.load_problem(folder)


def test_a_stated_limit_holds_unless_another_is_given(write):
    folder = package(write, about=CURRENT + "limits: {time_limit: 3}")
    assert judge.load_problem(folder).limits.time == 3
    assert judge.load_problem(folder, time_limit=0.5).limits.time == 0.5


@pytest.mark.parametrize(
    "command",
    [
        ["run", "own", "class/ada/own.py"],
        ["grade", "class", "--problem", "own", "--isolation", "auto"],
        ["fuzz", "own", "class/ada/own.py", "--inputs", "1"],
        ["verify", "own"],
    ],
)
def test_the_option_overrides_the_limit_of_our_own_problems(write, cli, command):
    slow = "from time import process_time as t\ndef double(n):\n    end = t() + 0.2\n"
    slow += "    while t() < end: pass\n    return 2 * n\n"
    write("own/problem.yaml", DOUBLE.replace("500ms", "5s"))
    write("own/reference.py", "def double(n): return 2 * n")
    write("class/ada/own.py", slow), write("own/submissions/accepted/slow.py", slow)
    ran = cli(*command, "--time-limit", "50ms", "--format", "json", "-j", "1")
    assert "more than 0.05 s" in ran.stdout


def test_a_bad_time_limit_is_a_usage_error(cli):
    ran = cli("run", "any", "mine.py", "--time-limit", "soon")
    assert (ran.returncode, "expected a time such as" in ran.stderr) == (2, True)


OLD = "print 2 * int(raw_input())\n"


@pytest.mark.parametrize(
    ("about", "name", "source", "verdict"),
    [
        (LEGACY, "mine.py", OLD, "CE"),
        (LEGACY, "mine.py", "print(2 * int(raw_input()))", "RE"),
        (LEGACY, "mine.py", f"```\n{RIGHT}```", "CE"),
        (LEGACY, "mine.py", "#!/usr/bin/env python2\nprint(input() * 5 / 5 * (5 / 2))", "AC"),
        (CURRENT, "mine.py", "#!/usr/bin/env python2\n" + OLD, "CE"),
        (CURRENT, "mine.py2", OLD, "AC"),
    ],
)
def test_the_format_decides_the_version_of_python(write, about, name, source, verdict):
    assert result_of(write, package(write, about=about), source, name).verdict == verdict
