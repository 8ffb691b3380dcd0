"""Turns authors' files, and the rows of submissions.csv, into attempts and notices."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path

from judge.classroom.assignment import Assignment
from judge.classroom.decisions import ChosenFile, MendedCopy
from judge.classroom.intake.answers import AnswerFiles, drop_unclear_matches, used_by
from judge.classroom.intake.authors import Roster
from judge.classroom.intake.choices import chosen_entry, mended_hand_in
from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.intake.listing import FITS_NOTHING, NO_SOURCE, SUPERSEDED, Entry
from judge.classroom.intake.matching import FitRank, ProblemMatcher
from judge.classroom.intake.times_sheet import TIMES_FILE, TimedFile
from judge.classroom.model import Attempt, HandIn, Intake, Student, label
from judge.languages.registry import language_of, not_callable
from judge.standings.points import NOTHING_FITS, Absence, Unmatched
from judge.verdicts import Verdict
from judge.yamlio.nodes import IssueCollector

_NOT_DOWNLOADED = Absence(Verdict.MISSING, "Moodle shows a submission, but it was not downloaded")
_UNKNOWN_GROUP = Absence(Verdict.PENDING, "it is not known whether a group handed in this work")
_RIVAL = "also fits"
_UNCLEAR = "could answer"
_OWN_TESTS = "is a file of tests, and only the problem's own are run"
_DOCUMENT = re.compile(r"(?i)\.(pdf|docx?|odt|rtf|pages|md|txt|tex|html|png|jpe?g|svg)$")
_SUSPICIOUS = 3  # so many files with one oddity suggest a mistake of the teacher's


class IntakeBuilder:
    """A class's files, matched to problems: by the sheet of submission times, then by fit."""

    def __init__(
        self,
        works: list[AuthorWork],
        rows: list[TimedFile],
        matcher: ProblemMatcher,
        roster: Roster,
        named: bool,
    ) -> None:
        self._works, self._rows, self._matcher, self._roster = works, rows, matcher, roster
        self._held: dict[AuthorWork, list[TimedFile]] = defaultdict(list)
        timed = defaultdict(set)
        for row in rows:
            self._held[row.holder].append(row)
            timed[row.author].add(row.problem)
        only = matcher.problems[0] if named and len(matcher.problems) == 1 else None
        self._answers: dict[AuthorWork, AnswerFiles] = {}  # of the works that are an author's
        for work in works:
            held = {row.entry.shown for row in self._held[work]}
            is_known = work.system or work.key in roster.students or work.key in timed
            if work.stray or (held and not is_known):
                continue  # a folder like `runs`, whose files the rows give to others, is no author
            rest = [entry for entry in work.entries if entry.shown not in held]
            self._answers[work] = answers = AnswerFiles(rest, matcher, only)
            if named and not held:
                answers.match_last_script(matcher)
            for problem in timed.get(work.key, ()):
                answers.best.pop(problem, None)
        if not named:
            drop_unclear_matches(
                self._answers.values(), matcher.vague, {row.problem for row in rows}
            )
        names = {work.key: work.name for work in self._answers}
        names |= {row.author: row.author for row in rows if row.author not in names}
        names |= {key: each.name or names.get(key, key) for key, each in roster.students.items()}
        self.names = names
        # By the key of a work and the problem, so that both hold for a whole group.
        self._chosen: dict[tuple[str, str], str] = {}
        self._mended: dict[tuple[str, str], HandIn] = {}

    def follow(self, assignment: Assignment) -> None:
        """Take a checked assignment's chosen files and mended copies, or raise `SpecError`."""
        faults, works = IssueCollector(), {work.key: work for work in self._answers}
        rows = {(row.author, row.problem): row for row in self._rows}  # each author's last
        lines: dict[tuple[str, str], int] = {}
        decisions: list[ChosenFile | MendedCopy] = [*assignment.chosen, *assignment.mended]
        for each in decisions:
            key, problem, place = self._roster.key_of(each.author), each.problem, each.place
            work, row = works.get(key) or AuthorWork(key, key), rows.get((key, problem))
            best = self._answers[work].best if work in self._answers else {}
            with faults.gathering():
                if line := lines.get((key, each.what)):
                    raise place.error(
                        f"the group of '{each.author}' has {each.what} on line {line}"
                    )
                lines[key, each.what] = place.node.line
                if isinstance(each, MendedCopy):
                    answer, work = (row.entry, row.holder) if row else (best.get(problem), work)
                    time = row.time if row else self._time_of(key)
                    chosen = self._chosen.get((key, problem), "")
                    attempt = Attempt(key, problem, "", time, work.is_late, chosen=chosen)
                    tested = self._matcher.tested[problem]
                    self._mended[key, problem] = mended_hand_in(each, attempt, answer, work, tested)
                elif row:
                    raise place.error(
                        f"the times list this answer's file, {row.entry.name}: change it there"
                    )
                else:
                    best[problem] = entry = chosen_entry(each, work)
                    self._answers[work].fits.setdefault(entry, {})[problem] = max(FitRank)
                    self._chosen[key, problem] = "/".join(entry.parts)
        faults.raise_any()

    def intake(self, beside: list[Entry], folders: tuple[Path, ...], times: str) -> Intake:
        """Return the result. `beside` lies outside the class, and `times` names the sheet."""
        students, owners, names = self._roster.students, self._roster.owners, self.names
        spare = [Unmatched(e.shown, e.fault or "lies beside the class's folder") for e in beside]
        spare += [item for work in self._works for item in self._unused(work)]
        hand_ins = []
        for attempt, read in self._with_mended(list(self._hand_ins())):
            members = owners(attempt.author)
            if all(student.excuse for student in members):
                reason = f"is not graded, as {members[0].excuse}"
                spare += [Unmatched(attempt.file, reason, student.key) for student in members]
            hand_ins += [HandIn(_own(attempt, each), read) for each in members if not each.excuse]
        systems = {work.system for work in self._answers} | {s.system for s in students.values()}
        unmatched = list(dict.fromkeys(spare))
        intake = Intake(names, hand_ins, unmatched, folders, self._absences(), "Canvas" in systems)
        return intake._replace(
            notices=tuple(self._notices(intake, times)),
            arrivals=self._arrivals(),
            documents=self._documents(),
        )

    def _hand_ins(self) -> Iterator[HandIn]:
        """Yield what is to be graded, with a group's hand-in only once."""
        tested = self._matcher.tested
        for work, answers in self._answers.items():
            for problem, entry in answers.best.items():
                time, chosen = self._time_of(work.key), self._chosen.get((work.key, problem), "")
                attempt = Attempt(work.key, problem, entry.shown, time, work.is_late, chosen=chosen)
                yield HandIn(attempt, partial(entry.read, tested[problem]))
        for author, problem, time, entry, holder in filter(self._is_graded, self._rows):
            attempt = Attempt(author, problem, entry.shown, time, holder.is_late)
            yield HandIn(attempt, partial(entry.read, tested[problem]))

    def _with_mended(self, hand_ins: list[HandIn]) -> list[HandIn]:
        """Put each mended copy in the place of its author's last attempt, if there is one."""
        last = {hand_in.attempt[:2]: hand_in for hand_in in hand_ins}
        replaced = {last.get(whose) for whose in self._mended}
        return [*(each for each in hand_ins if each not in replaced), *self._mended.values()]

    def _arrivals(self) -> dict[str, Attempt]:
        """Return an attempt without a file for each author, with the time of her last work."""
        late = {work.key: work.is_late for work in self._answers}
        times = {key: self._time_of(key) for key in late} | {r.author: r.time for r in self._rows}
        return {
            student.key: _own(Attempt(key, "", "", time, late.get(key)), student)
            for key, time in times.items()
            for student in self._roster.owners(key)
        }

    def _documents(self) -> dict[str, list[str]]:
        return {
            student.key: [e.path for e in work.entries if e.is_file and _DOCUMENT.search(e.name)]
            for work in self._answers
            for student in self._roster.owners(work.key)
        }

    def _time_of(self, key: str) -> datetime | None:
        student = self._roster.students.get(key)
        return student.handed_in if student else None

    def _is_graded(self, row: TimedFile) -> bool:
        return row.entry.is_source and row.problem in self._matcher.problems

    def _unused(self, work: AuthorWork) -> Iterator[Unmatched]:
        """Yield the files that are neither graded nor used by one that is, once for each owner."""
        answers = self._answers.get(work)
        graded = [(row.problem, row.entry) for row in self._held[work] if self._is_graded(row)]
        graded += answers.best.items() if answers else ()
        paths = {entry.path for _, entry in graded}
        rest = [entry for entry in work.entries if entry.path not in paths]
        reads = {(entry, self._matcher.tested[problem]) for problem, entry in graded}
        has_rest = any(entry.path for entry in rest)
        used = {path for read in reads if has_rest for path in used_by(*read)}
        rows = {row.entry.shown: row for row in self._held[work]}
        for entry in (entry for entry in rest if entry.path not in used):
            row = rows.get(entry.shown)
            reason = entry.fault or work.stray or self._why_unused(entry, answers)
            if row and entry.is_source:
                reason = f"is for {row.problem}, which is not being graded"
            for student in self._roster.owners(row.author if row else work.key):
                yield Unmatched(entry.shown, reason, student.key if row or answers else None)

    def _why_unused(self, entry: Entry, answers: AnswerFiles | None) -> str:
        if entry.name.lower() == TIMES_FILE:
            return "is in an author's folder, so no time is taken from it"
        if not entry.is_source:
            return NO_SOURCE
        if not answers:
            return "is in no row of the times, so it has no author"
        if self._matcher.is_tests(entry):
            return _OWN_TESTS
        fits, language = answers.fits.get(entry, {}), language_of(entry.name)
        if problem := next((problem for problem in fits if problem in answers.best), None):
            return f"{_RIVAL} {problem}, for which {answers.best[problem].name} was judged"
        if fits and (others := answers.could_be_another(entry, first := next(iter(fits)))):
            return f"{_UNCLEAR} {' or '.join([first, *others])}: say which with --problem"
        if fits:
            return f"fits {next(iter(fits))}, but is in no row of the times"
        if self._matcher.is_in_wrong_language(entry):
            return not_callable(language)
        return FITS_NOTHING

    def _absences(self) -> dict[str, Absence]:
        """Return what a problem without an attempt means, where it is not plainly missing."""
        works, students = list(self._answers), self._roster.students.values()
        keys = {row.author for row in self._rows} | {work.key for work in works if work.entries}
        present = {student.key for key in keys for student in self._roster.owners(key)}
        return (
            {student.key: _NOT_DOWNLOADED for student in students if student.has_submitted}
            | dict.fromkeys(present, NOTHING_FITS)
            | dict.fromkeys(self._roster.pending(works, present), _UNKNOWN_GROUP)
            | {each.key: Absence(Verdict.EXCUSED, each.excuse) for each in students if each.excuse}
        )

    def _in_other_languages(self) -> list[str]:
        """Return the authors whose best file for a problem is in a language that it refuses."""
        return [
            student.key
            for work, own in self._answers.items()
            if FitRank.FORBIDDEN_LANGUAGE in map(own.rank, own.best)
            for student in self._roster.owners(work.key)
        ]

    def _judged_twice(self) -> list[str]:
        """Return the authors who have one file for two problems with the same function."""
        return [
            student.key
            for work, own in self._answers.items()
            for problem, entry in own.best.items()
            if entry in map(own.best.get, own.could_be_another(entry, problem))
            for student in self._roster.owners(work.key)
        ]

    def _notices(self, intake: Intake, times: str) -> Iterator[str]:
        """Yield what a teacher should look into before she trusts the marks."""

        def listed(keys: Iterable[str]) -> str:
            return "; ".join(sorted({label(key, intake.names[key]) for key in keys}))

        roster, attempts = self._roster, [hand_in.attempt for hand_in in intake.hand_ins]
        works = [work for work in self._works if work.key in intake.names]
        unlisted = intake.names.keys() - roster.students if roster.students else ()
        canvas = [work for work in works if work.system == "Canvas" and roster.called(work.name)]
        misnamed = [work.key for work in canvas if roster.contradicts(work)]
        unknown = {w.key for w in works if w.is_group and w.key in roster.students}
        faults = [(work.key, e.fault) for work in works for e in work.entries if e.fault]
        refused = [key for key, fault in faults if not fault.startswith(SUPERSEDED)]
        rivals = Counter(i.author or "" for i in intake.unmatched if i.reason.startswith(_RIVAL))
        unclear = [i.author or "" for i in intake.unmatched if i.reason.startswith(_UNCLEAR)]
        handed_in = {key for key, why in intake.absences.items() if why is NOTHING_FITS}
        untimed = [attempt.author for attempt in attempts if times and not attempt.time]
        for title, keys in (
            ("not on the roster", unlisted),
            ("the roster has another name for the id", misnamed),
            ("named after no known student or group", unknown - roster.sharing.keys()),
            ("had a file refused", refused),
            ("had several files that fit one problem", rivals),
            ("had a file left out, as its problem is not clear", unclear),
            (
                "had one file judged for problems that share a function",
                self._judged_twice(),
            ),
            ("answered in a language that `languages` does not allow", self._in_other_languages()),
            ("handed in nothing that could be graded", handed_in - {a.author for a in attempts}),
            (f"graded with no time from {times}", untimed),
        ):
            if keys:
                yield f"{title}: {listed(keys)}"
        if pending := [key for key, why in intake.absences.items() if why is _UNKNOWN_GROUP]:
            yield (
                f"no mark for {listed(pending)}: their work may be in a group's hand-in. Give "
                "--roster with a column `group` (from Canvas, the group set's CSV), and see that "
                "each group's hand-in is named after the group"
            )
        for author, spare in rivals.items():
            if spare >= max(_SUSPICIOUS, len(works)):
                name = intake.names[author]
                yield f"{name} is taken for one author; if it is the class, give it as the path"
        # The wrong problem, or last week's export, would be a zero for everybody.
        for problem in (p for p in self._matcher.problems if p not in self._matcher.scripts):
            ranks = [own.rank(problem) for own in self._answers.values() if problem in own.best]
            if len(ranks) >= _SUSPICIOUS and set(ranks) <= {FitRank.ONLY_FILE, FitRank.NAME}:
                yield f"no file has the function that {problem} asks for: is it the right problem?"


def _own(attempt: Attempt, student: Student) -> Attempt:
    """Return an attempt, which may be a group's, with what the course system knows of a student."""
    return attempt._replace(
        author=student.key,
        is_marked_late=student.is_late or attempt.is_marked_late,
        extension=student.extension,
        is_draft=student.is_draft,
    )
