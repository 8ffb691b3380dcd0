"""Joins authors to the rows of a roster."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from judge.classroom.intake.layouts import Bundle
from judge.classroom.model import Student
from judge.classroom.sheets import folded

_BETWEEN_WORDS = re.compile(r"[\s,_.]+")


class Roster:
    def __init__(self, students: Sequence[Student]) -> None:
        self.students = {student.key: student for student in students}
        self.groups: dict[str, list[str]] = {}  # the keys of each one's students
        self.members: dict[str, list[str]] = {}  # who shares a group's hand-in, by its key
        self._enrolled: dict[str, str] = {}
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        spellings: dict[str, str] = {}
        for student in students:
            if student.group:
                group = spellings.setdefault(_normalised(student.group), student.group)
                self.students[student.key] = student._replace(group=group)
                self.groups.setdefault(group, []).append(student.key)
            for alias in (student.key, *student.aliases):
                self._aliases[alias.casefold()].add(student.key)
            for spelling in _spellings(student.name):
                self._names[spelling].add(student.key)

    def find(self, author: str) -> str | None:
        """The key of the one student whom this could mean."""
        return self._join({author: author}).get(author) if self.students else None

    def has_alias(self, alias: str) -> bool:
        return alias.casefold() in self._aliases

    def bearers(self, name: str) -> set[str]:
        """The keys of the students who have this name."""
        return self._names.get(folded(name), set())

    def enrol(self, bundles: list[Bundle]) -> None:
        """Gives each bundle the key of its student."""
        names = {bundle.key: bundle.name for bundle in bundles}
        joined = self._join(names)
        by_id = sum(b.system != "" and b.key in self.students for b in bundles)
        if by_id * 2 >= len(names):  # the roster has the course's ids, so a namesake is a stranger
            joined = {a: k for a, k in joined.items() if not k.isdigit() or self.find(a) == k}
        for bundle in bundles:
            bundle.key = joined.get(bundle.key, bundle.key)
        keys = {author: joined.get(author, author) for author in names}
        bearers = Counter(names.values())
        self._enrolled = {name: keys[a] for a, name in names.items() if bearers[name] == 1} | keys

    def share(self, bundle: Bundle, members: list[str]) -> None:
        """Makes a bundle the hand-in of all these students, under the key of the first."""
        names = (bundle.name, self.students[members[0]].group)
        self._enrolled |= dict.fromkeys(names, members[0])
        self.members[members[0]], bundle.key = members, members[0]

    def key_of(self, author: str) -> str:
        """The key of the hand-in of an author whom the teacher calls by any of her names."""
        is_a_key = author in self.students
        key = author if is_a_key else self._enrolled.get(author) or self.find(author) or author
        return next((first for first, keys in self.members.items() if key in keys), key)

    def _join(self, names: dict[str, str]) -> dict[str, str]:
        """The students' keys by those of the authors. No student is joined to two of them."""
        joined = {author: author for author in names if author in self.students}
        for index, clue in (
            (self._aliases, str.casefold),
            (self._names, lambda author: folded(names[author])),
        ):
            claims = defaultdict(list)
            for author in names.keys() - joined.keys() if index else ():
                if len(keys := index.get(clue(author), ())) == 1:
                    claims[min(keys)].append(author)
            taken = set(joined.values())
            joined |= {
                by[0]: key for key, by in claims.items() if len(by) == 1 and key not in taken
            }
        return joined

    def contradicts(self, key: str, name: str) -> bool:
        """Whether the roster gives this name to another student, or an unlike one to this key."""
        if key not in self.students or self.students[key].name.endswith(key):
            return False  # an anonymous worksheet has `Participant 7`
        if bearers := self.bearers(name):
            return key not in bearers
        words = _words(self.students[key].name)
        return bool(words) and not any(word in folded(name) for word in words)


def _normalised(group: str) -> str:
    """The same for `Team A` and `team a.`, but not for `C++` and `C#`."""
    return "".join(unicodedata.normalize("NFKC", group).casefold().split()).rstrip(".")


def _spellings(name: str) -> set[str]:
    """With the family name first or last, however many words it has."""
    words = _words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _words(name: str) -> list[str]:
    return list(filter(None, map(folded, _BETWEEN_WORDS.split(name))))
