"""One student's work on one task, with what markers have stored about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.marking.models import Comment, MarkChange, Override, RubricItem, RubricMark
from judge.web.problemsets.models import Task
from judge.web.submissions.listing import File, listed_files
from judge.web.submissions.models import Submission


class Place(NamedTuple):
    """Where a comment stands."""

    file: int | None = None
    line: int = 0


GENERAL = Place()


@dataclass(frozen=True)
class Work:
    """It reads each thing once, so make a new one after saving."""

    task: Task
    student: Member
    submission: Submission | None  # none if she has submitted nothing

    @cached_property
    def files(self) -> list[File]:
        return listed_files(self.submission) if self.submission else []

    @cached_property
    def items(self) -> list[RubricItem]:
        return list(self.task.rubric.all())

    @cached_property
    def override(self) -> Override | None:
        return self.task.overrides.filter(member=self.student).first()

    @cached_property
    def comments(self) -> dict[Place, Comment]:
        own = (it for it in self._all_comments if it.submission_id == self._submission_id)
        return {Place(it.file_id, it.line): it for it in own}

    @property
    def general_comment(self) -> Comment | None:
        return self.comments.get(GENERAL)

    @property
    def other_comments(self) -> list[Comment]:
        """Return the comments on her other submissions."""
        return [it for it in self._all_comments if it.submission_id != self._submission_id]

    def mark(self, item: RubricItem) -> RubricMark:
        """Return the stored mark for an item, or an empty one."""
        own = (it for it in self._all_marks if it.submission_id == self._submission_id)
        empty = RubricMark(item=item, member=self.student, submission=self.submission)
        return next((it for it in own if it.item_id == item.pk), empty)

    def points(self, item: RubricItem) -> float | None:
        """Return the points that stand for an item."""
        return mark.points if (mark := self.mark(item)).out_of == item.points else None

    def lapsed(self, item: RubricItem) -> RubricMark | None:
        """Return the last points for another submission or maximum, if none stand for this one."""
        given = (it for it in self._all_marks if it.item_id == item.pk and it.points is not None)
        return next(given, None) if self.points(item) is None else None

    def set_points(self, item: RubricItem, points: float | None, who: User, why: str) -> None:
        """Give or take back an item's points. Do this inside `recording`."""
        self._record(f"{item.name}, out of {item.points:g}", self.points(item), points, who, why)
        self._update_mark(item, points=points, out_of=item.points)

    def set_item_comment(self, item: RubricItem, text: str) -> None:
        self._update_mark(item, comment=text)

    def set_comment(self, place: Place, text: str, who: User) -> None:
        """Write a comment. An empty text deletes it."""
        where: dict[str, Any] = {"task": self.task, "member": self.student}
        where |= {"submission": self.submission, "file_id": place.file, "line": place.line}
        if text:
            Comment.objects.update_or_create({"text": text, "who": who}, **where)
        else:
            Comment.objects.filter(**where).delete()

    def set_override(self, score: float | None, reason: str, who: User, why: str) -> None:
        """Set the mark or, with no score, leave it to the rules. Do this inside `recording`."""
        self._record("Override", self.override.score if self.override else None, score, who, why)
        if score is None:
            self.task.overrides.filter(member=self.student).delete()
        else:
            values = {"score": score, "reason": reason}
            Override.objects.update_or_create(values, task=self.task, member=self.student)

    def _update_mark(self, item: RubricItem, **values: object) -> None:
        RubricMark.objects.update_or_create(
            values, item=item, member=self.student, submission=self.submission
        )

    def _record(
        self, part: str, before: float | None, after: float | None, who: User, why: str
    ) -> None:
        change = MarkChange(part=part, before=before, after=after, who=who, why=why)
        change.task, change.member = self.task, self.student
        change.save()

    @property
    def _submission_id(self) -> int | None:
        return self.submission.pk if self.submission else None

    @cached_property
    def _all_marks(self) -> list[RubricMark]:
        own = RubricMark.objects.filter(item__task=self.task, member=self.student)
        return list(own.order_by("-pk"))

    @cached_property
    def _all_comments(self) -> list[Comment]:
        own = self.task.comments.filter(member=self.student).select_related("file", "who")
        return list(own.defer("file__content").order_by("submission", "file", "line"))
