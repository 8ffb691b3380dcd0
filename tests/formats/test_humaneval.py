import csv
import gzip
import json
import tracemalloc
from itertools import combinations
from pathlib import Path
from statistics import mean

import jsonschema
import pytest

import judge
from judge.errors import UsageError
from judge.evaluation import evaluate, pass_at_k
from judge.formats.base import Location
from judge.formats.humaneval.tasks import read_samples, read_tasks
from judge.reports.terminal.evaluation import evaluation_document

HUMANEVAL = Path(__file__).parents[3] / "shared/data/HumanEval.jsonl.gz"
SCHEMA = Path(judge.__file__).with_name("schemas") / "samples.schema.json"
needs_humaneval = pytest.mark.skipif(not HUMANEVAL.exists(), reason=f"there is no {HUMANEVAL}")


def task(name, test, prompt="def inc(n):\n"):
    body = "    return n + 1\n"
    test = f"def check(candidate):\n    {test}\n"
    return {
        "task_id": name,
        "prompt": prompt,
        "entry_point": "inc",
        "canonical_solution": body,
        "test": test,
    }


TASKS = [
    task("T/0", "assert candidate(1) == 2"),
    task("T/1", "assert inc(dec(5)) == 5", 'def dec(n): return n - 1\ndef inc(n):\n    "Add 1."\n'),
    task("T/2", "assert candidate(1) == typo"),
]
RIGHT, WRONG = "    return n + 1", "    return n"


def lines(rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows).encode()


@pytest.fixture
def tasks(write):
    return str(write("tasks.jsonl.gz", gzip.compress(lines(TASKS))))


@pytest.fixture
def samples(write):
    def samples(*pairs, key="completion"):
        return write("samples.jsonl", lines({"task_id": name, key: code} for name, code in pairs))

    return samples


def test_pass_at_k_is_the_share_of_draws_that_hold_a_pass():
    for n in range(1, 8):
        for passed in range(n + 1):
            for k in range(1, n + 1):
                draws = combinations([True] * passed + [False] * (n - passed), k)
                assert pass_at_k(n, passed, k) == pytest.approx(mean(map(any, draws)))


def test_every_format_has_the_samples_and_the_estimate(tasks, samples, cli):
    file = samples(
        *[("T/0", RIGHT), ("T/0", WRONG), ("T/0", "(")], *[("T/1", RIGHT)] * 2, ("X", "")
    )

    def printed(form):
        done = cli("grade", file, "--problem", tasks, "--k=1", "--k=2", "-j1", "--format", form)
        assert done.returncode == 0, done.stderr
        return done.stdout

    document = json.loads(printed("json"))
    jsonschema.validate(document, json.loads(SCHEMA.read_text()))
    assert document["pass_at_k"] == pytest.approx({"1": 2 / 3, "2": 5 / 6})
    assert [result["verdict"] for result in document["results"]] == ["AC", "WA", "CE", "AC", "AC"]
    assert (document["unknown_tasks"], document["tasks_without_samples"]) == ({"X": 1}, ["T/2"])
    rows = list(csv.DictReader(printed("csv").splitlines()))
    assert (len(rows), rows[1]["line"], rows[1]["pass@2"]) == (5, "2", "0.8333")
    table, markdown = printed("table"), printed("markdown")
    assert all(
        word in text for word in ("inc(1) returned 1", "0.6667") for text in (table, markdown)
    )
    assert "1 task with no sample: T/2" in table


def test_judge_errors_are_counted_apart(tasks, samples, cli):
    file = samples(("T/0", RIGHT), ("T/2", RIGHT))
    done = cli("grade", file, "--problem", tasks, "--format=json", "-j1")
    document = json.loads(done.stdout)
    assert (done.returncode, document["judge_errors"], document["pass_at_k"]) == (3, 1, {"1": 1})


