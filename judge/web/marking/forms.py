"""The form that holds all that a marker types about one piece of work.

Each field is sent along with the value that the page first showed. So only what the marker changed
is saved, and a change that somebody else has made to the same field since is noticed.
"""

import re
from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict

from judge.reports.style import points
from judge.web.courses.models import Member
from judge.web.marking.marks import recording, task_rules
from judge.web.marking.work import GENERAL, Place, Work
from judge.web.pages.forms import TextField

MAX_COMMENT = 10_000  # characters
_POINTS = re.compile(r"[0-9]+\.?|[0-9]*\.[0-9]{1,2}")
_LINE_FIELD = re.compile(r"line-([0-9]{1,18})-([0-9]{1,6})")


class PointsField(forms.Field):
    """Points from 0 to `most`, with a decimal point or comma."""

    def __init__(self, label: str, most: float, initial: float | None) -> None:
        self.most = most
        super().__init__(
            label=label,
            initial=initial,
            required=False,
            show_hidden_initial=True,
            widget=forms.TextInput({"inputmode": "decimal", "size": 5}),
            error_messages={"invalid": f"Give 0 to {points(most)}, with at most two decimals."},
        )

    def to_python(self, value: Any) -> float | None:
        if not (typed := (value or "").strip().replace(",", ".")):
            return None
        if not _POINTS.fullmatch(typed):
            raise forms.ValidationError(self.error_messages["invalid"])
        return float(typed)

    def validate(self, value: float | None) -> None:
        if value is not None and value > self.most:
            raise forms.ValidationError(self.error_messages["invalid"])

    def prepare_value(self, value: Any) -> Any:
        return points(value) if isinstance(value, float) else value


class CommentField(TextField):
    def __init__(self, label: str, initial: str = "", rows: int = 2, help_text: str = "") -> None:
        super().__init__(
            label=label,
            initial=initial,
            required=False,
            show_hidden_initial=True,
            max_length=MAX_COMMENT,
            rows=rows,
            help_text=help_text,
        )


def line_field(place: Place) -> str:
    return f"line-{place.file}-{place.line}"


