"""One problem as one candidate works on it: the starter, the hints, the editorial, the record."""

from datetime import date
from pathlib import Path

from judge.errors import UsageError
from judge.formats.catalogue import catalogue
from judge.languages.python.starter import starter
from judge.model.spec import Spec
from judge.practice.progress import ProblemProgress, read_progress, update_progress
from judge.text import decode
from judge.verdicts import Verdict


class Exercise:
    """It holds no state, since another loop may change the record at any time."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        # A problem from elsewhere must not pass for the listed one whose id it shares.
        listed = catalogue().get(spec.id)
        is_listed = listed and listed.samefile(spec.file)
        self._key = spec.id if is_listed else str(spec.file.resolve())

    @property
    def default_file(self) -> Path:
        return Path(f"{self.spec.id.replace('-', '_')}.py")

    def write_starter(self, file: Path) -> bool:
        """False if something is there already."""
        if file.is_dir():
            raise UsageError(f"{file} is a folder: name a file to work in")
        if file.suffix.lower() != ".py" and not file.exists():
            raise UsageError(f"{file}: no such file, and a starter's name must end in .py")
        try:
            with file.open("x", encoding="utf-8") as stream:
                stream.write(starter(self.spec))
        except FileExistsError:
            return False
        except OSError as error:
            raise UsageError(f"cannot write a starter to {file}: {error.strerror}") from None
        return True

    def is_starter(self, source: bytes) -> bool:
        return decode(source)[0] == starter(self.spec)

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
        most = len(self.spec.study.hints)
        if self.record().hints >= most:
            return None
        taken = update_progress(self._key, lambda old: old._replace(hints=min(old.hints + 1, most)))
        return taken.hints

    def editorial(self) -> str:
        file = self.spec.own_file("editorial.md")
        if not file:
            raise UsageError(f"{self.spec.id} has no editorial")
        if not self.record().solved:
            raise UsageError(f"the editorial opens once you have solved {self.spec.id}")
        return decode(file.read_bytes())[0]
