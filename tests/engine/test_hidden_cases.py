"""Without `reveal`, nothing depends on a hidden case but its verdict and points."""

import dataclasses
import pickle

import pytest

import judge

SPEC = """\
function: echo
parameters: {{word: str}}
returns: int
limits: {{time: 100ms}}
cases:
  - {{input: [open], output: 4}}
  - {{input: [{0}], output: {1}, hidden: true}}
"""
# On the longer hidden word, it runs close to the limit and answers with a whole float.
SPELLS = """
import time
def echo(word):
    end = time.process_time() + 0.085 * (len(word) > 6)
    while time.process_time() < end: pass
    return float(len(word)) if len(word) > 6 else len(word)
"""


def test_totals_and_notes_leave_hidden_cases_out(judged):
    result = judged(SPELLS, SPEC.format("swordfish", 9))
    assert (result.verdict, result.notes) == ("AC", ())
    assert result.cpu_ms == result.cases[0].cpu_ms


def test_revealing_gives_them_back(judged):
    result = judged(SPELLS, SPEC.format("swordfish", 9), reveal=True)
    assert result.cpu_ms >= 85
    assert "close to the time limit" in result.notes[0]
    assert "float" in result.cases[1].message


@pytest.mark.parametrize("answer", ["len(word)", "0", "4", "print(word) or 1 / 0"])
def test_a_result_holds_no_hidden_input_or_answer(judged, answer):
    source, spec = f"def echo(word): return {answer}", SPEC.format("swordfish", 9)
    result = judged(source, spec)
    assert b"swordfish" not in pickle.dumps(result)
    assert "swordfish" not in repr(dataclasses.asdict(result))
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_hunt_holds_none_either(write):
    problem = write("p/problem.yaml", SPEC.format("swordfish", 9))
    write("p/reference.py", "def echo(word): return len(word)")
    hunt = judge.fuzz(problem, write("mine.py", "def echo(word): return 4"), seed=0, inputs=5)
    assert b"swordfish" not in pickle.dumps(hunt)
