"""Joins authors to the students and groups of a roster.

Canvas names a group's hand-in after the group, with the id of one member. Moodle names it after
the group, with the group's own id, which may also be the number of some participant.
"""

import html
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import chain

from judge.classroom.intake.layouts import AuthorWork
from judge.classroom.model import Student
from judge.classroom.sheets import folded


class Roster:
    """The students of a class, found by id, alias or name, and the hand-ins that they share."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.students = {student.key: student for student in students}
        self.sharing: dict[str, list[str]] = {}  # by the key of a group's hand-in
        self._shared: dict[str, str] = {}  # the key of a group's hand-in, by each member's
        self._groups: dict[str, list[str]] = defaultdict(list)
        self._joined: dict[str, str] = {}  # the keys of hand-ins, by their authors' ids and names
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        spellings: dict[str, str] = {}
        for student in students:
            if student.group:
                # `Team A` and `team a.` are one group, but `C++` and `C#` are two.
                plain = "".join(unicodedata.normalize("NFKC", student.group).casefold().split())
                group = spellings.setdefault(plain.rstrip("."), student.group)
                self.students[student.key] = student._replace(group=group)
                self._groups[group].append(student.key)
            for alias in (student.key, *student.aliases):
                self._aliases[alias.casefold()].add(student.key)
            words = _words(student.name)
            for start in range(len(words)):  # the family name may come first or last
                self._names["".join(words[start:] + words[:start])].add(student.key)

    def find(self, author: str) -> str | None:
        """Return the key of the one student who has this id, alias or name."""
        return self._match({author: author}).get(author)

    def called(self, name: str) -> set[str]:
        """Return the keys of the students who have this name."""
        return self._names.get(folded(name), set())

    def members(self, group: str) -> list[str]:
        return self._groups[group]

    def contradicts(self, work: AuthorWork) -> bool:
        """Return whether the work's name is another student's, or not the roster's for that id."""
        if work.key not in self.students or self.students[work.key].name.endswith(work.key):
            return False  # an anonymous worksheet has `Participant 7`
        if keys := self.called(work.name):
            return work.key not in keys
        words = _words(self.students[work.key].name)
        return bool(words) and not any(word in folded(work.name) for word in words)

    def key_of(self, author: str) -> str:
        """Return the key of an author's hand-in, from any of her names."""
        is_a_key = author in self.students
        key = author if is_a_key else self._joined.get(author) or self.find(author) or author
        return self._shared.get(key, key)

    def owners(self, key: str) -> list[Student]:
        """Return the students whose hand-in has this key, even if the roster lacks them."""
        return [self.students.get(own) or Student(own, own) for own in self.sharing.get(key, [key])]

    def join(self, works: list[AuthorWork]) -> None:
        """Give each work the key of its student, or that of the first member of its group."""
        self._drop_assignment_prefix(works)
        groups = self._groups_of(works)
        single = [work for work in works if work not in groups]
        # A work with no known group may still be a group's. Then Moodle's number means no student.
        uses = Counter(work.name for work in works)  # in blind marking, all share one name
        for work in single:
            if work.system == "Canvas":
                work.is_group |= self._has_unknown_name(work)
            elif work.system and (
                groups or work.is_group or (uses[work.name] == 1 and self.contradicts(work))
            ):
                work.key, work.is_group = f"{work.name}_{work.key}", True
        self._join_students(single)
        taken = {work.key for work in single}  # a member's own hand-in outranks the group's
        for work, group in groups.items():
            if members := [key for key in self._groups[group] if key not in taken]:
                work.key = self._joined[work.name] = self._joined[group] = members[0]
                self.sharing[work.key] = members
                self._shared |= dict.fromkeys(members, work.key)
            else:
                work.key, work.is_group = f"{group} (group)", False

    def pending(self, works: list[AuthorWork], present: Collection[str]) -> set[str]:
        """Return the students who are not `present`, and whose work may be in a group's hand-in."""
        absent = self.students.keys() - present
        has_unknown_group = any(work.is_group and work.key not in self.sharing for work in works)
        if has_unknown_group or (present and absent == self.students.keys()):
            return absent
        # A roster's groups may be only tutorials, but hardly if most have a single hand-in.
        teams = [keys for keys in self._groups.values() if len(keys) > 1]
        numbers = [(keys, sum(key in present for key in keys)) for keys in teams]
        single = [keys for keys, number in numbers if number == 1]
        several = [keys for keys, number in numbers if number > 1 and keys[0] not in self.sharing]
        return absent.intersection(chain(*single)) if len(single) > len(several) else set()

    def _join_students(self, works: list[AuthorWork]) -> None:
        names = {work.key: work.name for work in works}
        joined = self._match(names)
        # Where the roster has the course system's ids, a namesake with another id stays apart.
        if 2 * sum(work.system != "" and work.key in self.students for work in works) >= len(names):
            joined = {a: k for a, k in joined.items() if not k.isdigit() or self.find(a) == k}
        keys = {author: joined.get(author, author) for author in names}
        for work in works:
            work.key = keys[work.key]
            if work.system == "Moodle" and work.key in self.students:
                work.is_group = False
        uses = Counter(names.values())
        self._joined = {name: keys[a] for a, name in names.items() if uses[name] == 1} | keys

    def _match(self, names: dict[str, str]) -> dict[str, str]:
        """Map authors' keys to students', by id, then alias, then name, and no student twice."""
        joined = {author: author for author in names if author in self.students}
        for index in (self._aliases, self._names):
            claims, taken = defaultdict(list), set(joined.values())
            for author in names.keys() - joined.keys():
                clue = author.casefold() if index is self._aliases else folded(names[author])
                if len(keys := index.get(clue, set())) == 1 and not keys & taken:
                    claims[min(keys)].append(author)
            joined |= {authors[0]: key for key, authors in claims.items() if len(authors) == 1}
        return joined

    def _drop_assignment_prefix(self, works: list[AuthorWork]) -> None:
        """Remove the assignment's name, which GitHub Classroom puts before each login or team."""
        keys, groups = {work.key for work in works}, set(map(folded, self._groups))
        found: dict[str, list[AuthorWork]] = defaultdict(list)
        for work in works:
            if not (work.system or self.find(work.key) or folded(work.key) in groups):
                for hyphen in re.finditer("-", work.key):
                    rest = work.key[hyphen.end() :]
                    is_alias = rest.casefold() in self._aliases
                    # The 3 of `team-3` is no student's id.
                    is_known = not rest.isdigit() if is_alias else folded(rest) in groups
                    if is_known and rest not in keys:
                        found[work.key[: hyphen.end()]].append(work)
        prefix = max(found, key=lambda each: (len(found[each]), -len(each)), default="")
        if 2 * sum(key.startswith(prefix) for key in keys) > len(keys):
            for work in found[prefix]:
                work.key = work.key.removeprefix(prefix)

    def _groups_of(self, works: list[AuthorWork]) -> dict[AuthorWork, str]:
        """Mark the works that are a group's. Return the group of each that is its only one."""
        by_slug = defaultdict(set)
        for group in self._groups:  # Moodle escapes the name for HTML before it names a file
            for spelling in (group, html.escape(group, quote=False)):
                by_slug[folded(spelling)].add(group)
        ids = Counter(self.students[work.key].group for work in works if work.key in self.students)
        has_one_each = all(number == 1 for group, number in ids.items() if group)
        names = {work: work.name if work.system else work.key for work in works}
        are_all_groups = all(by_slug[folded(name)] for name in names.values())
        found = {}
        for work, name in names.items():
            named = {name} if name in self._groups else by_slug[folded(name)]
            if work.system == "Canvas" and (member := self.students.get(work.key)):
                is_theirs = member.group in named if named else has_one_each
                is_of_group = self._has_unknown_name(work) or (named and not self.called(name))
                if member.group and is_theirs and is_of_group:
                    found[work], work.is_group = member.group, True
            elif len(named) == 1 and (are_all_groups or not self.find(name)):
                found[work], work.is_group = min(named), True
        uses = Counter(found.values())
        return {work: group for work, group in found.items() if uses[group] == 1}

    def _has_unknown_name(self, work: AuthorWork) -> bool:
        """Return whether a Canvas hand-in has a student's id, but the name of no student."""
        student = self.students.get(work.key)
        if not student or work.name == f"anon_{work.key}" or self.called(work.name):
            return False
        # Canvas's own sheet spells each name as its files do. Another roster may use a nickname.
        return student.system == "Canvas" or self.contradicts(work)


def _words(name: str) -> list[str]:
    return list(filter(None, map(folded, re.split(r"[\s,_.]+", name))))
