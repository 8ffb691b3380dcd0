"""The list of problems, with its filters and the reader's progress."""

from collections.abc import Iterable

from django import forms
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from judge.formats.index import Summary
from judge.model.problem import Difficulty
from judge.practice.selection import ALL, Selection, list_names, topic_names, topic_of
from judge.text import squashed
from judge.verdicts import Verdict
from judge.web.accounts.middleware import Request
from judge.web.accounts.models import User
from judge.web.problemsets.access import offered_to
from judge.web.submissions.models import Judging

SOLVED, TRIED, NEW = "solved", "tried", "new"


def _choice(label: str, anything: str, names: list[str]) -> forms.ChoiceField:
    choices = [("", anything), *((name, name[:1].upper() + name[1:]) for name in names)]
    return forms.ChoiceField(label=label, required=False, choices=choices)


class CatalogueFilter(forms.Form):
    q = forms.CharField(
        label="Search",
        required=False,
        widget=forms.SearchInput({"placeholder": "Title, tag or number"}),
    )
    topic = _choice("Topic", "Any topic", topic_names())
    difficulty = _choice("Difficulty", "Any difficulty", list(Difficulty))
    study_list = _choice("List", "Any list", [name for name in list_names() if name != ALL])

    def matching(self, offered: Iterable[Summary]) -> list[Summary]:
        self.is_valid()  # a value that is unknown filters nothing
        asked = self.cleaned_data
        topics = tuple(filter(None, [asked.get("topic")]))
        return [
            each
            for each in Selection(asked.get("study_list") or ALL, topics).of(offered)
            if asked.get("difficulty") in (None, "", each.difficulty)
            and _matches(each, asked.get("q", ""))
        ]


class FilterForm(CatalogueFilter):
    state = _choice("Progress", "Solved or not", [SOLVED, TRIED, NEW])


def states_of(user: User) -> dict[str, str]:
    """Return `SOLVED` or `TRIED` by the id of each listed problem that a user has tried."""
    own = Judging.objects.current().filter(submission__user=user).values_list("problem__listed_as")
    counted = own.annotate(solves=Count("pk", filter=Q(verdict=Verdict.AC)))
    return {slug: SOLVED if solves else TRIED for slug, solves in counted}


@require_safe
def problems(request: Request) -> HttpResponse:
    form = FilterForm(request.GET)
    chosen = form.matching(offered_to(request.user).values())
    asked, states = form.cleaned_data, states_of(request.user)
    rows = [(each, topic_of(each), states.get(each.id, NEW)) for each in chosen]
    context = {
        "form": form,
        "rows": [row for row in rows if asked.get("state") in (None, "", row[2])],
        "solved": sum(state == SOLVED for *_, state in rows),
        "total": len(rows),
    }
    return render(request, "submissions/problems.html", context)


def _matches(problem: Summary, typed: str) -> bool:
    words = [squashed(each) for each in (problem.title, problem.id, *problem.tags)]
    return typed == str(problem.number) or any(squashed(typed) in each for each in words)
