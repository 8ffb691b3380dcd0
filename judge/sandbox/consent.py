"""The user's consent to running solutions where they cannot be confined."""

import os
import sys
from contextlib import suppress

from judge import cache
from judge.errors import UsageError

_VARIABLE = "JUDGE_ALLOW_UNCONFINED"
_RISK = "a solution can read and change your files, and use the network"


def require_consent(lacking: str) -> None:
    """Raise `UsageError` unless the user agrees, or has agreed, to run without `lacking`."""
    record = cache.data_folder() / "allow-unconfined"
    if os.environ.get(_VARIABLE, "").lower() in ("1", "true", "yes") or record.exists():
        return
    situation = f"this system lacks {lacking}, so {_RISK}"
    if not _agrees(f"judge: {situation}.\nRun solutions anyway, now and from now on? [y/N] "):
        raise UsageError(
            f"nothing was run: {situation}. To agree to that, pass --isolation auto "
            f"or set {_VARIABLE}=1"
        )
    os.environ[_VARIABLE] = "1"  # for this command, even if the answer cannot be saved
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text("Delete this file to be asked again before solutions run unconfined.\n")
        print(f"judge: delete {record} to be asked again", file=sys.stderr)


def _agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
