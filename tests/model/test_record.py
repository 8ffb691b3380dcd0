"""What each audience sees of a case."""

from dataclasses import replace

import pytest

from judge import CaseResult, Verdict
from judge.model.results import redact

CASE = CaseResult("a", Verdict.WA, None, "no", 1.5, 20, group="easy", judge_message="it is 7")


@pytest.mark.parametrize(
    ("audience", "message"),
    [("revealed", "no: it is 7"), ("default", "no (--reveal shows more)"), ("student", "no")],
)
def test_a_validators_words_for_the_judges_show_only_if_revealed(audience, message):
    shown = redact(CASE, audience)
    assert (shown.message, "7" in repr(shown)) == (message, audience == "revealed")


@pytest.mark.parametrize("message", ["no", ""])
def test_a_student_sees_no_more_of_a_case_that_was_revealed(message):
    case = replace(CASE, message=message)
    assert redact(redact(case, "revealed"), "student") == replace(case, judge_message="")


@pytest.mark.parametrize(("audience", "group"), [("default", "easy"), ("student", "")])
def test_a_hidden_case_keeps_only_its_name_and_verdict(audience, group):
    shown = redact(replace(CASE, hidden=True), audience)
    assert shown == CaseResult("a", Verdict.WA, hidden=True, group=group)
