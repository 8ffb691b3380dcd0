"""The database of `judge grade --db`: what was handed in, what judging found, and the marks.

    with open_store(file, dry_run=...) as store:
        records = store.records(jobs, rules, policy, executor, progress)
        board = ...                      # made from the records, redacted or not
        board = store.save(board)        # now with `reused` and `changes`
        preview = store.preview(board)   # instead of `save`, in a dry run

    board = read_scoreboard(file, reveal=...)

`records` reuses what it can, and commits each other record as it finishes. In a dry run it judges
nothing: a job that is not stored gets a judge error, so it has no mark, and `preview` lists it.
`judge.reporting.preview` prints a preview.
"""

from judge.classroom.store.boards import read_scoreboard
from judge.classroom.store.store import Pending, Preview, Store, open_store

__all__ = ["Pending", "Preview", "Store", "open_store", "read_scoreboard"]
