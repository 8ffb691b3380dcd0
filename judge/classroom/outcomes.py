"""What is kept of each of a model's samples. It lies on disk, since there may be millions."""

import marshal
import sqlite3
import weakref
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from judge.formats.humaneval import Sample
from judge.grading.record import Record
from judge.text import cut
from judge.verdicts import Verdict

_LONGEST_MESSAGE = 400


class Outcome(NamedTuple):
    task_id: str
    line: int
    verdict: Verdict
    message: str
    cpu_ms: float
    memory_kb: int


class Outcomes:
    """Records come in any order, and are read back in that of the samples."""

    def __init__(self) -> None:
        self.verdicts: Counter[tuple[str, Verdict]] = Counter()  # by task
        self._size = 0
        self._db = sqlite3.connect("", check_same_thread=False)  # a file that no one else can open
        weakref.finalize(self, self._db.close)
        self._db.execute("CREATE TABLE outcomes (place INTEGER PRIMARY KEY, sample, found)")

    def expect(self, place: int, sample: Sample) -> None:
        row = place, marshal.dumps((sample.task_id, sample.line))  # SQLite's text has no surrogates
        self._db.execute("INSERT INTO outcomes VALUES (?, ?, NULL)", row)

    def add(self, place: int, record: Record) -> None:
        [case] = record.cases
        message = cut((record.load_failure or case).message, _LONGEST_MESSAGE)
        found = record.verdict.value, message, case.cpu_ms or 0.0, case.memory_kb or 0
        update = "UPDATE outcomes SET found = ? WHERE place = ?"
        self._db.execute(update, (marshal.dumps(found), place))
        [[sample]] = self._db.execute("SELECT sample FROM outcomes WHERE place = ?", (place,))
        self.verdicts[marshal.loads(sample)[0], record.verdict] += 1
        self._size += 1

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[Outcome]:
        for row in self._db.execute("SELECT sample, found FROM outcomes ORDER BY place"):
            (task_id, line), (verdict, *rest) = map(marshal.loads, row)
            yield Outcome(task_id, line, Verdict(verdict), *rest)
