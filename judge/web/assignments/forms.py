"""The forms of an assignment's settings, and of an extension."""

from datetime import timedelta
from decimal import Decimal
from typing import Any

from django import forms
from django.utils import timezone

from judge.classroom.times import format_time
from judge.web.assignments.changing import why_field
from judge.web.courses.models import Member
from judge.web.marking.marks import students_of
from judge.web.pages.forms import TimeField
from judge.web.problemsets.models import ProblemSet

_NONE, _ONCE, _ALL = "none", "once", Decimal(100)
_SHOWN_AS_STORED = ("title", "instructions", "start", "deadline", "late_days", "max_attempts")


class AssignmentForm(forms.Form):
    title = forms.CharField(max_length=150)
    instructions = forms.CharField(
        max_length=50_000,
        required=False,
        widget=forms.Textarea({"rows": 7}),
        help_text="In Markdown.",
    )
    start = TimeField(help_text="Until then, students see only the title and this time.")
    deadline = TimeField(required=False)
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

    @classmethod
    def of(cls, data: Any, assignment: ProblemSet | None = None) -> "AssignmentForm":
        if not assignment:  # it starts in a week, so that nobody sees it half made
            morning = timezone.localtime().replace(hour=9, minute=0, second=0, microsecond=0)
            return cls(data, initial={"start": morning + timedelta(days=7), "late": _NONE})
        initial = {name: getattr(assignment, name) for name in _SHOWN_AS_STORED} | {"late": _NONE}
        if (late := assignment.late_policy).percent < _ALL:
            initial |= {"late": late.per or _ONCE, "late_percent": late.percent}
        return cls(data, initial=initial)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("start") and given.get("deadline") and given["deadline"] <= given["start"]:
            self.add_error("deadline", "The deadline must come after the start.")
        if given.get("late", _NONE) != _NONE:
            if given.get("late_percent", 0) is None:
                self.add_error("late_percent", "Say how much late work loses. It may be 0.")
            if given.get("deadline", True) is None:
                self.add_error("deadline", "Work can be late only if there is a deadline.")

    def values(self) -> dict[str, Any]:
        """Return the values of the assignment's fields."""
        given = self.cleaned_data
        values = {name: given[name] for name in (*_SHOWN_AS_STORED, "late_percent")}
        if given["late"] == _NONE:
            return values | {"late_percent": _ALL, "late_per": "", "late_days": None}
        return values | {"late_per": "" if given["late"] == _ONCE else given["late"]}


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