class MarkingForm(forms.Form):
    why = forms.CharField(
        label="Reason for the change",
        required=False,
        max_length=1000,
        help_text="It is needed to change points that were given. Only staff read it.",
    )

    def __init__(
        self, work: Work, marker: Member, data: QueryDict | None, opened: str = ""
    ) -> None:
        """`opened` names the field of a line that is to get an empty box for a comment."""
        self._sent = data.copy() if data else QueryDict(mutable=True)
        super().__init__(None if data is None else self._sent)
        self.work, self.marker = work, marker
        for item in work.items:
            given, comment = work.points(item), work.mark(item).comment
            self.fields[f"points-{item.pk}"] = PointsField(item.name, item.points, given)
            self.fields[f"comment-{item.pk}"] = CommentField(f"Comment on {item.name}", comment)
            self.fields[f"comment-{item.pk}"].widget.attrs["placeholder"] = "Comment"
        self.places = {"general": GENERAL} | dict(self._lines([opened, *(data or ())]))
        for name, place in self.places.items():
            text = stored.text if (stored := work.comments.get(place)) else ""
            label = f"Comment on line {place.line}" if place.file else "General comment"
            self.fields[name] = CommentField(label, text, rows=2 if place.file else 3)
        if marker.is_teacher:
            most, override = task_rules(work.task).most(work.task.problem.max_score), work.override
            self.fields["override"] = PointsField(
                "Mark", most, override.score if override else None
            )
            self.fields["override-reason"] = CommentField(
                "Reason for the override",
                override.reason if override else "",
                help_text="The student reads it. Empty the mark to remove the override.",
            )
        for name, field in self.fields.items():
            # The page lacked a comment that is newer than it, and its own new boxes began empty.
            shown = "" if name in self._sent else field.prepare_value(field.initial) or ""
            self._sent.setdefault(name, shown)
            self._sent.setdefault(self.add_initial_prefix(name), shown)

    def _lines(self, asked: list[str]) -> Iterator[tuple[str, Place]]:
        """Yield the lines that have a comment, and those of the named fields that exist."""
        yield from ((line_field(place), place) for place in self.work.comments if place.file)
        lengths = {file.pk: file.lines for file in self.work.files}
        for found in filter(None, map(_LINE_FIELD.fullmatch, asked)):
            file, line = map(int, found.groups())
            if 1 <= line <= lengths.get(file, 0):
                yield line_field(Place(file, line)), Place(file, line)

    @property
    def has_points(self) -> bool:
        """Return whether any points stand, which could not be changed without a reason."""
        return any(isinstance(it.field, PointsField) and it.initial is not None for it in self)

    @property
    def edits(self) -> dict[str, Any]:
        """Return the valid values that the marker changed, and that are not stored already."""
        typed = {it: self.cleaned_data[it] for it in self.changed_data if it in self.cleaned_data}
        return {it: typed[it] for it in typed if it != "why" and typed[it] != self[it].initial}

    def clean(self) -> None:
        edits = self.edits
        for name in edits:
            self._check_unchanged_since(name)
            self._check_same_maximum(name)
        of_points = (name for name in edits if isinstance(self.fields[name], PointsField))
        is_change = any(self[name].initial is not None for name in of_points)
        if is_change and self.cleaned_data.get("why") == "":
            self.add_error("why", "Say why you change points that were given.")
        if self.marker.is_teacher and not {"override", "override-reason"} & self.errors.keys():
            score, reason = self._override(edits)
            if score is not None and not reason:
                self.add_error("override-reason", "Say why you set this mark.")
            elif score is None and edits.get("override-reason"):
                self.add_error("override", "Give the mark too, or empty the reason.")

    def _check_unchanged_since(self, name: str) -> None:
        """Refuse an edit of a value that has changed since it was shown, but only this once."""
        field, stored, key = self.fields[name], self[name].initial, self.add_initial_prefix(name)
        if field.has_changed(stored, self._sent.get(key)):
            self._sent[key] = now = field.prepare_value(stored) or ""
            what = f"changed this to “{now}”" if now else "emptied this"
            self.add_error(name, f"Somebody has {what} meanwhile. Save again to replace it.")

    def _check_same_maximum(self, name: str) -> None:
        """Refuse points that were typed beside another maximum than the one that holds now."""
        if isinstance(field := self.fields[name], PointsField):
            most = points(field.most)
            if self._sent.get(f"most-{name}", most) != most:
                self.add_error(name, f"This is now out of {most}. Check it, and save again.")

    def _override(self, edits: dict[str, Any]) -> tuple[float | None, str]:
        score, reason = (edits.get(it, self[it].initial) for it in ("override", "override-reason"))
        return score, reason

    def save(self) -> None:
        """Store the edits. The set must have been `locked` before the form was made."""
        work, edits, who, why = self.work, self.edits, self.marker.user, self.cleaned_data["why"]
        assert who
        override = self._override(edits) if {"override", "override-reason"} & edits.keys() else None
        first = f"submission {work.submission.pk}" if work.submission else "work not submitted"
        by_rubric = why or f"The first marking of {first}."
        by_override = why or (override[1] if override else "")
        with recording(work.task.problem_set, who, by_override or by_rubric, [work.student]):
            for item in work.items:
                if (name := f"points-{item.pk}") in edits:
                    work.set_points(item, edits[name], who, by_rubric)
                if (name := f"comment-{item.pk}") in edits:
                    work.set_item_comment(item, edits[name])
            for name in edits.keys() & self.places.keys():
                work.set_comment(self.places[name], edits[name], who)
            if override and (work.override or override[0] is not None):
                work.set_override(*override, who, by_override)
