"""From a folder or an archive to who handed in what, and when. Start reading at `opening.py`."""

from judge.classroom.intake.opening import open_intake

__all__ = ["open_intake"]
