"""What a teacher should look into before she trusts the marks."""

from collections import Counter
from collections.abc import Iterable, Iterator

from judge.classroom.intake.entries import SUPERSEDED, Entry
from judge.classroom.intake.fitting import Fit, ProblemMatcher
from judge.classroom.intake.groups import UNKNOWN_GROUP
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import Bundle
from judge.classroom.intake.matching import RIVAL, Choice
from judge.classroom.model import Intake, label
from judge.standings.points import NOTHING_FITS

_SPARE_OF_A_CLASS = 3
_FEWEST_STRANGERS = 3


def notices(intake: Intake, bundles: list[Bundle], roster: Roster, times: str) -> Iterator[str]:
    """`times` names the file that they were read from, if any."""
    names, attempts = intake.names, [hand_in.attempt for hand_in in intake.hand_ins]
    graded = {attempt.author for attempt in attempts}
    authors = [bundle for bundle in bundles if bundle.key in names]
    handed_in = {key for key, why in intake.absences.items() if why is NOTHING_FITS}
    rivals = Counter(i.author for i in intake.unmatched if i.author and i.reason.startswith(RIVAL))
    groups = {
        "not on the roster": names.keys() - roster.students.keys() if roster.students else (),
        "the roster has another name for the id": _misnamed(authors, roster),
        "named after no known student or group": [
            b.key
            for b in authors
            if b.is_group and b.key in roster.students.keys() - roster.members
        ],
        "had a file refused": [b.key for b in authors if any(map(_is_refused, b.entries))],
        "had several files that fit one problem": rivals,
        "handed in nothing that could be graded": handed_in - graded,
        f"graded with no time from {times}": [a.author for a in attempts if times and not a.time],
    }
    for title, keys in groups.items():
        if keys:
            yield f"{title}: {_listed(keys, names)}"
    if waiting := [key for key, why in intake.absences.items() if why is UNKNOWN_GROUP]:
        yield (
            f"no mark for {_listed(waiting, names)}: their work may be in a group's hand-in. Give "
            "--roster with a column `group` (from Canvas, the group set's CSV), and see that each "
            "group's hand-in is named after the group"
        )
    for author, spare in rivals.items():
        if spare >= max(_SPARE_OF_A_CLASS, len(authors)):
            name = names[author]
            yield f"{name} is taken for one author; if it is the class, give it as the path"


def unrecognised(choices: list[Choice], fitter: ProblemMatcher) -> Iterator[str]:
    """The wrong problem, or last week's export, would be a zero for everybody."""
    for problem in fitter.problems:
        fits = [each.fits[each.best[problem]][problem] for each in choices if problem in each.best]
        is_strange = set(fits) <= {Fit.ONLY_FILE, Fit.NAME} and len(fits) >= _FEWEST_STRANGERS
        if is_strange and problem not in fitter.scripts:
            yield f"no file has the function that {problem} asks for: is it the right problem?"


def _misnamed(authors: list[Bundle], roster: Roster) -> list[str]:
    """The roster may be of another course."""
    named = (b for b in authors if b.system == "Canvas" and roster.bearers(b.name))
    return [bundle.key for bundle in named if roster.contradicts(bundle.key, bundle.name)]


def _is_refused(entry: Entry) -> bool:
    return bool(entry.obstacle) and not entry.obstacle.startswith(SUPERSEDED)


def _listed(keys: Iterable[str], names: dict[str, str]) -> str:
    return "; ".join(sorted({label(key, names[key]) for key in keys}))
