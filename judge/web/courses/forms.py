"""The forms of a course and its people."""

from functools import cache
from zoneinfo import available_timezones

from django import forms

from judge.classroom.model import Student
from judge.errors import UsageError
from judge.text import size, squashed
from judge.web.accounts.forms import NameField
from judge.web.courses import roster
from judge.web.courses.models import Course, Role

_ROLES = [(role.value, role.label) for role in Role if role != Role.REMOVED]


@cache
def _zones() -> list[tuple[str, str]]:
    # The zones under Etc have the opposite of the usual sign.
    places = (each for each in available_timezones() if "/" in each and "Etc/" not in each)
    return [(each, each.replace("_", " ")) for each in ("UTC", *sorted(places))]


def course_with(code: str) -> Course | None:
    """Return the course of a class code in any case, with any spaces or hyphens, or of its link."""
    letters = squashed(code.strip().rstrip("/").rpartition("/")[2]).upper()
    return Course.objects.filter(code=letters).first()


class CourseForm(forms.Form):
    title = NameField(max_length=150)
    time_zone = forms.ChoiceField(
        choices=_zones, help_text="Teachers type deadlines in it. Changing it moves no deadline."
    )


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Class code",
        max_length=300,
        help_text="Your teacher gives it to you. It has ten letters and digits.",
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off", "spellcheck": "false"}),
    )

    def clean_code(self) -> str:
        if not (course := course_with(self.cleaned_data["code"])):
            raise forms.ValidationError("No course has this code. It may have been replaced.")
        return course.class_code


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(
        choices=_ROLES,
        coerce=lambda value: Role(int(value)),
        initial=Role.ASSISTANT,
        help_text="An assistant sees all work and hidden cases, and marks. "
        "A teacher also sets the work and manages the people.",
    )


class InviteForm(RoleForm):
    name = NameField(label="Full name", max_length=150)
    field_order = ["name"]


class RosterForm(forms.Form):
    sheet = forms.FileField(
        label="CSV file",
        help_text=f"It may have {size(roster.MAX_BYTES)} and {roster.MAX_ROWS:,} students.",
    )

    def clean_sheet(self) -> list[Student]:
        file = self.cleaned_data["sheet"]
        if file.size > roster.MAX_BYTES:
            raise forms.ValidationError(f"This file is larger than {size(roster.MAX_BYTES)}.")
        try:
            return roster.read_students(file.read(), file.name)
        except UsageError as error:
            raise forms.ValidationError(f"{error}.") from None


class LinkForm(forms.Form):
    row = forms.IntegerField()