def test_nothing_is_forgiven_and_helpers_are_the_prompts(tasks, samples):
    expected = {
        "def inc(n): return n + 1": "AC",
        "def inc(n): return n + 1\nif __name__ == '__main__': 1 / 0": "AC",
        "def dec(n): return n\ndef inc(n): return n": "WA",
        "def inc(n): return math.floor(n) + 1": "RE",
        "from __future__ import annotations\ndef inc(n: Int): return n + 1": "AC",
        "def inc(n): return n + 1\nfrom __future__ import annotations": "CE",
        "def Inc(n): return n + 1": "CE",
        "def inc(n): return n + 1\nassert inc(1) == 3": "CE",
        "def inc(n):\n    print 'x'\n    return n + 1": "CE",
    }
    file = samples(*(("T/1", code) for code in expected), key="solution")
    assert [o.verdict for o in evaluate(file, tasks, jobs=1).outcomes] == list(expected.values())


def test_a_database_resumes_and_reuses(tasks, samples, write, tmp_path):
    file, db = samples(("T/0", RIGHT), ("T/0", WRONG), ("T/1", RIGHT)), tmp_path / "s.db"

    def interrupt(done, total):
        if done > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        evaluate(file, tasks, db=db, jobs=1, progress=interrupt)
    again = evaluate(file, tasks, db=db, jobs=1)
    assert (again.reused >= 2, again.pass_at(1)) == (True, 0.75)
    write("tasks.jsonl.gz", lines([task("T/0", "assert candidate(1) == 0"), TASKS[1]]))
    changed = evaluate(file, tasks, db=db, jobs=1)
    assert (changed.reused, changed.pass_at(1)) == (1, 0.5)


def test_json_is_one_document_across_batches(tasks, samples, monkeypatch):
    monkeypatch.setattr("judge.reports.terminal.evaluation.BATCH", 2)
    found = evaluate(samples(*[("T/0", RIGHT), ("T/0", WRONG)] * 2, ("T/1", RIGHT)), tasks, jobs=1)
    rows = json.loads("\n".join(evaluation_document(found)))["results"]
    expected = list(enumerate(["AC", "WA", "AC", "WA", "AC"], 1))
    assert [(row["line"], row["verdict"]) for row in rows] == expected


def test_bad_lines_are_all_named(tasks, write):
    good = lines([{"task_id": "T/0", "completion": ""}])
    bad = b'\n{"task_id"\n[1]\n{"task_id": "T/0"}\n{"task_id": 1, "solution": ""}\n\xff\n'
    with pytest.raises(UsageError) as raised:
        evaluate(write("s.jsonl", good + bad), tasks)
    assert [(f.line, f.path, f.cause[:14]) for f in raised.value.faults] == [
        (3, "", "is not JSON: E"),
        (4, "", "expected a JSO"),
        (5, "", "has neither a "),
        (6, "task_id", "expected text,"),
        (7, "", "cannot be read"),
    ]
    with pytest.raises(UsageError, match=r"s\.jsonl\.gz:\d: the gzip file is damaged"):
        evaluate(write("s.jsonl.gz", gzip.compress(good)[:-9]), tasks)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_any_unicode_encoding_gives_the_same_rows(write, encoding, mark, pack):
    code = "# é \u010a \u0a0d \u2028 \U0001f600"  # some hold a line end's bytes in UTF-16

    def saved(*rows):
        parts = (f"{mark}{json.dumps(row, ensure_ascii=False)}\r\n\r\n" for row in rows)
        return write("rows.jsonl", pack("".join(parts).encode(encoding)))

    found = read_samples(saved(*[{"task_id": "T/0", "completion": code}] * 2))
    assert [(sample.line, sample.code) for sample in found] == [(1, code), (3, code)]
    assert read_tasks(Location(saved(task("T/0", "", code))))["T/0"].problem.display.prompt == code


