"""One Dask task: a few jobs on their way to a worker, and what comes back."""

from typing import NamedTuple

from judge.grading.environment import Installed, toolchain_digest
from judge.grading.record import Record
from judge.loading.submission import Submission

USUAL_SECONDS = 1.0  # of work in a parcel: far more than what Dask spends on a task


class Needs(NamedTuple):
    """What a submission would find on one machine. Its mark must not depend on the machine."""

    toolchain: str | None
    packages: list[str]

    @classmethod
    def of(cls, submission: Submission, installed: Installed) -> "Needs":
        return cls(toolchain_digest(submission), installed.used_by(submission))


class Item(NamedTuple):
    problem: str  # the key of its cargo
    submission: Submission
    banned: tuple[str, ...]
    needs: Needs  # as the client has them


class Parcel(NamedTuple):
    terms: str  # the key of the cargo that holds the rules and the policy
    items: list[Item]


class Receipt(NamedTuple):
    records: dict[int, Record]  # by place in the parcel: at least one, and as many as time allowed
    seconds: float
