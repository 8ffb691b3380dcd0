"""The page of `judge grade --html`."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable
from hashlib import sha256
from math import fsum
from statistics import fmean, median
from typing import NamedTuple

from judge.model.results import Result
from judge.reports.html import summary
from judge.standings.points import Scoreboard, summed_up
from judge.verdicts import Verdict


class ReportSection(NamedTuple):
    """How the class did on one problem."""

    id: str
    title: str
    max_score: float
    verdicts: list[tuple[Verdict, int]]
    rates: list[summary.PassRate]
    clusters: list[summary.FailureCluster]


class Parts:
    """Many students fail alike, so what they share is rendered and stored once."""

    def __init__(self) -> None:
        self.rendered: list[str] = []
        self._numbers: dict[bytes, int] = {}

    def number(self, macro: Callable[..., str], *arguments: object) -> int:
        key = sha256(pickle.dumps((id(macro), arguments))).digest()
        if key not in self._numbers:
            self._numbers[key] = len(self.rendered)
            self.rendered.append(macro(*arguments))
        return self._numbers[key]


def class_page(board: Scoreboard) -> str:
    """Judge with `Rules(for_page=True)`: without it there is no source."""
    from judge.reports.html.render import render

    by_problem = defaultdict(list)
    for result in board.results:
        by_problem[result.problem].append(result)
    sections = [_section(title, by_problem[id_]) for id_, title in summary.titles(board).items()]
    scores = [standing.score for standing in board.standings if standing.score is not None]
    most = fsum(section.max_score for section in sections)
    return render(
        "class.html",
        title=board.title or ", ".join(section.title for section in sections),
        board=board,
        students=summary.students(board),
        places={standing.author: place for place, standing in enumerate(board.standings, 1)},
        names={standing.author: standing.name for standing in board.standings},
        sections=sections,
        expected=[result for result in board.results if result.verdict is not Verdict.EXCUSED],
        excused={result.author for result in board.results if result.verdict is Verdict.EXCUSED},
        unmatched=list(dict.fromkeys((i.file, i.reason) for i in summed_up(board.unmatched))),
        columns={section.id: place for place, section in enumerate(sections, 1)},
        most=most,
        averages={"Median": median(scores), "Mean": fmean(scores)} if scores else {},
        bins=summary.distribution(scores, most),
        suspects=[(each, rate) for each in sections for rate in each.rates if rate.is_suspect],
        parts=Parts(),
        failures_of=_failures,
    )


def _section(title: str, results: list[Result]) -> ReportSection:
    first = results[0]
    verdicts = Counter(result.verdict for result in results)
    del verdicts[Verdict.EXCUSED]
    return ReportSection(
        id=first.problem,
        title=title,
        max_score=first.max_score,
        verdicts=[(verdict, verdicts[verdict]) for verdict in Verdict if verdicts[verdict]],
        rates=summary.pass_rates(results),
        clusters=summary.clusters(results),
    )


def _failures(result: Result) -> list[tuple[Verdict, str, bool, str]]:
    failed = (case for case in result.cases if case.verdict.is_failure)
    return [(case.verdict, case.name, case.hidden, case.message) for case in failed]
