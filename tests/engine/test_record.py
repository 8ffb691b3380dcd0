"""One judging, shown to different readers."""

import pickle

import pytest

import judge
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.engine.solutions import find_solutions, judge_files
from judge.model.job import Job, JudgeOptions
from judge.model.submission import Submission
from judge.reports.figures.case_view import evidence_panels
from judge.store.codec import read_record, record_json

HEAD = "title: Echo\nfunction: echo\nparameters: {text: str}\nreturns: Any\ncases:\n"
LOUD = "def echo(text):\n    print('saw', text)\n    return text.upper()\n"


def case(name, text, *, hidden=False):
    return f"  - {{name: {name}, input: {{text: {text}}}, output: {text}, hidden: {hidden}}}\n"


# The ten hidden cases are smaller than the ten visible ones, and each kind comes largest first.
SPEC = HEAD + "".join(
    [case(f"h{n}", "secret" + "x" * n, hidden=True) for n in range(9, -1, -1)]
    + [case(f"v{n}", "open" * 5 + "x" * n) for n in range(9, -1, -1)]
)


@pytest.fixture
def recorded(write):
    """The problem, and then a record for each source."""

    def recorded(*sources, spec=SPEC):
        problem = judge.load_problem(write("echo/problem.yaml", spec))
        jobs = [Job(problem, Submission("mine.py", source.encode())) for source in sources]
        return problem, *judge_locally(jobs, policy_for("auto"), 1)

    return recorded


def for_page(problem, record, reveal=False):
    return record.result(problem, "mine", "mine.py", reveal=reveal, source="")


def everything_in(result):
    return repr((result, result._evidence, result._passes, result._details.evidence))


def test_one_record_serves_a_revealed_report_and_a_redacted_page(recorded):
    problem, record = recorded(LOUD)
    redacted, revealed = (for_page(problem, record, r) for r in (False, True))
    assert [e.case.name for e in redacted._details.evidence] == [f"v{n}" for n in range(8)]
    assert [e.case.name for e in revealed._details.evidence] == [f"h{n}" for n in range(8)]
    assert (redacted._evidence.case.name, revealed._evidence.sample.prints) == (
        "v0",
        "saw secret\n",
    )
    assert "secret" not in everything_in(redacted).lower()
    assert b"SECRET" not in pickle.dumps(redacted)
    assert len(record.samples) == 16


def test_a_page_of_an_accepted_file_shows_the_first_case_that_its_reader_may_see(recorded):
    problem, record = recorded("def echo(text): return text")
    for reveal, first in ((False, "v9"), (True, "h9")):
        details = for_page(problem, record, reveal)._details
        assert [evidence.case.name for evidence in details.evidence] == [first]


def test_a_result_for_a_page_does_not_need_its_file_again(write):
    problem, file = judge.load_problem(write("echo/problem.yaml", SPEC)), write("mine.py", LOUD)
    files = find_solutions(problem, [file])
    [result] = judge_files(problem, files, JudgeOptions(), "auto", for_page=True)
    assert result._details.title == "Echo"
    file.unlink()
    assert (result._details.source, len(result._details.evidence)) == (LOUD, 8)
    [result] = judge_files(problem, files, JudgeOptions(), "auto", for_page=True)
    assert (result.verdict, result.score, result._details.source) == ("JE", None, "")
    assert "mine.py" in result.message


@pytest.mark.parametrize(("length", "is_whole"), [(100_000, True), (2_000_000, False)])
def test_only_the_explained_failure_keeps_a_long_answer(recorded, length, is_whole):
    spec = HEAD + case("a", "a") + case("b", "bb") + case("c", "ccc")
    problem, record = recorded(f"def echo(text): return 'y' * {length}", spec=spec)
    first, *others = (len(sample.answer) for sample in record.samples)
    assert (first > length) if is_whole else (first < 200)
    assert max(others) < 200
    assert "too long to keep" in everything_in(for_page(problem, record))


def test_a_record_survives_json(recorded):
    odd = "[(1, 2), {3}, {4: b'5'}, float('nan'), 1 << 300, '\\udc80', object(), None]"
    sources = (f"def echo(text): return {odd}", "def echo(text): raise KeyError(text)", "def (")
    problem, *records = recorded(*sources, spec=HEAD + case("a", "a"))
    assert [record.verdict for record in records] == ["WA", "RE", "CE"]
    assert [read_record(record_json(record)) for record in records] == records
    shown = evidence_panels(for_page(problem, records[0])._evidence)[-1].text
    assert shown.startswith("[(1, 2), {3}, {4: b'5'}, nan, 2037035976")
