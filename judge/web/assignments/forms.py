"""The forms of an assignment's settings, and of an extension."""

from decimal import Decimal
from typing import Any

from django import forms
from django.forms.models import model_to_dict

from judge.classroom.times import format_time
from judge.web.assignments.changing import why_field
from judge.web.courses.models import Member
from judge.web.marking.marks import students_of
from judge.web.pages.forms import TextField, TimeField
from judge.web.problemsets.models import ProblemSet

_NONE, _ONCE, _ALL = "none", "once", Decimal(100)


class ProblemSetForm(forms.Form):
    """The settings that assignments and contests share. A set that is not saved gives defaults."""

    title = forms.CharField(max_length=150)
    instructions = TextField(
        6, max_length=50_000, required=False, help_text="In Markdown. Hidden until the start."
    )
    start = TimeField(help_text="Until then, students see only the title and this time.")
    deadline = TimeField(required=False)

    def __init__(self, data: Any, problem_set: ProblemSet) -> None:
        super().__init__(data, initial=model_to_dict(problem_set, list(self.base_fields)))
        self.problem_set = problem_set

    def clean(self) -> None:
        start, deadline = map(self.cleaned_data.get, ("start", "deadline"))
        if start and deadline and deadline <= start:
            name = self["deadline"].label.lower()
            self.add_error("deadline", f"The {name} must come after the start.")

    def values(self) -> dict[str, Any]:
        """Return the values of the set's fields."""
        return dict(self.cleaned_data)


class AssignmentForm(ProblemSetForm):
    max_attempts = forms.IntegerField(
        label="Attempts at each problem",
        min_value=1,
        max_value=1000,
        required=False,
        help_text="Leave it empty for no limit.",
    )
    late = forms.ChoiceField(
        label="Late work",
        choices=[
            (_NONE, "Is not taken"),
            (_ONCE, "Loses a percentage once"),
            ("day", "Loses it for each day begun"),
            ("hour", "Loses it for each hour begun"),
        ],
    )
    late_percent = forms.DecimalField(
        label="Percentage lost",
        min_value=0,
        max_value=Decimal("99.99"),
        decimal_places=2,
        required=False,
        help_text="It is a share of the mark that was earned.",
    )
    late_days = forms.IntegerField(
        label="Days late, at most",
        min_value=1,
        max_value=365,
        required=False,
        help_text="Without this, work is taken as long as it earns anything.",
    )
    why = why_field()

    def __init__(self, data: Any, assignment: ProblemSet) -> None:
        super().__init__(data, assignment)
        late = assignment.late_policy
        taken = {"late": late.per or _ONCE, "late_percent": late.percent}
        self.initial.update(taken if late.percent < _ALL else {"late": _NONE, "late_percent": None})

    def clean(self) -> None:
        super().clean()
        given = self.cleaned_data
        if given.get("late", _NONE) != _NONE:
            if given.get("late_percent", 0) is None:
                self.add_error("late_percent", "Say how much late work loses. It may be 0.")
            if given.get("deadline", True) is None:
                self.add_error("deadline", "Work can be late only if there is a deadline.")

    def values(self) -> dict[str, Any]:
        values = super().values()
        late, _ = values.pop("late"), values.pop("why")
        if late == _NONE:
            return values | {"late_percent": _ALL, "late_per": "", "late_days": None}
        return values | {"late_per": "" if late == _ONCE else late}


class WithdrawalForm(forms.Form):
    reason = forms.CharField(label="Reason for withdrawing it", max_length=500)


class ExtensionForm(forms.Form):
    deadline = TimeField(label="New deadline")
    reason = forms.CharField(max_length=500)

    def __init__(self, data: Any, assignment: ProblemSet, **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.assignment = assignment
        self.fields["deadline"].help_text = f"In the zone {assignment.course.time_zone}."

    def clean_deadline(self) -> Any:
        usual, extended = self.assignment.deadline, self.cleaned_data["deadline"]
        if not usual:
            raise forms.ValidationError("This assignment has no deadline to extend.")
        if extended <= usual:
            time = format_time(usual, self.assignment.course.zone)
            raise forms.ValidationError(f"It must come after everybody's deadline, {time}.")
        return extended


class GrantForm(ExtensionForm):
    def __init__(self, data: Any, assignment: ProblemSet) -> None:
        super().__init__(data, assignment, deadline=assignment.deadline)
        students = {str(it.pk): it for it in students_of(assignment).select_related("user")}
        self.fields["student"] = forms.TypedChoiceField(
            choices=[("", "Choose a student"), *((pk, _label(it)) for pk, it in students.items())],
            coerce=students.__getitem__,
        )


def _label(student: Member) -> str:
    """Name a student so that she is told from her namesake."""
    key = student.student_id or (student.user.username if student.user else "")
    return f"{student.name} ({key})" if key else student.name
