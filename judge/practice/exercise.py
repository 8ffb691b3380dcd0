"""One problem as one candidate works on it: the starter, the hints, the editorial, the record."""

from datetime import date
from pathlib import Path

from judge.errors import UsageError
from judge.formats.catalogue import catalogue
from judge.languages.registry import DEFAULT_LANGUAGE
from judge.model.problem import ProblemInfo
from judge.practice.progress import ProblemProgress, read_progress, update_progress
from judge.text import decode
from judge.verdicts import Verdict


class Exercise:
    """It holds no state, since another loop may change the record at any time."""

    def __init__(self, problem: ProblemInfo) -> None:
        self.problem = problem
        # A problem from elsewhere must not pass for the listed one whose id it shares.
        listed = catalogue().get(problem.id)
        is_listed = listed and listed.samefile(problem.file)
        self._key = problem.id if is_listed else str(problem.file.resolve())

    @property
    def default_file(self) -> Path:
        return Path(f"{self.problem.id.replace('-', '_')}.py")

    def write_starter(self, file: Path) -> bool:
        """False if something is there already."""
        if file.is_dir():
            raise UsageError(f"{file} is a folder: name a file to work in")
        if file.suffix.lower() != ".py" and not file.exists():
            raise UsageError(f"{file}: no such file, and a starter's name must end in .py")
        try:
            with file.open("x", encoding="utf-8") as stream:
                stream.write(DEFAULT_LANGUAGE.starter(self.problem))
        except FileExistsError:
            return False
        except OSError as error:
            raise UsageError(f"cannot write a starter to {file}: {error.strerror}") from None
        return True

    def is_starter(self, source: bytes) -> bool:
        return decode(source)[0] == DEFAULT_LANGUAGE.starter(self.problem)

    def record(self) -> ProblemProgress:
        return read_progress().get(self._key, ProblemProgress())

    def count_attempt(self, verdict: Verdict) -> None:
        """The judge's own failure is neither a success nor a try."""
        today = date.today().isoformat() if verdict is Verdict.AC else None
        if verdict is not Verdict.JE:
            update_progress(
                self._key,
                lambda old: old._replace(attempts=old.attempts + 1, solved=old.solved or today),
            )

    def take_hint(self) -> int | None:
        """The number, from 1, of the hint that may now be shown. None if there are no more."""
        most = len(self.problem.display.hints)
        if self.record().hints >= most:
            return None
        taken = update_progress(self._key, lambda old: old._replace(hints=min(old.hints + 1, most)))
        return taken.hints

    def editorial(self) -> str:
        if not self.problem.display.editorial:
            raise UsageError(f"{self.problem.id} has no editorial")
        if not self.record().solved:
            raise UsageError(f"the editorial opens once you have solved {self.problem.id}")
        return self.problem.display.editorial