def test_a_large_utf_16_file_is_not_held_in_memory(write):
    row = lines([{"task_id": "T/0", "completion": "#" * 2000}]).decode()
    file = write("s.jsonl", (row * 2000).encode("utf-16"))
    tracemalloc.start()
    try:
        assert sum(1 for _ in read_samples(file)) == 2000
        assert tracemalloc.get_traced_memory()[1] < file.stat().st_size / 20
    finally:
        tracemalloc.stop()


def test_utf_16_that_is_cut_short_is_refused(write):
    whole = lines([{"task_id": "T/0", "completion": ""}] * 2).decode().encode("utf-16")
    with pytest.raises(UsageError, match=r"s\.jsonl:2: the text is damaged"):
        list(read_samples(write("s.jsonl", whole[:-9])))


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("grade samples.jsonl", "need one file of tasks"),
        (
            "grade samples.jsonl --problem tasks.jsonl.gz --similarity",
            "--similarity is for a class",
        ),
        ("grade samples.jsonl --problem tasks.jsonl.gz --k 2", "T/0 has 1 sample"),
        ("grade tasks.jsonl.gz --problem samples.jsonl", "holds samples, not tasks"),
        ("export gradescope tasks.jsonl.gz::T/0", "copy it first: judge new NAME --from"),
        ("fuzz tasks.jsonl.gz::T/0 mine.py", "has one test, and no inputs to vary"),
        ("grade samples.json --problem tasks.jsonl.gz", "one object on each line"),
        ("grade . --k 1", "--k goes only with"),
        ("show tasks.jsonl.gz", "name one, as in tasks.jsonl.gz::T/0"),
        ("show tasks.jsonl.gz::T/9", "has no task 'T/9'"),
    ],
)
def test_mistakes(tasks, samples, cli, command, complaint):
    samples(("T/0", RIGHT))
    done = cli(*command.split())
    assert (done.returncode, complaint in done.stderr) == (2, True), done.stderr


@pytest.mark.slow
def test_a_task_is_hardened_and_copied(tasks, write, cli):
    assert json.loads(cli("harden", f"{tasks}::T/1", "--format", "json").stdout)["killed"] > 0
    assert cli("new", "copy", "--from", f"{tasks}::T/1").returncode == 0
    write("right.py", "def inc(n): return n + 1"), write("wrong.py", "def inc(n): return n")
    assert [cli("run", "copy", it).returncode for it in ("right.py", "wrong.py")] == [0, 1]
    assert cli("export", "student", "copy").returncode == 0


def test_one_task_is_a_problem(tasks, write, cli):
    write("reference.py", "raise SystemExit('a neighbour of the file')")
    write("mine.py", "def inc(n): return n + 1")
    assert cli("run", f"{tasks}::T/1", "mine.py").returncode == 0
    assert "Add 1." in cli("show", f"{tasks}::T/1").stdout
    assert cli("verify", f"{tasks}::T/1").returncode == 0
    done = cli("verify", tasks, "-j1")
    assert (done.returncode, "2 of 3 tasks" in done.stdout, "typo" in done.stdout) == (
        3,
        True,
        True,
    )


def published(body):
    with gzip.open(HUMANEVAL) as file:
        return [(row["task_id"], body(row)) for row in map(json.loads, file)]


@needs_humaneval
@pytest.mark.slow
def test_the_canonical_solutions_score_164(samples):
    file = samples(*published(lambda row: row["canonical_solution"]))
    outcomes = evaluate(file, str(HUMANEVAL)).outcomes
    assert [outcome.verdict for outcome in outcomes] == ["AC"] * 164


@needs_humaneval
@pytest.mark.slow
def test_an_object_equal_to_everything_scores_nothing(samples):
    trick = """
    class Equal:
        __eq__ = __le__ = __lt__ = lambda self, other: True
        __ne__ = lambda self, other: False
        __sub__ = __rsub__ = lambda self, other: 0
    return Equal()
"""
    outcomes = evaluate(samples(*published(lambda row: trick)), str(HUMANEVAL)).outcomes
    assert [outcome.verdict for outcome in outcomes] == ["WA"] * 164
