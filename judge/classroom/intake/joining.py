"""Joins authors to the rows of a roster."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from judge.classroom.intake.layouts import Bundle
from judge.classroom.model import Student
from judge.classroom.sheets import folded

_BETWEEN_WORDS = re.compile(r"[\s,_.]+")


class Roster:
    def __init__(self, students: Sequence[Student]) -> None:
        self.students = {student.key: student for student in students}
        self._enrolled: dict[str, str] = {}
        self._aliases: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        for student in students:
            for alias in (student.key, *student.aliases):
                self._aliases[alias.casefold()].add(student.key)
            for spelling in _spellings(student.name):
                self._names[spelling].add(student.key)

    def find(self, author: str) -> str | None:
        """The key of the one student whom this could mean."""
        return self._join({author: author}).get(author) if self.students else None

    def enrol(self, bundles: list[Bundle]) -> None:
        """Gives each bundle the key of its student."""
        names = {bundle.key: bundle.name for bundle in bundles if not bundle.stray}
        joined = self._join(names)
        by_id = sum(b.system != "" and b.key in self.students for b in bundles)
        if by_id * 2 >= len(names):  # the roster has the course's ids, so a namesake is a stranger
            joined = {a: k for a, k in joined.items() if not k.isdigit() or self.find(a) == k}
        for bundle in bundles:
            bundle.key = joined.get(bundle.key, bundle.key)
        keys = {author: joined.get(author, author) for author in names}
        bearers = Counter(names.values())
        self._enrolled = {name: keys[a] for a, name in names.items() if bearers[name] == 1} | keys

    def key_of(self, author: str) -> str:
        """For an author whom the teacher calls by any of her names."""
        is_a_key = author in self.students
        return author if is_a_key else self._enrolled.get(author) or self.find(author) or author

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
        if key not in self.students or self.students[key].name in ("", key):
            return False
        if bearers := self._names.get(folded(name)):
            return key not in bearers
        return not any(word in folded(name) for word in _words(self.students[key].name))


def _spellings(name: str) -> set[str]:
    """With the family name first or last, however many words it has."""
    words = _words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _words(name: str) -> list[str]:
    return list(filter(None, map(folded, _BETWEEN_WORDS.split(name))))
