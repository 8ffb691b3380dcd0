"""The forms that say what a task is worth."""

from typing import Any

from django import forms
from django.db.models import Max

from judge.web.assignments.changing import why_field
from judge.web.marking.models import RubricItem
from judge.web.problemsets.models import Task

MAX_POINTS, MAX_ITEMS = 10_000, 30


class Points(forms.FloatField):
    """A number of points, to the hundredth that marks are rounded to."""

    def __init__(self, min_value: float = 0, **options: Any) -> None:
        super().__init__(min_value=min_value, max_value=MAX_POINTS, step_size=0.01, **options)


class TaskForm(forms.ModelForm):  # type: ignore[type-arg]
    points = Points(label="Points for the tests", help_text="Passing some earns a share of them.")
    style = Points(
        label="Points for style",
        help_text="The automatic review gives them, as far as the tests are passed. It reads only "
        "Python, so you must set the mark of a submission in another language yourself.",
    )
    why = why_field()

    class Meta:
        model = Task
        fields = ["points", "style"]

    def __init__(self, data: Any, task: Task) -> None:
        super().__init__(data, instance=task)
        if task.problem_set.is_contest:
            del self.fields["style"]


class RubricItemForm(forms.ModelForm):  # type: ignore[type-arg]
    points = Points(min_value=0.01)

    class Meta:
        model = RubricItem
        fields = ["name", "points"]


class _Rubric(forms.BaseInlineFormSet):  # type: ignore[type-arg]
    def get_unique_error_message(self, unique_check: Any) -> str:
        return "Each item of a rubric needs a name of its own."

    def clean(self) -> None:
        """Keep the marks that were given: their item stays, and is worth no less than any."""
        super().clean()
        items = self.instance.rubric.filter(marks__isnull=False)
        for pk, name, most in items.values_list("pk", "name").annotate(Max("marks__points")):
            for form in (each for each in self.initial_forms if each.instance.pk == pk):
                if form.cleaned_data.get("DELETE"):
                    raise forms.ValidationError(f"{name} has been marked, so it must stay.")
                if form.cleaned_data.get("points", most) < most:
                    raise forms.ValidationError(
                        f"Somebody was given {most:g} for {name}, so it cannot be worth less."
                    )


RubricForms = forms.inlineformset_factory(
    Task,
    RubricItem,
    RubricItemForm,
    _Rubric,
    extra=3,
    can_delete_extra=False,
    max_num=MAX_ITEMS,
    validate_max=True,
)
