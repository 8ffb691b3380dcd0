"""The forms that say what a task is worth."""

from typing import Any

from django import forms
from django.db import IntegrityError
from django.db.models import ProtectedError
from django.http import Http404

from judge.reports.style import points
from judge.web.accounts.models import User
from judge.web.assignments.changing import explained, locked, why_field
from judge.web.marking.models import RubricItem
from judge.web.problemsets.models import Task

MAX_POINTS, MAX_ITEMS = 10_000, 30


class Points(forms.FloatField):
    """A number of points, to the hundredth that marks are rounded to."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=MAX_POINTS, step_size=0.01, **options)

    def prepare_value(self, value: Any) -> Any:
        return points(value) if isinstance(value, float) else value


class TaskForm(forms.Form):
    points = Points(label="Points for the tests", help_text="Passing some earns a share of them.")
    style = Points(
        label="Points for style",
        help_text="The automatic review gives them, as far as the tests are passed. It reads only "
        "Python, so with these points the problem takes no other language.",
    )
    why = why_field()

    def __init__(self, data: Any, task: Task) -> None:
        super().__init__(data, initial={"points": task.points, "style": task.style})
        self.task, self.rubric = task, None
        if task.problem_set.is_contest:
            del self.fields["style"]
        else:
            self.rubric = _RubricForms(data, instance=task)

    def save(self, who: User) -> bool:
        """Save the points and the rubric, or else return False with the reason in the form."""
        task, rubric = self.task, self.rubric
        with locked(task.problem_set):
            stored = Task.objects.filter(pk=task.pk)
            if not stored.exists():
                raise Http404
            if not self.is_valid() or (rubric is not None and not rubric.is_valid()):
                return False
            worth = {name: self.cleaned_data[name] for name in self.fields if name != "why"}
            try:
                with explained(task.problem_set, who, self, task=task):
                    stored.update(**worth)
                    if rubric is not None:
                        rubric.save()
            except ProtectedError:
                self.add_error(None, "An item that has been marked cannot be removed.")
            except IntegrityError:
                self.add_error(None, "The rubric already has an item with one of these names.")
        return self.is_valid()


_RubricForms = forms.inlineformset_factory(
    Task,
    RubricItem,
    fields=["name", "points"],
    field_classes={"points": Points},
    extra=3,
    can_delete_extra=False,
    max_num=MAX_ITEMS,
    validate_max=True,
)
