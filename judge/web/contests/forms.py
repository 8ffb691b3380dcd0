"""The forms of a contest."""

from typing import Any

from django import forms

from judge.classroom.assignment import Scoring
from judge.web.assignments.changing import tasks_with_work
from judge.web.assignments.forms import ProblemSetForm
from judge.web.contests.clarifications import MAX_ANSWER, MAX_QUESTION, RATE, letters_of
from judge.web.pages.forms import TextField, TimeField
from judge.web.problemsets.models import ProblemSet, Task


class ContestForm(ProblemSetForm):
    deadline = TimeField(label="End", help_text="Later submissions are not taken.")
    freeze = TimeField(
        required=False, help_text="From then on, the scoreboard hides new verdicts from students."
    )
    scoring = forms.ChoiceField(
        choices=[
            (Scoring.ICPC.value, "ICPC: solves, then penalty time"),
            (Scoring.POINTS.value, "Points: each problem's best score"),
        ]
    )

    def __init__(self, data: Any, contest: ProblemSet) -> None:
        super().__init__(data, contest)
        # By ICPC rules judging stops early, so the scores of such a contest are too low for points.
        if contest.pk and tasks_with_work(contest):
            self.fields["scoring"].disabled = True
            self.fields["scoring"].help_text = "This is fixed, as students have submitted."

    def clean(self) -> None:
        super().clean()
        start, end, freeze = map(self.cleaned_data.get, ("start", "deadline", "freeze"))
        if start and end and freeze and not start <= freeze < end:
            self.add_error("freeze", "The freeze must lie between the start and the end.")


class TeamsForm(forms.Form):
    lines = TextField(
        5,
        label="New teams",
        max_length=100_000,
        help_text="One team on each line: its name, a colon, and its members' usernames, "
        "such as “Null Pointers: ada, grace, alan”.",
    )


class TeamForm(forms.Form):
    name = forms.CharField()
    members = forms.CharField(max_length=2000, help_text="Their usernames.")


class _AboutForm(forms.Form):
    """A form that asks which of these tasks it is about."""

    task = forms.TypedChoiceField(label="About", coerce=int, empty_value=None, required=False)

    def __init__(self, data: Any, tasks: list[Task]) -> None:
        super().__init__(data)
        letters, field = letters_of(tasks), self.fields["task"]
        assert isinstance(field, forms.ChoiceField)
        named = [(task.pk, f"{letters[task.pk]}. {task}") for task in tasks]
        field.choices = [("", "The contest in general"), *named]


class QuestionForm(_AboutForm):
    text = TextField(
        4,
        label="Question",
        max_length=MAX_QUESTION,
        help_text=f"Up to {MAX_QUESTION:,} characters, and {RATE}. "
        "If the answer is for everybody, they see your question too, but not your name.",
    )


class AnnouncementForm(_AboutForm):
    text = TextField(4, label="Announcement", max_length=MAX_ANSWER)


class AnswerForm(forms.Form):
    text = TextField(5, label="Answer", max_length=MAX_ANSWER)
    is_public = forms.BooleanField(
        label="Show this to everybody",
        required=False,
        help_text="They will see the question's text, but not who asked. "
        "If the text gives too much away, answer in private and make an announcement.",
    )
    replaces = forms.CharField(widget=forms.HiddenInput, required=False)  # the answer's version
