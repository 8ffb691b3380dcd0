"""One judging, shown to different readers."""

import pickle
import threading
from pathlib import Path

import pytest

import judge
from judge.engine.collector import JudgeOptions
from judge.engine.local import LocalExecutor, judge_records, policy_for
from judge.engine.solutions import lone_jobs
from judge.reports.figures.case_view import view_of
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
def jobs_for(write):
    def jobs_for(*sources, spec=SPEC):
        problem = judge.load_problem(write("echo/problem.yaml", spec))
        return lone_jobs(problem, [write(f"work/s{n}.py", text) for n, text in enumerate(sources)])

    return jobs_for


def records_of(jobs):
    return judge_records(jobs, JudgeOptions(), policy_for(jobs, "auto"), 1)


def everything_in(result):
    return repr((result, result._evidence, result._passes, result._details.evidence))


def test_one_record_serves_a_revealed_report_and_a_redacted_page(jobs_for):
    [job] = jobs_for(LOUD)
    [record] = records_of([job])
    redacted, revealed = (
        job.result(record, JudgeOptions(reveal=r, for_page=True)) for r in (False, True)
    )
    assert [e.case.name for e in redacted._details.evidence] == [f"v{n}" for n in range(8)]
    assert [e.case.name for e in revealed._details.evidence] == [f"h{n}" for n in range(8)]
    assert (redacted._evidence.case.name, revealed._evidence.sample.prints) == (
        "v0",
        "saw secret\n",
    )
    assert "secret" not in everything_in(redacted).lower()
    assert b"SECRET" not in pickle.dumps(redacted)
    assert len(record.samples) == 16


def test_a_page_of_an_accepted_file_shows_the_first_case_that_its_reader_may_see(jobs_for):
    [job] = jobs_for("def echo(text): return text")
    [record] = records_of([job])
    for reveal, first in ((False, "v9"), (True, "h9")):
        details = job.result(record, JudgeOptions(reveal=reveal, for_page=True))._details
        assert [evidence.case.name for evidence in details.evidence] == [first]


def test_a_result_for_a_page_does_not_need_its_file_again(jobs_for):
    [job] = jobs_for(LOUD)
    [record] = records_of([job])
    result = job.result(record, JudgeOptions(for_page=True))
    assert result._details.title == "Echo"
    Path(job.file).unlink()
    assert (result._details.source, len(result._details.evidence)) == (LOUD, 8)


@pytest.mark.parametrize(("length", "is_whole"), [(100_000, True), (2_000_000, False)])
def test_only_the_explained_failure_keeps_a_long_answer(jobs_for, length, is_whole):
    spec = HEAD + case("a", "a") + case("b", "bb") + case("c", "ccc")
    [job] = jobs_for(f"def echo(text): return 'y' * {length}", spec=spec)
    [record] = records_of([job])
    first, *others = (len(sample.answer) for sample in record.samples)
    assert (first > length) if is_whole else (first < 200)
    assert max(others) < 200
    assert "too long to keep" in everything_in(job.result(record, JudgeOptions(for_page=True)))


def test_a_record_survives_json(jobs_for):
    odd = "[(1, 2), {3}, {4: b'5'}, float('nan'), 1 << 300, '\\udc80', object(), None]"
    sources = (f"def echo(text): return {odd}", "def echo(text): raise KeyError(text)", "def (")
    jobs = jobs_for(*sources, spec=HEAD + case("a", "a"))
    records = records_of(jobs)
    assert [record.verdict for record in records] == ["WA", "RE", "CE"]
    assert [read_record(record_json(record)) for record in records] == records
    shown = view_of(jobs[0].result(records[0], JudgeOptions())._evidence).values[-1].text
    assert shown.startswith("[(1, 2), {3}, {4: b'5'}, nan, 2037035976")


def test_records_are_handed_over_in_the_calling_thread_which_may_stop_the_batch(jobs_for):
    jobs = jobs_for(LOUD, LOUD, LOUD, spec=HEAD + case("a", "a"))
    seen = []

    def on_records(found):
        [(number, record)] = found.items()
        seen.append((number, record.verdict, threading.current_thread()))
        if number == 1:
            raise OSError("no room")

    with pytest.raises(OSError, match="no room"):
        LocalExecutor(1).judge(jobs, JudgeOptions(), policy_for(jobs, "auto"), on_records, print)
    assert seen == [(number, "WA", threading.current_thread()) for number in (0, 1)]
