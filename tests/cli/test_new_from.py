"""`judge new NAME --from PROBLEM`."""

import itertools
import random

import pytest

import judge
from judge.classroom.export import fresh
from judge.yamlio.edit import with_keys

HEAD = """\
function: double   # a comment
parameters: {n: int}
returns: int
cases:
  - {name: stored, input: [1]}
"""
CASES = """\
  # Another comment.
  - name: block
    generate: number  # and one more
    count: 2
  - {name: flow, generate: number, seed: 5, hidden: false}
  - {name: constant, generate: constant}
"""
INPUTS = """\
def number(rng):
    return (rng.randrange(10**12),)

def constant(rng):
    return (7,)
"""
OF_SEED_5 = random.Random(5).randrange(10**12)


@pytest.fixture
def original(write, tmp_path):
    write("old/problem.yaml", HEAD + CASES)
    write("old/inputs.py", INPUTS)
    write("old/reference.py", "def double(n): return 2 * n")
    write("old/submissions/accepted/sum.py", "def double(n): return n + n")
    return tmp_path / "old"


@pytest.fixture
def steady_seeds(monkeypatch):
    seeds = itertools.count(100, 10)
    monkeypatch.setattr(fresh.secrets, "randbits", lambda _: next(seeds))


def copied(original):
    return fresh.fresh_copy(judge.load_problem(original), "new", jobs=1)


def test_generated_cases_are_fresh_and_hidden_and_all_else_stays(original, invoke, tmp_path):
    done = invoke("new mine --from old")
    assert done.returncode == 0, done.stderr
    assert invoke("new yours --from old").returncode == 0
    old, mine, yours = (judge.load_problem(tmp_path / n).cases for n in ("old", "mine", "yours"))
    different = [
        len({case.arguments for case in three}) for three in zip(old, mine, yours, strict=True)
    ]
    assert different == [1, 3, 3, 3, 1]
    assert [case.hidden for case in mine] == [False, True, True, True, False]
    assert (tmp_path / "mine/problem.yaml").read_text().count("#") == 3
    assert (tmp_path / "mine/submissions/accepted/sum.py").exists()
    said = " ".join(done.stdout.split())
    for words in ("hidden: 3 generated", "1 case written out", "(constant)", "40 of 100 points"):
        assert words in said


def test_a_seed_that_alone_stops_a_submission_is_kept(original, write, steady_seeds):
    write(
        "old/submissions/wrong_answer/rare.py", f"def double(n): return 2 * n + (n == {OF_SEED_5})"
    )
    copy = copied(original)
    assert (copy.faults, copy.needed) == ([], {"flow": "wrong_answer/rare.py"})
    assert copy.fresh == ["block 1", "block 2"]


def test_seeds_are_drawn_again_until_a_submission_is_stopped(original, write, steady_seeds):
    # The first draws take 100 to 170, of which the constant generator uses up six.
    caught = {OF_SEED_5, random.Random(190).randrange(10**12)}
    write("old/submissions/wrong_answer/rare.py", f"def double(n): return 2 * n + (n in {caught})")
    copy = copied(original)
    assert (copy.faults, copy.needed, "flow" in copy.fresh) == ([], {}, True)
    assert b"seed: 190" in copy.files["problem.yaml"]


def test_a_seed_that_changes_a_verdict_or_breaks_a_generator_is_passed_over(
    original, write, steady_seeds
):
    broken, unlucky = (random.Random(seed).randrange(10**12) for seed in (100, 110))
    write("old/inputs.py", f"{INPUTS}\ndef validate(n): return n != {broken}")
    write("old/submissions/accepted/shaky.py", f"def double(n): return 2 * n + (n == {unlucky})")
    copy = copied(original)
    assert (copy.faults, len(copy.fresh)) == ([], 3)


def test_the_faults_of_the_original_are_told(original, invoke, write):
    write("old/submissions/wrong_answer/right.py", "def double(n): return 2 * n")
    done = invoke("new mine --from old")
    assert (done.returncode, "FAIL wrong_answer/right.py" in done.stdout) == (1, True)


def test_a_lone_file_takes_only_what_is_its_own(write):
    write("data.yaml", "[1]")
    write("unrelated.txt", "")
    spec = write("double.yaml", HEAD.replace("[1]", "!file data.yaml, output: 2"))
    assert copied(spec).files == {"problem.yaml": spec.read_bytes(), "data.yaml": b"[1]"}


def test_an_anchor_that_would_spread_a_seed_is_refused(original, write):
    cases = "  - &a {name: a, generate: number}\n  - {<<: *a, name: b, generate: constant}\n"
    write("old/problem.yaml", HEAD + cases)
    with pytest.raises(judge.UsageError, match="cannot set seeds"):
        copied(original)


def test_nothing_is_overwritten(original, invoke):
    done = invoke("new old --from old")
    assert (done.returncode, (original / "problem.yaml").read_text()) == (2, HEAD + CASES)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cases:\r\n- generate: g\r\n", "cases:\r\n- seed: 1\r\n  generate: g\r\n"),
        ("{cases: [{name: é😀, generate: g}]}", "{cases: [{name: é😀, seed: 1, generate: g}]}"),
        ("cases:\n- {generate: g, seed: 99}  # c", "cases:\n- {generate: g, seed: 1}  # c"),
        (
            "x: &x {generate: g}\ncases: [{<<: *x}]",
            "x: &x {generate: g}\ncases: [{seed: 1, <<: *x}]",
        ),
    ],
)
def test_only_the_key_is_edited(before, after):
    assert with_keys(before, {"cases[0]": {"seed": "1"}}) == after
